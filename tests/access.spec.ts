import { expect, expectAccessible, open, seed, test } from "./support";
import {
  button,
  expectGame,
  letter,
  link,
  playWord,
  status,
  submitWord,
  tap,
} from "./support/hangman";

test("each guess is announced once, with its places, the pattern and the misses left", async ({
  page,
}) => {
  await playWord(page, "otter");
  await expect(
    page.locator('[role="status"]:visible, [role="alert"]:visible, [aria-live]:visible'),
  ).toHaveCount(1);
  await tap(page, "T");
  await expect(status(page)).toHaveText(
    "Yes, T is in the word twice. Places 2 and 3. blank, T, T, blank, blank. 6 misses left.",
  );
  await tap(page, "Z");
  await expect(status(page)).toHaveText(
    "No Z in this word. blank, T, T, blank, blank. 5 misses left.",
  );
  await expect(letter(page, "T")).toHaveAccessibleName("T, in the word");
  await expect(letter(page, "Z")).toHaveAccessibleName("Z, not in the word");
  await expect(letter(page, "A")).toHaveAccessibleName("A");
  await expect(
    page.getByRole("img", { name: "5 letters: blank, T, T, blank, blank" }),
  ).toBeVisible();
});

test("the state is read again on demand, as a new announcement each time", async ({ page }) => {
  await playWord(page, "otter", { category: "animals", level: "easy", clue: "It swims" });
  await tap(page, "TZ");
  const whole =
    "Category: Animals. 5 letters: blank, T, T, blank, blank. 5 misses left. Wrong guesses: Z.";
  await button(page, "Read the game aloud").press("Enter");
  await expect(status(page)).toHaveText(whole);
  const first = await status(page).locator(".spoken").elementHandle();
  await page.keyboard.press("?");
  await expect.poll(() => first?.evaluate((node) => node.isConnected)).toBe(false);
  await expect(status(page)).toHaveText(whole);
});

test("the word and the keys are kept from page translation", async ({ page }) => {
  await playWord(page, "ögon", { language: "sv" });
  for (const part of [".word-parts", ".keyboard"]) {
    await expect(page.locator(part)).toHaveAttribute("translate", "no");
    await expect(page.locator(part)).toHaveAttribute("lang", "sv");
  }
});

test("the keyboard alone plays a game, and the focus follows each screen", async ({ page }) => {
  await playWord(page, "ab");
  await open(page, "#/");
  await expect(page.getByRole("heading", { name: "Hangman" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(link(page, "Play")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Standard" })).toBeFocused();
  for (const key of ["Tab", "Tab", "Enter", "Tab", "Space"]) await page.keyboard.press(key);
  await expectGame(page, { outcome: "won" });
  await expect(button(page, "Next word")).toBeFocused();
});

for (const look of ["light", "dark", "retro"]) {
  test(`axe finds nothing in the ${look} look`, async ({ page }) => {
    await seed(page, "settings", { look });
    await playWord(page, "otter", { category: "animals", level: "easy", clue: "It swims" });
    await tap(page, "TZ");
    for (const name of ["Hint", "Guess the word"]) await button(page, name).click();
    await expectAccessible(page);
    await open(page, "#/play?rules=classic");
    await button(page, "Keep playing").waitFor();
    await expectAccessible(page);
    await button(page, "Keep playing").click();
    await button(page, "Give up").click();
    await expectAccessible(page);

    await open(page, "#/submit");
    await submitWord(page, "quokka");
    await expectAccessible(page);
    for (const screen of [
      "",
      "new",
      "rules",
      "settings",
      "goodbye",
      "nope",
      "play?rules=x",
      "play?rules=tornado",
    ]) {
      await open(page, `#/${screen}`);
      await expectAccessible(page);
    }
  });
}

test("in forced colours, hit, miss and unused letters still differ", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await playWord(page, "otter");
  await tap(page, "TZ");
  const borders = [..."TZA"].map((key) =>
    letter(page, key).evaluate(
      (key) => `${getComputedStyle(key).borderStyle} ${getComputedStyle(key).borderWidth}`,
    ),
  );
  expect(new Set(await Promise.all(borders)).size).toBe(3);
});

test("with reduced motion, a guess starts no animation", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await playWord(page, "otter");
  await page.evaluate(() => {
    for (const name of ["animationstart", "transitionrun"]) {
      addEventListener(name, () => document.body.append("moved"));
    }
  });
  await tap(page, "TZQ");
  await expect(page.locator("body")).not.toContainText("moved");
});

test("a clue that is still on its way is announced when it arrives", async ({ page }) => {
  await playWord(page, "penguin", { category: "animals", level: "hard" });
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("A black and white bird");
});
