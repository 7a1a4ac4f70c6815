import type { Page } from "@playwright/test";
import { expect, expectUsable, open, ready, seed, stored, test } from "./support";
import { button, expectGame, link, playWord, secret, status, tap } from "./support/hangman";
import { packWords } from "./support/solver";

const chip = (page: Page, name: string) =>
  page.getByRole("radio", { name: new RegExp(`^${name}`) }).first();
const start = (page: Page) => button(page, "Give me a new word!").click();

/** Ends the game on screen by typing its word. */
async function finish(page: Page): Promise<void> {
  const { word } = await secret(page);
  await button(page, "Guess the word").click();
  await page.getByRole("textbox", { name: "Your guess" }).fill(word);
  await button(page, "Send").click();
  await expectGame(page, { outcome: "won" });
}

async function familiarity(page: Page): Promise<number | undefined> {
  const { word } = await secret(page);
  return packWords("en").find((entry) => entry.word === word)?.familiarity;
}

async function nextWord(page: Page): Promise<void> {
  await button(page, "Next word").click();
  await expectGame(page, { outcome: "playing" });
}

test("Tornado's level holds for one game", async ({ page }) => {
  await open(page, "#/new");
  await chip(page, "Tornado").check();
  await start(page);
  await button(page, "Hard").click();
  expect((await secret(page)).level).toBe("hard");

  await open(page, "#/new");
  await expect(chip(page, "Tornado")).toBeChecked();
  await expect(chip(page, "Any")).toBeChecked();
  await start(page);
  await expect(button(page, "Easy")).toBeVisible();

  await open(page, "#/new");
  await chip(page, "Standard").check();
  await start(page);
  await expectGame(page, { "misses-left": 6 });
  expect((await secret(page)).level, "a newcomer's word").toBe("easy");
});

test("a link's choices go on with Next word, and leave New game as it was", async ({ page }) => {
  await open(page, "#/new");
  await chip(page, "Medium").check();
  const settings = await stored(page, "settings");
  await open(page, "#/play?rules=classic&lang=fr&words=animals&level=hard");
  await finish(page);
  await page.reload();
  await nextWord(page);
  await expectGame(page, { "misses-left": 7 });
  expect(await secret(page)).toMatchObject({ category: "animals", level: "hard" });
  expect(await stored(page, "settings")).toEqual(settings);

  await open(page, "#/new");
  await start(page);
  await expect(page.locator(".keyboard")).toHaveAttribute("lang", "en");
  expect((await secret(page)).level).toBe("medium");
});

test("Next word keeps the rules and language in another tab, whatever the form says", async ({
  page,
  context,
}) => {
  await open(page, "#/play?lang=es");
  await finish(page);
  await open(page, "#/new");
  await chip(page, "Evil").check();
  const other = await context.newPage();
  await open(other, "#/play");
  await nextWord(other);
  await expectGame(other, { "misses-left": 6 });
  await expect(other.locator('[data-letter="Ñ"]')).toBeVisible();
});

test("the pack stands in when the last own word has gone", async ({ page }) => {
  await seed(page, "words", ["quokka"]);
  await open(page, "#/submit");
  await link(page, "Play only these").click();
  await finish(page);
  await open(page, "#/submit");
  await button(page, "Remove quokka").click();
  await open(page, "#/play");
  await nextWord(page);
  await expect(status(page)).toContainText("No own word, so here is one of ours.");
  expect((await secret(page)).category).toBeTruthy();

  await open(page, "#/new");
  await expect(page.getByLabel("Words", { exact: true })).toHaveValue("all");
  await page.getByLabel("Words", { exact: true }).selectOption("mine");
  await expect(page.getByRole("status")).toContainText("you will get one of ours");
  await start(page);
  await expect(status(page)).toContainText("No own word, so here is one of ours.");
});

test("Classic with French says that its list is English, and French is still chosen after", async ({
  page,
}) => {
  await open(page, "#/new");
  await page.getByLabel("Language").selectOption("fr");
  await chip(page, "Classic").check();
  await expect(page.getByRole("status")).toHaveText(
    "The Classic list is in English. For French, choose All words.",
  );
  await start(page);
  await expect(status(page)).toContainText("These words are in English only.");
  await expect(page.locator(".keyboard")).toHaveAttribute("lang", "en");

  await open(page, "#/new");
  await page.getByLabel("Words", { exact: true }).selectOption("all");
  await expect(page.getByRole("status")).toHaveText("");
  await start(page);
  await expect(page.locator(".keyboard")).toHaveAttribute("lang", "fr");
  await expectGame(page, { "misses-left": 7 });
});

test("a game says which of a link's filters it ignores", async ({ page }) => {
  await seed(page, "words", ["quokka"]);
  for (const [query, line] of [
    ["words=mine&lang=ru", "These words are in English only."],
    ["rules=classic&level=hard", "The level does not apply here."],
    ["rules=classic&level=hard&lang=de", "English only, and no level applies."],
    ["rules=evil&words=mine", "Evil uses our words"],
  ] as const) {
    await open(page, `#/play?${query}`);
    await expect(status(page)).toContainText(line);
  }
});

