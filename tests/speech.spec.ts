import { expect, test } from "./support";
import { button } from "./support/hangman";
import { draftList, saveList } from "./support/lists";

const JOKES = ["Albert", "BadNews", "Bells", "Bubbles", "Zarvox"].map(
  (name) => `com.apple.speech.synthesis.voice.${name}`,
);
const GRANDPA = "com.apple.eloquence.en-US.Grandpa";

/** Plays a word with these English voices, and expects to hear it in the `chosen` one. */
async function expectChosen(page, { uris, defaults = uris, chosen }) {
  const voices = uris.map((voiceURI) => ({
    voiceURI,
    lang: "en-US",
    localService: true,
    default: defaults.includes(voiceURI),
  }));
  await page.addInitScript((voices) => {
    Object.assign(window, { SpeechSynthesisUtterance: class {} });
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ voice }) => (document.title = voice.voiceURI),
    });
  }, voices);
  await draftList(page, "comet");
  await saveList(page);
  await page.getByRole("link", { name: /^Play/ }).click();
  await button(page, "Hear the word").click();
  await expect(page).toHaveTitle(chosen);
}

for (const chosen of [
  "com.apple.voice.compact.en-US.Samantha",
  "com.apple.speech.synthesis.voice.samantha",
  "com.apple.speech.synthesis.voice.Alex",
]) {
  test(`where every voice is the default, ${chosen} beats the jokes`, ({ page }) =>
    expectChosen(page, { uris: [...JOKES, GRANDPA, chosen], chosen }));
}

test("among real voices, the device's default speaks", ({ page }) =>
  expectChosen(page, { uris: ["David", "Zira"], defaults: ["Zira"], chosen: "Zira" }));

test("a robot's voice is better than none", ({ page }) =>
  expectChosen(page, { uris: [GRANDPA], chosen: GRANDPA }));
