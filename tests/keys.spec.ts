import type { Page } from "@playwright/test";
import { expect, open, test } from "./support";
import { button, expectGame, letter, playWord, tap } from "./support/hangman";

/** Sends a key press that no US keyboard could, and tells whether the page took it. */
const press = (page: Page, init: object) =>
  page.evaluate((init) => {
    const event = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init });
    return !document.body.dispatchEvent(event);
  }, init);

test("shortcuts are not guesses, but AltGr letters are", async ({ page }) => {
  await playWord(page, "Straße", { language: "de" });
  for (const chord of [{ ctrlKey: true }, { metaKey: true }, { altKey: true }]) {
    expect(await press(page, { key: "r", ...chord })).toBe(false);
  }
  await press(page, { key: "ß", ctrlKey: true, altKey: true, modifierAltGraph: true });
  await expectGame(page, { pattern: "____ß_" });
});

test("the character counts, not the key's place; dead keys and composition are skipped", async ({
  page,
}) => {
  await playWord(page, "zebra");
  await press(page, { key: "Dead", code: "Equal" });
  await press(page, { key: "e", isComposing: true });
  await press(page, { key: "z", code: "KeyY" });
  await expectGame(page, { pattern: "Z____", wrong: "" });
});

test("one press is one guess, and Enter never repeats a tapped letter", async ({ page }) => {
  await playWord(page, "flow", { preset: "classic" });
  await tap(page, "Z");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await page.keyboard.down("q");
  await page.keyboard.down("q");
  await page.keyboard.up("q");
  await letter(page, "X").press("Enter");
  await expectGame(page, { wrong: "ZQX" });

  // Screens that have closed must leave no listener behind.
  for (const hash of ["#/", "#/play", "#/rules", "#/play"]) await open(page, hash);
  await letter(page, "A").waitFor();
  await page.keyboard.press("k");
  await expectGame(page, { wrong: "ZQXK" });
});

test("only keys that guess lose their usual job", async ({ page }) => {
  await playWord(page, "flow");
  expect(await press(page, { key: "f" })).toBe(true);
  for (const key of ["Tab", "F5", "/", " ", "Enter"])
    expect(await press(page, { key })).toBe(false);
});

test("a setting turns the page-wide keys off, and the guess box still works", async ({ page }) => {
  await playWord(page, "flow");
  await open(page, "#/settings");
  await page.getByLabel("Letter keys guess anywhere").uncheck();
  await open(page, "#/play");
  await letter(page, "A").waitFor();
  await page.keyboard.press("f");
  await button(page, "Guess the word").click();
  await page.getByLabel("Your guess").fill("w");
  await page.keyboard.press("Enter");
  await expectGame(page, { pattern: "___W" });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("fast taps neither zoom nor select, and pinch zoom stays on", async ({ page }) => {
    await playWord(page, "flow", { preset: "classic" });
    await letter(page, "Z").tap();
    await letter(page, "Y").tap();
    await expectGame(page, { wrong: "ZY" });
    await expect(letter(page, "Z")).toHaveCSS("touch-action", "manipulation");
    await expect(page.locator(".keyboard")).toHaveCSS("user-select", "none");
    await expect(page.locator('meta[name="viewport"]')).not.toHaveAttribute(
      "content",
      /user-scalable|maximum-scale/,
    );
  });
});

test("a second Enter after the winning word does not skip the result", async ({ page }) => {
  await playWord(page, "otter");
  await button(page, "Guess the word").click();
  await page.keyboard.type("otter\n\n");
  await expect(button(page, "Next word")).toBeFocused();
  await expectGame(page, { outcome: "won" });
});
