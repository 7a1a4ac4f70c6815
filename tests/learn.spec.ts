// Learn: a course across days, its words' meanings, and words that are added to it.
import type { Page } from "@playwright/test";
import { expect, expectUsable, fillStorage, open, ready, seed, stored, test } from "./support";
import { button, expectGame, game, giveUp, link, playWord, status, tap } from "./support/hangman";
import { addListener, answer, choose, due, finishDay, wordInHand } from "./support/learn";
import { box, draftList, hashOf, saveList } from "./support/lists";
import { downloadBackup, enterName, expectFigures, openBackup, setClock } from "./support/record";

const FIRST = ["hallo", "ja", "nein", "danke", "bitte", "Wasser"];
const onDay = (page: Page, day: number) => setClock(page, `2027-01-${10 + day}T12:00Z`);
const meaning = (page: Page) => page.locator(".learn-meaning");
const card = (page: Page) => page.locator("#menu-learn a");
const shown = (words: string[]) => words.map((word) => `*${word}`);

test.beforeEach(({ page }) => onDay(page, 0));

test("a Polish speaker learns German on three days and a new phone", async ({
  page,
  browser,
  baseURL,
}) => {
  test.setTimeout(180_000);
  await choose(page, "German", "Polish");
  await expect(due(page)).toHaveAttribute("data-due", "0");
  await expect(due(page)).toContainText("Today: 6 new words");
  await button(page, "Start learning").click();
  expect(await finishDay(page)).toEqual([...shown(FIRST), ...FIRST]);
  await expect(due(page)).toContainText("You did 6 new words. 6 words come back tomorrow.");

  await onDay(page, 1);
  await open(page);
  await expect(card(page)).toContainText("6 words to review");
  await card(page).click();
  await expect(due(page)).toHaveAttribute("data-due", "6");
  await button(page, "Start learning").click();
  await giveUp(page);
  await expect(page.locator(".news")).toHaveText("It comes back once more today.");
  await button(page, "Next word").click();
  const second = await finishDay(page);
  const met = second.filter((word) => word.startsWith("*")).map((word) => word.slice(1));
  expect(second).toEqual([...FIRST.slice(1), ...shown(met), "hallo", ...met]);
  await open(page);
  await expect(card(page)).toContainText("No reviews waiting");
  await expect(page.locator("#menu-points")).toContainText("0");

  const phone = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await onDay(phone, 3);
  await openBackup(phone, await downloadBackup(page));
  await expect(phone.getByText("12 words in Learn")).toBeVisible();
  await button(phone, "Restore").click();
  await open(phone, "#/learn");
  await expect(phone.getByLabel("Clues in")).toHaveValue("pl");
  await expect(due(phone)).toHaveAttribute("data-due", "12");
  await expectFigures(phone, { Known: 0, Learning: 12, Today: 12 });
  await button(phone, "Start learning").click();
  expect((await finishDay(phone)).slice(0, 12)).toEqual(["hallo", ...met, ...FIRST.slice(1)]);
  await link(phone, "See your progress").click();
  await expectFigures(phone, { Known: 5, Learning: 11, Today: 0, Thu: 4, Fri: 7, Mon: 5 });

  // The old phone's older story takes nothing from the new one's.
  const cards = await stored(phone, "p0:cards");
  await openBackup(page, await downloadBackup(phone));
  await button(page, "Restore").click();
  await expect.poll(() => stored(page, "p0:cards")).toEqual(cards);
  await phone.close();
});

