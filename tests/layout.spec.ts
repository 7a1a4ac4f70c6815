import type { Page } from "@playwright/test";
import { expect, open, seed, test } from "./support";
import { button, expectGame, playWord, tap } from "./support/hangman";
import { savedGame } from "./support/solver";

const SIZES = [
  [360, 640],
  [640, 360],
  [1280, 720],
  [1920, 1080],
] as const;

const overflow = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
  });

const boxes = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON() as DOMRect));

async function expectAllInView(page: Page): Promise<void> {
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  for (const part of [".scene", ".word", ".keyboard:visible, .result", ".controls"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.999 });
  }
  for (const key of await boxes(page, ".key")) {
    expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
  }
}

for (const [width, height] of SIZES) {
  for (const look of ["light", "retro"]) {
    test(`the game fits ${width}×${height} in ${look}, and nothing moves as it is played`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await seed(page, "settings", { look });
      await playWord(page, "troublemaking", {
        clue: "Stirring up mischief, and then a good deal more of it again",
      });
      await expectAllInView(page);
      expect(new Set((await boxes(page, ".tile")).map((tile) => tile.top)).size).toBe(1);

      const before = await boxes(page, ".scene, .word, .key");
      await tap(page, "TZZQ");
      for (const name of ["Hint", "Guess the word", "Give up", "Yes, give up"])
        await button(page, name).click();
      await expect(button(page, "Next word")).toBeFocused();
      await page.locator(".result-figures").waitFor();
      expect(await boxes(page, ".scene, .word, .key")).toEqual(before);
      await expectAllInView(page);
    });
  }

  test(`the largest alphabet and the longest phrase fit ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await playWord(page, "достопримечательность", { language: "ru" });
    await expect(page.locator(".key")).toHaveCount(33);
    await expectAllInView(page);
    await playWord(page, "the quick brown fox jumps over the lazy dog again");
    await expectAllInView(page);
  });
}

test("no screen scrolls sideways at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const screens =
    "play new rules submit settings goodbye daily stats players backup lists lists/new duel challenge solver dots";
  for (const look of ["light", "retro"]) {
    await page.goto("about:blank");
    await seed(page, "settings", { look });
    for (const screen of ["", ...screens.split(" ")]) {
      await open(page, `#/${screen}`);
      expect((await overflow(page)).across, `${screen} in ${look}`).toBe(0);
    }
  }
});

for (const [width, height] of [[320, 568], ...SIZES]) {
  test(`many wrong guesses stay in their row at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await seed(page, "p0:game", savedGame([{ word: "zzz" }], "ABCDEFGHIJM", { misses: 12 }));
    await open(page, "#/play");
    const expectInRow = async () => {
      const [row, wrong] = await boxes(page, ".tally, .wrong");
      expect(wrong.height).toBeLessThanOrEqual(row.height + 0.5);
    };
    await expectInRow();
    await playWord(page, "otter");
    await button(page, "Guess the word").click();
    for (const word of [
      "troubleshooting",
      "misunderstanding",
      "troublesomeness",
      "antidisestablishment",
    ]) {
      await page.keyboard.type(`${word}\n`);
    }
    await expectGame(page, { "misses-left": 2 });
    await expectInRow();
  });
}
