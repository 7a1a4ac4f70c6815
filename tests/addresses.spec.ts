import { expect, open, seed, test } from "./support";
import { button, expectGame, link, playWord, secret, status, tap } from "./support/hangman";

test("letter= guesses once, and a reload or Back does not repeat it", async ({ page }) => {
  await playWord(page, "flow", { preset: "classic" });
  await open(page, "#/play?letter=z");
  await expectGame(page, { wrong: "Z" });
  await expect(page).toHaveURL(/#\/play$/);
  await page.reload();
  await link(page, "Menu").click();
  await page.goBack();
  await expectGame(page, { wrong: "Z" });

  await open(page, "#/play?letter=z");
  await expectGame(page, { wrong: "ZZ" });
});

test("letter= with no letter costs nothing", async ({ page }) => {
  for (const value of ["1", "", "flow", "%", "%F0%9F%99%82"]) {
    await playWord(page, "flow");
    await open(page, `#/play?letter=${value}`);
    await expect(status(page)).toHaveText("You are trying to enter a non-letter!");
    await expectGame(page, { "misses-left": 6, outcome: "playing" });
  }
});

test("letter= on a first visit guesses in the first game", async ({ page }) => {
  await open(page, "#/play?letter=q");
  await expect(page.locator('[data-letter="Q"]')).toHaveAccessibleName(/in the word/);
});

test("parameters choose the rules, the words, the level and the language", async ({ page }) => {
  await seed(page, "words", ["quokka"]);
  await open(page, "#/play?lang=fr&words=animals&level=hard");
  expect(await secret(page)).toMatchObject({ category: "animals", level: "hard" });
  await expect(page.locator(".keyboard")).toHaveAttribute("lang", "fr");

  await open(page, "#/play?words=mine&rules=classic&level=hard&lang=ru&letter=k");
  await expectGame(page, { pattern: "___KK_", "misses-left": 7 });
});

test("a link asks before it ends a game with guesses in it", async ({ page }) => {
  await playWord(page, "otter");
  await tap(page, "T");
  await open(page, "#/play?rules=classic");
  await button(page, "Keep playing").click();
  await open(page, "#/play?rules=classic");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.type("z");
  await page.keyboard.press("Escape");
  await expectGame(page, { pattern: "_TT__", wrong: "" });

  await open(page, "#/play?rules=classic");
  await button(page, "Yes, start a new game").click();
  await expect(status(page)).toContainText("OTTER");
  expect((await secret(page)).category).toBe("classic");
});

test("an unknown value or an empty pool gets a message and leaves the game alone", async ({
  page,
}) => {
  await playWord(page, "otter");
  await tap(page, "T");
  for (const [query, message] of [
    ["rules=<b>", "rules “<b>”"],
    ["level=9", "level “9”"],
    ["lang=xx", "lang “xx”"],
    ["words=nope", "no category called “nope”"],
    ["words=mine", "no words of your own"],
  ] as const) {
    await open(page, `#/play?${query}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expectGame(page, { pattern: "_TT__" });
  }
});

test("any other address says that it does not exist", async ({ page }) => {
  for (const hash of ["#/nope", "#/play/more", "#/%"]) {
    await open(page, hash);
    await expect(page.getByRole("status")).toContainText("does not exist");
  }
  await link(page, "Menu").click();
  await expect(link(page, "Submit word")).toBeVisible();
});