test("a noun is shown with its article, heard, covered and played beside its meaning", async ({
  page,
  context,
}) => {
  await addListener(page, "de-DE");
  const met = FIRST.slice(0, 5).map((word) => `de 1 2027-01-10 1 ${word}`);
  await seed(page, "p0:cards", met, 2);
  await choose(page, "German", "Polish");
  await button(page, "Start learning").dblclick();
  await expect(page.locator(".new-word .card")).toHaveText(/das Wasser\s*neuter\s*woda\s*Hear/);
  await expect(button(page, "Ready")).toBeFocused();
  await expect.poll(() => page.evaluate("spoken")).toEqual(["das Wasser"]);
  await expectUsable(page);
  await page.reload();
  await button(page, "Ready").click();

  await expectGame(page, { pattern: "______", "misses-left": 6 });
  await expect(meaning(page)).toHaveText(/^woda\s*das … neuter$/);
  await expect(meaning(page).locator("[lang=pl]")).toHaveText("woda");
  expect(await page.locator("#app").innerHTML()).not.toMatch(/wasser/i);
  await expectUsable(page);
  await tap(page, "SZ");
  const other = await context.newPage();
  await onDay(other, 0);
  await open(other, "#/learn/play");
  await tap(other, "WAER");
  await expectGame(page, { outcome: "won" });
  await expect(meaning(page)).toContainText("das Wasser");
  await expect(page.locator(".result-row")).toBeVisible();
  await expect(page.locator(".result")).not.toContainText("Wasser");
  await button(page, "Hear das Wasser").click();
  expect(await stored(page, "p0:cards")).toEqual([...met, "de 1 2027-01-10 1 Wasser"]);
  await page.goBack();
  await expect(due(page)).toContainText("Today: 1 second try");
  await page.getByText("Your words (6)").click();
  await expectUsable(page);
  await open(page);
  await expect(card(page)).toContainText("Continue");
});

test("a known word is spelled from its meaning, and a slip brings it back sooner", async ({
  page,
}) => {
  await addListener(page, "fr-FR");
  await seed(page, "p0:cards", ["fr 3 2027-01-01 3 école", "fr 3 2027-01-02 3 hôtel"], 2);
  await open(page, "#/learn");
  await button(page, "Start learning").click();
  await expect(meaning(page)).toContainText("school");
  await tap(page, "EÉCOLE");
  await expect(page.locator(".news")).toHaveText("It comes back in 2 days.");
  await expect(page.locator(".result mark")).toHaveText("é");
  await expect(button(page, "Learn this word")).toBeHidden();
  await button(page, "Next word").click();
  // It is the same word, which is worth knowing.
  await expect(meaning(page)).toContainText("hotel");
  await expect(status(page)).toContainText("It means “hotel”.");
  await tap(page, "HÔTEL");
  await expect(page.locator(".news")).toHaveText("It comes back in 12 days.");
  expect(await page.evaluate("spoken")).toEqual([]);
});

test("only the two languages in use are fetched, and the browser's gives the clues", async ({
  browser,
  baseURL,
  host,
}) => {
  const page = await browser.newPage({ baseURL, locale: "uk-UA", serviceWorkers: "block" });
  const fetched = () =>
    host.sent.flatMap(({ file }) => file.match(/(words|meanings)\/.*/)?.[0] ?? []);
  await seed(page, "settings", { interface: "en" }, 2);
  await open(page, "#/learn");
  await button(page, "Start learning").click();
  await answer(page);
  await expect(meaning(page).locator("[lang=uk]")).toBeVisible();
  expect(fetched().toSorted()).toEqual(["en", "table", "uk"].map((name) => `meanings/${name}.txt`));
  await page.close();
});

test("words that can't be fetched are said to be so, and come on another try", async ({
  page,
  allowProblems,
}) => {
  allowProblems(/Failed to load resource/);
  await page.route(/meanings\/(es|en)\.txt/, (route) => route.abort());
  await open(page, "#/learn");
  await expect(page.getByRole("alert")).toContainText("The words could not be loaded.");
  await expect(page.getByLabel("Words to learn")).toHaveValue("es");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(button(page, "Start learning")).toBeVisible();
});

test("a list is learned with its own clues, through an edit", async ({ page }) => {
  await draftList(page, "otter - An otter swims\nheron - It wades", "River");
  await saveList(page);
  const home = hashOf(page.url());
  await choose(page, "River");
  await expect(page.getByLabel("Clues in")).toBeHidden();
  await button(page, "Start learning").click();
  await button(page, "Ready").click();
  await expect(meaning(page)).toHaveText("An ___ swims");
  expect(await finishDay(page)).toEqual(["otter", "*heron", "otter", "heron"]);
  await expect(button(page, "Learn a few more")).toBeHidden();

  await open(page, `${home}/edit`);
  await box(page, "Words").fill("vole - It burrows\nHeron - A tall bird");
  await saveList(page);
  await onDay(page, 1);
  await open(page);
  await expect(card(page)).toContainText("1 word to review");
  await card(page).click();
  await button(page, "Start learning").click();
  await expect(meaning(page)).toHaveText("A tall bird");
  expect(await finishDay(page)).toEqual(["Heron", "*vole", "vole"]);
});

