// What the game screen says is what happens.
import { expect, open, ready, seed, test } from "./support";
import {
  button,
  expectGame,
  game,
  giveUp,
  link,
  playWord,
  status,
  tap,
  win,
} from "./support/hangman";
import { SHARED_LIST } from "./support/lists";
import { expectDay, setClock } from "./support/record";

const OTTER = { category: "animals", level: "easy", clue: "It swims" };

test("a hint costs what its button says", async ({ page }) => {
  const hint = button(page, "Hint");
  await playWord(page, "otter", OTTER);
  await expect(hint).toContainText("−5 points");
  await expect(hint).toHaveAccessibleDescription("Next hint: the clue, for 5 points.");
  await hint.click();
  await expect(hint).toContainText("−1 miss, −5 pts");
  await win(page, "otter");
  await expect(status(page)).toContainText(" 17 points.");

  await playWord(page, "otter");
  await expect(hint.locator("small")).toHaveText("−1 miss");
  await tap(page, "OTE");
  await expect(hint).toContainText("none left");
  await playWord(page, "otter", { clue: "It swims" });
  await expect(hint).toContainText("free");
  await open(page, "#/play?rules=evil");
  await expect(hint).toHaveAccessibleDescription("Next hint: the category, for 5 points.");
});

test("a clue that fails to load costs nothing", async ({ page, allowProblems }) => {
  allowProblems(/Failed to load resource/);
  await page.route("**/words/en/animals.txt", (route) => route.abort());
  await playWord(page, "penguin", { category: "animals", level: "hard" });
  await button(page, "Hint").click();
  await expect(page.locator(".clue")).toContainText("could not be loaded");
  await button(page, "Hint").click();
  await win(page, "penguin");
  await expect(status(page)).toContainText(" 42 points.");
});

test("a clue hides its own word until the game is over", async ({ page }) => {
  await playWord(page, "friend", { clue: "My Friends are kind." });
  await button(page, "Hint").click();
  await page.keyboard.press("?");
  await expect(page.locator(".clue")).toHaveText(/^My _+s? are kind\.$/);
  expect(await page.locator("#app").innerHTML()).not.toMatch(/friend/i);
  await giveUp(page);
  await expect(page.locator(".clue")).toHaveText("My Friends are kind.");
});

test("a clue keeps its own direction", async ({ page }) => {
  await playWord(page, "book", { clue: "كتاب للقراءة!" });
  await button(page, "Hint").click();
  await expect(page.locator(".clue")).toHaveCSS("direction", "rtl");
});

test("a letter of another alphabet gets advice, and costs nothing", async ({ page }) => {
  await playWord(page, "самолёт", { language: "ru" });
  await page.keyboard.press("q");
  await expect(status(page)).toContainText("Switch your keyboard, or tap the letters.");
  await page.keyboard.press("7");
  await expect(status(page)).toHaveText("You are trying to enter a non-letter!");
  await expectGame(page, { "misses-left": 6 });
});

test("Play again leads back to the mode that was quit, after a reload too", async ({ page }) => {
  await setClock(page, "2026-12-20T12:00Z");
  for (const hash of ["#/daily", "#/daily/2026-12-02", SHARED_LIST]) {
    await open(page, hash);
    await tap(page, "E");
    const pattern = (await game(page).getAttribute("data-pattern")) ?? "";
    await button(page, "Quit").click();
    await link(page, "Play again").waitFor();
    await page.reload();
    await ready(page);
    await link(page, "Play again").click();
    await expectGame(page, { pattern });
    expect(new URL(page.url()).hash).toBe(hash);
  }
});

test("Play again after a finished free game deals the next word", async ({ page }) => {
  await playWord(page, "otter");
  await win(page, "otter");
  await button(page, "Quit").click();
  await link(page, "Play again").click();
  await expectGame(page, { outcome: "playing" });
});

test("with several players, the game names who is playing", async ({ page }) => {
  await setClock(page, "2026-12-20T12:00Z");
  await playWord(page, "otter");
  await expect(game(page)).not.toContainText("Guest");
  const players = [{ id: 0 }, { id: 5, name: "Émile" }];
  await seed(page, "players", { all: players, current: 5 });
  await page.reload();
  await open(page, "#/daily");
  await expectDay(page, 20);
  await expect(page.locator(".top-bar")).toContainText("Émile");
  await expect(status(page)).toContainText("Émile is playing.");
});

test("the daily word fits a short phone", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await setClock(page, "2026-12-20T12:00Z");
  await open(page, "#/daily");
  await expectDay(page, 20);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(553);
});

test("a long wrong word and a long clue stay in their places", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await playWord(page, "otter", { clue: "A long clue that goes on. ".repeat(8).slice(0, 198) });
  await button(page, "Hint").click();
  await button(page, "Guess the word").click();
  await page.keyboard.type(`${"w".repeat(40)}\n`);
  await expectGame(page, { "misses-left": 5 });
  const spills = await page.evaluate(() =>
    [".status", ".tally", ".clue", "html"].filter((selector) => {
      const box = document.querySelector(selector) as Element;
      return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    }),
  );
  expect(spills).toEqual([]);
});
