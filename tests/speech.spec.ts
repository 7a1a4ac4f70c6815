import { expect, open, stored, test } from "./support";
import { button, game } from "./support/hangman";
import { addVoice, box, draftList, hashOf, project, saveList } from "./support/lists";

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

for (const [choices, version, alone, inTeams] of [
  [[], 1, 1, 0],
  [["Hear the word"], 2, 0, 0],
  [["in team games"], 2, 1, 1],
  [["Allow hints"], 1, 0, 0],
  [["Allow hints", "Hear the word"], 2, 1, 1],
] as const) {
  test(`after switching [${choices}], the word is offered as its maker chose`, async ({ page }) => {
    await addVoice(page);
    await draftList(page, "comet");
    for (const choice of choices) await page.getByLabel(choice).click();
    const hash = hashOf(await saveList(page));
    expect(hash).toContain(`/${version}-`);
    await button(page, "Delete").click();
    await expect.poll(() => stored(page, "lists")).toEqual([]);
    await open(page, hash);
    await button(page, "Projector view").click();
    await expect(button(page, "Hear the word")).toHaveCount(alone);
    await button(page, "Keep this list").click();
    await button(page, "Open your copy").click();
    await project(page, "2 teams");
    await expect(button(page, "Hear the word")).toHaveCount(inTeams);
  });
}

test("a challenge is never spoken", async ({ page }) => {
  await addVoice(page);
  await open(page, "#/challenge");
  await page.getByLabel("Secret word").fill("otter");
  await button(page, "Make the link").click();
  await open(page, hashOf(await box(page, "Link").inputValue()));
  await game(page).waitFor();
  await expect(button(page, "Hear the word")).toHaveCount(0);
});