test("a lost word is added with one tap, and belongs to its player", async ({ page }) => {
  await playWord(page, "quokka", { clue: "A smiling marsupial" });
  await giveUp(page);
  await button(page, "Learn this word").click();
  await expect(button(page, "In Learn")).toBeFocused();
  await open(page, "#/stats");
  await expect(button(page, "In Learn")).toBeVisible();
  await open(page);
  await card(page).filter({ hasText: "1 word to review" }).click();
  await expect(due(page)).toContainText("Today: 1 word to review");
  await button(page, "Start learning").click();
  await expect(page.locator(".new-word")).toContainText("A smiling marsupial");
  expect(await wordInHand(page)).toBe("quokka");

  await choose(page, "Dutch");
  await button(page, "English, missed words: 1").click();
  await enterName(page, "New player", "Kit");
  await open(page);
  await expect(card(page)).toContainText("Words that stay with you");
});

test("a word that was added can be removed", async ({ page }) => {
  await seed(page, "p0:cards", ["+cs 0 2027-01-10 0 kos\tblackbird"], 2);
  await open(page, "#/learn");
  await page.getByText("Your words (1)").click();
  await button(page, "Remove kos").click();
  await button(page, "Yes, remove it").click();
  await expect(due(page)).toHaveAttribute("data-due", "0");
  await expect(page.locator("#app h1")).toBeFocused();
  expect(await stored(page, "p0:cards")).toEqual([]);
});

test("a word that can't be stored is not said to be added", async ({ page }) => {
  await playWord(page, "quokka");
  await giveUp(page);
  await expect(button(page, "Learn this word")).toBeVisible();
  await fillStorage(page);
  await button(page, "Learn this word").click();
  await expect(status(page)).toContainText("full");
  await expect(button(page, "Learn this word")).toBeVisible();
});

test("after a fortnight away a day has twenty words, and more can be asked for", async ({
  page,
}) => {
  const words = Array.from({ length: 300 }, (_, at) =>
    [...`${at + 100}`].map((digit) => "abcdefghij"[+digit]).join(""),
  );
  const card = (word: string, at: number) =>
    `+en 2 ${at < 19 ? "2027-01-10" : "2026-12-25"} 2 ${word}\tA clue`;
  await seed(page, "p0:cards", words.map(card), 2);
  await open(page, "#/learn");
  await expect(due(page)).toContainText("280 more can wait");
  await button(page, "Start learning").click();
  await finishDay(page);
  await button(page, "Review a few more").click();
  await expect(game(page)).toContainText("9 to go");
  await onDay(page, 1);
  await open(page, "#/learn");
  await page.reload();
  await ready(page);
  await expect(due(page)).toHaveAttribute("data-due", "20");
});

test("a foreign word's result has its article, and its meaning in the learner's language", async ({
  page,
}) => {
  const hund = { language: "de", category: "animals", level: "easy", clue: "🐕" };
  await playWord(page, "Hund", hund);
  await giveUp(page);
  await expect(page.locator(".meaning")).toHaveText(/^der Hund masculine · Animals.*dog$/);
  await choose(page, "German", "Ukrainian");
  await playWord(page, "Hund", hund);
  await giveUp(page);
  await expect(page.locator(".meaning [lang=uk]")).toHaveText("🐕 собака");
});

for (const [language, clues] of [
  ["Polish", "German"],
  ["Arabic (Standard)", "Greek"],
  ["French", "Arabic (Standard)"],
]) {
  test(`${language} from ${clues} fits a short phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await choose(page, language, clues);
    await expect(button(page, "Start learning")).toBeInViewport({ ratio: 1 });
    await button(page, "Start learning").click();
    await expect(button(page, "Ready")).toBeInViewport({ ratio: 1 });
    await button(page, "Ready").click();
    await expect(button(page, "Give up")).toBeInViewport({ ratio: 1 });
    await answer(page);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  });
}
