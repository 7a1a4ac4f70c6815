// Lists, links, challenges and two-player games in alphabets that have no pack.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, open, seed, test } from "./support";
import { button, expectGame, giveUp, letter, link, status, tap } from "./support/hangman";
import { box, draftList, hashOf, said, saveAndPlay, saveList } from "./support/lists";

const lefts = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().left));
const isFalling = (numbers: number[]) =>
  numbers.every((each, at) => at === 0 || each < numbers[at - 1]);

test("a Polish link has keys for Ł and Ż, and its lost word is practised in Polish", async ({
  page,
}) => {
  await seed(page, "settings", { layout: "typewriter" });
  await draftList(page, "łyżka - spoon");
  await expect(page.getByLabel("Alphabet")).toHaveValue("pl");
  await expect(page.getByLabel("Accents count")).toBeChecked();
  const address = await saveList(page);
  expect(hashOf(address)).toMatch(/^#\/shared\/2-/);
  await page.goto("about:blank");
  await open(page, hashOf(address));
  await expect(page.locator(".key")).toHaveCount(35);
  await expect(page.locator(".keyboard")).toHaveAttribute("lang", "pl");
  await tap(page, "ZŁ");
  await page.reload();
  await expectGame(page, { pattern: "Ł____", wrong: "Z" });
  await button(page, "Guess the word").click();
  await box(page, "Your guess").fill("ж");
  await box(page, "Your guess").press("Enter");
  await expect(status(page).last()).toContainText("in the Polish alphabet");
  await giveUp(page);

  await open(page, "#/stats");
  await page.getByRole("button", { name: /^Practise/ }).click();
  await tap(page, "ŁYŻKA");
  await expectGame(page, { outcome: "won" });
});

test("accents can be switched either way, and the choice stays through an edit", async ({
  page,
}) => {
  await draftList(page, "łyżka");
  await page.getByLabel("Accents count").uncheck();
  await saveList(page);
  await link(page, "Edit").click();
  await expect(page.getByLabel("Accents count")).not.toBeChecked();
  await saveAndPlay(page);
  await tap(page, "ZL");
  await expectGame(page, { pattern: "Ł_Ż__" });

  await draftList(page, "élève");
  await page.getByLabel("Accents count").check();
  await saveAndPlay(page);
  await tap(page, "EÉ");
  await expectGame(page, { pattern: "É___E" });
});

test("the editor says when several alphabets fit", async ({ page }) => {
  await draftList(page, "кот\nдом");
  await expect(page.locator(".also-fit")).toContainText("also fit Ukrainian");
  // A language that has no name would show as its tag, in small letters.
  await expect(page.getByLabel("Alphabet").locator("option")).toHaveText(Array(60).fill(/^[A-Z]/));
  await page.getByLabel("Alphabet").selectOption({ label: "Ukrainian" });
  await expect(page.locator(".also-fit")).toHaveCount(0);
});

test("Hebrew runs from the right, with final forms and vowels, under an English clue", async ({
  page,
}) => {
  await draftList(page, "מַיִם - water (to drink)");
  await page.getByLabel("Show clues from the start").check();
  await saveAndPlay(page);
  await tap(page, "מ");
  await expect(page.locator(".tile")).toHaveText(["מַ", "_", "ם"]);
  expect(isFalling(await lefts(page, ".tile"))).toBe(true);
  expect(isFalling((await lefts(page, ".key")).slice(0, 6))).toBe(true);
  await expect(page.locator(".clue")).toHaveCSS("direction", "ltr");
  await letter(page, "א").press("ArrowLeft");
  await expect(letter(page, "ב")).toBeFocused();
  await expectAccessible(page);
});

test("an Arabic challenge joins its letters once the word is whole", async ({ page }) => {
  await open(page, "#/challenge");
  await page.getByLabel("Secret word").fill("水獭");
  await button(page, "Make the link").click();
  await expect(said(page, "doesn’t suit letter keys")).toBeVisible();
  await page.getByLabel("Secret word").fill("أَسَد");
  await button(page, "Make the link").click();
  await open(page, hashOf(await box(page, "Link").inputValue()));
  await tap(page, "اس");
  await expect(page.locator(".tile")).toHaveCount(3);
  await tap(page, "د");
  await expect(page.locator(".word .joined")).toHaveText("أَسَد".normalize());
  await expectGame(page, { outcome: "won" });
});

test("two players can hide a Georgian word", async ({ page }) => {
  await open(page, "#/duel");
  await page.getByLabel("Secret word").fill("პური");
  await page.getByLabel("Secret word").press("Enter");
  await tap(page, "პუ");
  await page.reload();
  await tap(page, "რი");
  await expectGame(page, { outcome: "won" });
});

test("a title shows its digits and punctuation, and a digit costs nothing", async ({ page }) => {
  await draftList(page, "Mr. Mole & Co, Part 2!\nLook before you leap");
  await page.getByLabel("In order").check();
  await saveAndPlay(page);
  await page.keyboard.press("2");
  await expectGame(page, { pattern: "__. ____ & __, ____ 2!", "misses-left": 6 });
  await expect(page.locator(".word")).toHaveAttribute("aria-label", /2 blanks, full stop, space/);
  await tap(page, "MROLECPAT");
  await expect(status(page).last()).toContainText(/The word was MR\. MOLE & CO, PART 2!(?!\.)/);
  await expectGame(page, { outcome: "won" });
});

test("the largest alphabet fits a phone either way up", async ({ page }) => {
  await draftList(page, "päť ľudí");
  await expect(page.getByLabel("Alphabet")).toHaveValue("sk");
  await saveAndPlay(page);
  await expect(page.locator(".key")).toHaveCount(43);
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [".scene", ".word", ".keyboard", ".controls"]) {
      await expect(page.locator(part), `${part} at ${width}`).toBeInViewport({ ratio: 0.999 });
    }
    expect((await page.locator(".key").first().boundingBox())?.width).toBeGreaterThanOrEqual(32);
  }
});
