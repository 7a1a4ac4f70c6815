import { expect, open, ready, seed, stored, test } from "./support";
import { button, expectGame, giveUp, link, status, submitWord } from "./support/hangman";

test("Submit word refuses with its exact messages, and keeps what was typed", async ({ page }) => {
  await open(page, "#/submit");
  const letters = "Only english letters allowed!";
  const length = "Word must be between 4 and 8 characters.";
  for (const [word, message] of Object.entries({
    "": letters,
    asd: length,
    test1: letters,
    thisistenn: length,
    a1: letters,
  })) {
    await submitWord(page, word);
    await expect(status(page)).toHaveText(message);
    await expect(page.getByRole("textbox")).toHaveValue(word);
  }
  await submitWord(page, "  QuoKKa ");
  await expect(status(page)).toHaveText("Added “quokka” to your words.");
  await submitWord(page, "QUOKKA");
  await expect(status(page)).toHaveText("That word is already one of yours.");
  expect(await stored(page, "words")).toEqual(["quokka"]);
});

test("own words survive a reload, can be removed and put back, and play alone", async ({
  page,
}) => {
  await open(page, "#/submit");
  for (const word of ["quokka", "numbat"]) await submitWord(page, word);
  await page.reload();
  await ready(page);
  for (const word of ["numbat", "quokka"]) await button(page, `Remove ${word}`).click();
  await expect(button(page, "Undo")).toBeFocused();
  await button(page, "Undo").click();
  await expect(page.locator(".own-words span")).toHaveText(["quokka"]);

  await link(page, "Play only these").click();
  await giveUp(page);
  await expectGame(page, { pattern: "QUOKKA" });
});

test("the first own word asks for persistent storage and offers a backup", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.documentElement.dataset.askedToPersist = "yes";
      return true;
    };
  });
  await open(page, "#/submit");
  await expect(page.locator("html")).not.toHaveAttribute("data-asked-to-persist");
  await submitWord(page, "quokka");
  await expect(page.locator("html")).toHaveAttribute("data-asked-to-persist");
  await expect(link(page, "Back them up")).toHaveAttribute("href", "#/backup");
});

test("a refusal goes once its cause is mended, and not before", async ({ page, context }) => {
  await open(page, "#/submit");
  const box = page.getByRole("textbox");
  await submitWord(page, "qu");
  await box.fill("quo");
  await expect(status(page)).toHaveText("Word must be between 4 and 8 characters.");
  await expect(box).toHaveAttribute("aria-invalid", "true");
  await box.fill("quokka");
  await expect(status(page)).toHaveText("");

  await box.press("Enter");
  await submitWord(page, "quokka");
  await expect(status(page)).toHaveText("That word is already one of yours.");
  const other = await context.newPage();
  await open(other, "#/submit");
  await button(other, "Remove quokka").click();
  await expect(status(page)).toHaveText("");
});

test("a removal can be undone after other changes, here and in another tab", async ({
  page,
  context,
}) => {
  await seed(page, "words", ["quokka"]);
  await open(page, "#/submit");
  const other = await context.newPage();
  await open(other, "#/submit");
  await button(page, "Remove quokka").click();
  await expect(other.locator(".own-words")).toHaveCount(0);
  await submitWord(other, "numbat");
  await expect(page.locator(".own-words span")).toHaveText(["numbat"]);
  await submitWord(page, "wombat");
  await button(page, "Put back “quokka”").click();
  await expect(status(page)).toHaveText("“quokka” is back.");
  await expect(page.getByRole("textbox")).toBeFocused();
  await expect(other.locator(".own-words span")).toHaveText(["quokka", "wombat", "numbat"]);
});
