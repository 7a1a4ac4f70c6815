import { expect, expectAccessible, open, seed, test } from "./support";
import {
  button,
  expectGame,
  giveUp,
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
    "Yes, T is in the word twice. Places 2 and 3. blank, T, T, 2 blanks. 6 misses left.",
  );
  await tap(page, "Z");
  await expect(status(page)).toHaveText("No Z in this word. blank, T, T, 2 blanks. 5 misses left.");
  await expect(letter(page, "T")).toHaveAccessibleName("T, in the word");
  await expect(letter(page, "Z")).toHaveAccessibleName("Z, not in the word");
  await expect(letter(page, "A")).toHaveAccessibleName("A");
  await expect(page.getByRole("img", { name: "5 letters: blank, T, T, 2 blanks" })).toBeVisible();
});

test("the state is read again on demand, as a new announcement each time", async ({ page }) => {
  await playWord(page, "otter", { category: "animals", level: "easy", clue: "It swims" });
  await tap(page, "TZ");
  const whole =
    "Category: Animals. 5 letters: blank, T, T, 2 blanks. 5 misses left. Wrong guesses: Z. Score 0";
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
  await expect(page.locator("[aria-live]#where")).toHaveText("Hangman");
  await page.keyboard.press("Tab");
  await expect(link(page, "Play")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("toolbar").getByLabel("Type a letter to guess it")).toBeFocused();
  for (const key of ["Tab", "Enter", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expectGame(page, { outcome: "won" });
  await expect(button(page, "Next word")).toBeFocused();
});

test("the alphabet is one Tab stop, with arrows inside it and Escape out", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await playWord(page, "otter");
  await expect(page.locator(":focus")).toHaveAccessibleDescription(/Escape/);
  const path = {
    ArrowDown: "A",
    ArrowLeft: "Z",
    ArrowUp: "T",
    Home: "A",
    End: "Z",
    ArrowRight: "A",
  };
  for (const [key, reached] of [...Object.entries(path), ["ArrowDown", "H"]]) {
    await page.keyboard.press(key);
    await expect(letter(page, reached), key).toBeFocused();
  }
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  await expect(button(page, "Hint")).toBeFocused();
  for (const key of ["Shift+Tab", "Shift+Tab"]) await page.keyboard.press(key);
  await expect(letter(page, "H")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "Standard" })).toBeFocused();
});

test("sentences are kept apart, and a repeated message differs from the last", async ({ page }) => {
  await playWord(page, "aardvark", { category: "animals", level: "hard" });
  await expect(status(page)).toContainText("Pick a letter.");
  const said = () => status(page).textContent();
  expect(await said()).toMatch(/^Pick a letter\.\u00a0+Category: Animals\. 8 letters: 8 blanks\./);
  await tap(page, "AA");
  const first = await said();
  await tap(page, "A");
  await expect(status(page)).toHaveText("Already entered that letter!");
  expect(await said()).not.toBe(first);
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
    await giveUp(page);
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