test("New game asks before it ends a game with guesses, and Back or a reload says no", async ({
  page,
}) => {
  await playWord(page, "otter");
  await tap(page, "T");
  for (const decline of [
    () => button(page, "Keep playing").click(),
    () => page.reload().then(() => ready(page)),
    async () => {
      await page.goBack();
      await expect(page.getByRole("heading", { name: "New game", exact: true })).toBeVisible();
      await open(page, "#/play");
    },
  ]) {
    await open(page, "#/new");
    await start(page);
    await expect(page.getByRole("dialog")).toContainText("will count as a loss");
    await decline();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expectGame(page, { pattern: "_TT__", outcome: "playing" });
  }
  await open(page, "#/new");
  await start(page);
  await button(page, "Yes, start a new game").click();
  await expect(status(page)).toContainText("You gave up the last word, OTTER.");
});

test("a game begun in another tab during Tornado's question is asked about", async ({
  page,
  context,
}) => {
  await playWord(page, "otter");
  await open(page, "#/new");
  await chip(page, "Tornado").check();
  await start(page);
  const other = await context.newPage();
  await open(other, "#/play");
  await tap(other, "T");
  await expect.poll(() => stored(page, "p0:game")).toMatchObject({ moves: [{ letter: "T" }] });
  await button(page, "Easy").click();
  await button(page, "Keep playing").click();
  await expectGame(page, { pattern: "_TT__" });
});

test("the Rules page prices each kind of hint, and calls nothing free", async ({ page }) => {
  await open(page, "#/rules");
  const hints = page.locator(".card", { has: page.getByRole("heading", { name: "Hints" }) });
  await expect(hints).toContainText("The evil host gives the category");
  await expect(hints).toContainText("even the first hint costs a miss");
  await expect(hints).toContainText("Every hint, the first too, takes 5 points");
  await expect(page.locator(".screen")).not.toContainText(/\bfree\b/i);
});

test("word lovers are offered no easy level, and get rare words game after game", async ({
  page,
}) => {
  await open(page, "#/new");
  await chip(page, "Easy").check();
  await expect(page.getByText("not how hard the word is")).toBeVisible();
  await expect(page.getByRole("option", { name: "Sayings" })).toHaveCount(1);
  await chip(page, "Young readers").check();
  await expect(page.getByRole("option", { name: "Sayings" })).toHaveCount(0);
  await chip(page, "Word lovers").check();
  await expect(chip(page, "Easy")).toHaveCount(0);
  await expect(chip(page, "Any")).toBeChecked();
  await expectUsable(page);
  await start(page);
  expect(await familiarity(page)).toBe(3);
  await finish(page);
  await page.reload();
  await nextWord(page);
  expect(await familiarity(page)).toBe(3);
});

test("a link's vocabulary is dealt, and Tornado asks for levels that it has", async ({ page }) => {
  await open(page, "#/play?rules=tornado&vocabulary=lovers");
  await expect(page.getByText("not how hard the word is")).toBeVisible();
  await expect(button(page, "Easy")).toHaveCount(0);
  await button(page, "Medium").click();
  expect(await familiarity(page)).toBe(3);
  await expect(page).toHaveURL(/#\/play$/);
  await open(page, "#/play?rules=evil&vocabulary=young");
  await expectGame(page, { "misses-left": 10 });
  expect(await familiarity(page)).toBe(1);
});

test("choices that leave no word say which one is the cause", async ({ page }) => {
  for (const [query, cause] of [
    ["words=sayings&vocabulary=young", "“Sayings” has no words for Young readers."],
    ["words=sayings&rules=evil", "these are all phrases"],
    ["vocabulary=lovers&level=easy", "None of these words has the level Easy."],
    ["vocabulary=owls", "vocabulary “owls”, which is unknown"],
  ] as const) {
    await open(page, `#/play?${query}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await open(page, "#/new");
  await page.getByLabel("Words", { exact: true }).selectOption("sayings");
  await page.getByLabel("Short words only").check();
  await expect(page.getByRole("status")).toContainText("No short words fit");
});

test("Surprise me gives each game another scene, which stays through a reload", async ({
  page,
}) => {
  const scene = page.locator(".game .scene");
  await open(page, "#/new");
  await chip(page, "Surprise me").check();
  await start(page);
  const first = (await scene.getAttribute("data-scene")) ?? "";
  await finish(page);
  const fetched = new Set<string>();
  page.on("request", (request) => fetched.add(/scenes\/(\w+)/.exec(request.url())?.[1] ?? first));
  await page.reload();
  await expect(scene).toHaveAttribute("data-scene", first);
  expect([...fetched]).toEqual([first]);
  await nextWord(page);
  await expect(scene).not.toHaveAttribute("data-scene", first);
});
