import { expect, seed, test } from "./support";
import { giveUp, playWord, tap } from "./support/hangman";

const CHOICES = { preset: "standard", words: "all", language: "en", short: false, evil_misses: 10 };

for (const [scene, playing, lost] of [
  ["snowman", /snowman melts/, /puddle/],
  ["rocket", /fox runs/, /suitcase/],
  ["sandcastle", /tide takes/, /bucket/],
] as const) {
  test(`the ${scene} has its own landscape, and says what it shows`, async ({ page }) => {
    await seed(page, "settings", { choices: { ...CHOICES, scene } });
    await playWord(page, "otter");
    const picture = page.locator(".scene");
    await expect(picture.locator("svg")).toHaveCount(2);
    await expect(picture.locator(".meadow")).toHaveCount(0);
    await expect(picture).toHaveAccessibleName(playing);
    await tap(page, "Z");
    await giveUp(page);
    await expect(picture).toHaveAccessibleName(lost);
  });
}
