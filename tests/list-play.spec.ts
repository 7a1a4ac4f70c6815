import { expect, expectAccessible, expectUsable, open, stored, test } from "./support";
import { button, expectGame, game, giveUp, tap, win } from "./support/hangman";
import { draftList, project, saveAndPlay, saveList } from "./support/lists";

test("a shuffled list gives each word once, under the maker's rules", async ({ page }) => {
  await draftList(page, "ox - a\ncat - b\nlion - c\nzebra - d");
  await page.getByLabel("Misses allowed").selectOption("12");
  await page.getByLabel("Allow hints").uncheck();
  await saveAndPlay(page);
  const words = [];
  for (const next of ["Next word", "Next word", "Next word", "See summary"]) {
    await expectGame(page, { "misses-left": 12, outcome: "playing" });
    await expect(button(page, "Hint")).toHaveCount(0);
    await giveUp(page);
    words.push(await game(page).getAttribute("data-pattern"));
    await button(page, next).click();
  }
  expect(words.sort()).toEqual(["CAT", "LION", "OX", "ZEBRA"]);
  await button(page, "Play again").click();
  await expect(page.getByText("1 of 4", { exact: true })).toBeVisible();
});

test("on the projector, letters are large and teams take turns and keep score", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await draftList(page, "banana");
  await saveList(page);
  await project(page, "3 teams");
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  expect((await page.locator(".tile").first().boundingBox())?.height).toBeGreaterThan(150);
  await expect(page.locator(".controls")).toBeInViewport({ ratio: 0.999 });

  await tap(page, "AZ");
  await expect(page.locator("[aria-current]")).toContainText("Team 3");
  await expectAccessible(page);
  await page.reload();
  await expect(button(page, "Projector view")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".scoreboard strong")).toHaveText(["3", "0", "0"]);
  await tap(page, "NB");
  await button(page, "See summary").click();
  await expect(page.getByText("Team 1 wins!")).toBeVisible();
  expect(await stored(page, "p0:record")).toBeUndefined();
});

test("the word is spoken only by a voice on the device, of its language", async ({ page }) => {
  await page.addInitScript(() => {
    const voices = [
      { lang: "en-GB", localService: false },
      { lang: "de-DE", localService: true },
    ];
    class Utterance {
      text: string;
      constructor(text: string) {
        this.text = text;
      }
    }
    Object.assign(window, { SpeechSynthesisUtterance: Utterance });
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ text, lang }: SpeechSynthesisUtterance) => (document.title = `${lang} ${text}`),
    });
  });
  await draftList(page, "comet");
  await saveAndPlay(page);
  await expect(button(page, "Hear the word")).toHaveCount(0);
  await draftList(page, "Straße");
  await saveAndPlay(page);
  await button(page, "Hear the word").click();
  await expect(page).toHaveTitle("de-DE Straße");
});

test("two players hide a word in turn, and keep score", async ({ page }) => {
  await open(page, "#/duel");
  await expectUsable(page);
  const secret = page.getByLabel("Secret word");
  await expect(secret).toHaveAttribute("type", "password");
  await secret.fill("otter");
  await secret.press("Enter");
  await expect(page.getByRole("heading", { name: "Player 2 guesses" })).toBeVisible();
  expect(await page.locator("#app").innerHTML()).not.toMatch(/otter/i);
  await page.reload();
  await win(page, "otter");
  await button(page, "Next word").click();

  await expect(page.getByText("Player 2, type a word.")).toBeVisible();
  await secret.fill("lynx");
  await secret.press("Enter");
  await giveUp(page);
  await expect(page.locator(".news")).toHaveText("A point for Player 2.");
  await button(page, "Next word").click();
  await expect(page.locator(".scoreboard strong")).toHaveText(["0", "2"]);

  await button(page, "Reset the score").click();
  await button(page, "Cancel").click();
  await expect(page.locator(".scoreboard strong")).toHaveText(["0", "2"]);
  await button(page, "Reset the score").click();
  await button(page, "Yes, reset it").click();
  await expect(page.locator(".scoreboard strong")).toHaveText(["0", "0"]);
});
