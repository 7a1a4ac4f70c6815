import type { Page } from "@playwright/test";
import { expect, expectUsable, open, ready, stored, test } from "./support";
import { button, expectGame, game, letter, link, secret, status, tap } from "./support/hangman";
import { spell } from "./support/homework";
import { draftList, said, saveAndPlay } from "./support/lists";

async function spellList(page: Page, words: string): Promise<void> {
  await draftList(page, words);
  await page.getByRole("combobox", { name: "Rules" }).selectOption("spelling");
  await page.getByLabel("In order").check();
  await saveAndPlay(page);
}

test("on a silent device the word is shown, covered, and spelled in order", async ({ page }) => {
  await spellList(page, "calendar");
  await expect(page.locator(".look-word")).toHaveText("calendar");
  await expect(button(page, "Ready")).toBeFocused();
  await expectUsable(page);
  await button(page, "Ready").click();
  await expect(page.getByText("calendar")).toHaveCount(0);

  await tap(page, "CA");
  await expectGame(page, { pattern: "CA______", "misses-left": 3 });
  await tap(page, "N");
  await expect(status(page)).toContainText("N is not next.");
  await page.reload();
  await expectGame(page, { pattern: "CA______", "misses-left": 2 });
  await expect(page.locator(".look, .prompt button")).toHaveCount(0);

  await tap(page, "LENDAR");
  await expect(status(page)).toContainText("Nearly!");
  await expect(page.locator("mark")).toHaveText(["l"], { ignoreCase: true });
  await expectUsable(page);
});

test("the commonest letters in a fixed order lose", async ({ page }) => {
  await spellList(page, "calendar");
  await button(page, "Ready").click();
  await page.keyboard.type("eai");
  await expectGame(page, { outcome: "lost" });
});

test("a word with a clue is told by its clue", async ({ page }) => {
  await spellList(page, "island - land with sea all round");
  await expect(page.locator(".clue")).toContainText("land with sea all round");
  await ready(page);
  await expect(page.locator(".look, .prompt button")).toHaveCount(0);
});

test("with a voice each word is spoken, and again on request", async ({ page }) => {
  const heard: string[] = [];
  await page.exposeFunction("hear", (text: string) => heard.push(text));
  await page.addInitScript(() => {
    class Utterance {
      constructor(text) {
        this.text = text;
      }
    }
    Object.assign(window, { SpeechSynthesisUtterance: Utterance });
    Object.assign(speechSynthesis, {
      getVoices: () => [{ lang: "en-GB", localService: true }],
      speak: ({ text }) => window.hear(text),
    });
  });
  await spellList(page, "often\nearth");
  await expect.poll(() => heard).toEqual(["often"]);
  await expect(page.locator(".look")).toHaveCount(0);
  await button(page, "Hear the word").click();
  await page.keyboard.type("often");
  await button(page, "Next word").click();
  await expect.poll(() => heard).toEqual(["often", "often", "earth"]);
});

test("the list can be studied first, and a missed word comes round again", async ({ page }) => {
  await spellList(page, "friend\nheart");
  await button(page, "Study the words").click();
  await expect(page.locator(".study b")).toHaveText(["friend", "heart"]);
  await expectUsable(page);
  await button(page, "Close").click();

  await spell(page, "freiend");
  await expect(button(page, "Study the words")).toBeHidden();
  await button(page, "Next word").click();
  await spell(page, "heart");
  await button(page, "Next word").click();
  await expect(status(page)).toContainText("Second try");
  await spell(page, "friend");
  await button(page, "See summary").click();
  await expect(said(page, "You spelled 1 of 2 words right first time.")).toBeVisible();
});

test("accents count, and have keys", async ({ page }) => {
  await spellList(page, "élève\ngarçon\nfenêtre\nforêt\nécole");
  await button(page, "Ready").click();
  await tap(page, "E");
  await expectGame(page, { "misses-left": 2 });
  await tap(page, "ÉLÈVE");
  await expectGame(page, { outcome: "won" });
});

test("New game and the address offer Spelling with the pack's words", async ({ page }) => {
  await open(page, "#/new");
  await expect(page.getByRole("radio", { name: /^Spelling/ })).toBeAttached();
  await open(page, "#/play?rules=spelling&words=animals");
  await game(page).waitFor();
  const { word } = await secret(page);
  await button(page, "See the word").click();
  await expect(page.locator(".look-word")).toHaveText(word);
  await letter(page, word[0].toUpperCase()).click();
  await expect(page.locator(".look")).toHaveCount(0);
  await page.keyboard.type(word.slice(1).replace(/[^a-z]/gi, ""));
  await expectGame(page, { outcome: "won", "misses-left": 3 });
  await expect(button(page, "Next word")).toBeVisible();
  await expect(link(page, "Review")).toHaveCount(0);
  expect(await stored(page, "p0:record")).toBeUndefined();
});
