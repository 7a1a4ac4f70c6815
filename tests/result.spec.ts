// The panel that takes the letters' place after a game.
import type { Page } from "@playwright/test";
import { expect, expectUsable, open, test } from "./support";
import {
  button,
  expectGame,
  giveUp,
  letter,
  link,
  playWord,
  secret,
  tap,
  win,
} from "./support/hangman";
import { dailyWord, setClock } from "./support/record";

const OTTER = { clue: "It floats on its back", category: "animals", level: "medium" };
const figures = (page: Page) => page.locator(".result-figures li");

test("a win shows the word, its meaning and its sum, under an uncovered scene", async ({
  page,
}) => {
  await playWord(page, "otter", OTTER);
  await button(page, "Hint").click();
  await tap(page, "ZOTER");
  for (const _ of ["now", "after a reload"]) {
    await expect(page.locator(".result")).toContainText("otter AnimalsIt floats on its back");
    await expect(figures(page)).toHaveText([
      "20 medium word",
      "+10 spare misses",
      "−5 hint",
      "= 25 points",
      "1 streak",
    ]);
    await expect(letter(page, "A")).toBeHidden();
    await expect(page.locator(".stage > *")).toHaveCount(1);
    await expect(link(page, "Review")).toBeVisible();
    await expect(link(page, "Challenge")).toBeVisible();
    await page.reload();
  }
  await figures(page).first().waitFor();
  await expectUsable(page);
});

test("the streak shows during play, and a loss leaves one to beat", async ({ page }) => {
  await open(page, "#/play");
  await expect(page.locator(".top-bar")).not.toContainText("Streak");
  for (const wins of [1, 2]) {
    await win(page, (await secret(page)).word);
    await button(page, "Next word").click();
    await expect(page.locator(".top-bar")).toContainText(`Streak ${wins}`);
  }
  const { word } = await secret(page);
  await giveUp(page);
  await expect(figures(page)).toHaveText([`0 of ${word.length} letters found`, "2 streak to beat"]);
  await expectUsable(page);
  await button(page, "Next word").click();
  await expect(page.locator(".top-bar")).not.toContainText("Streak");
});

test("a player's own phrase earns no points, and has no Review", async ({ page }) => {
  await playWord(page, "go on");
  await tap(page, "ZGON");
  await expect(figures(page)).toHaveText(["1 miss", "1 streak"]);
  await expect(link(page, "Challenge")).toBeVisible();
  await expect(link(page, "Review")).toHaveCount(0);
});

test("a tap that was meant for another letter does not skip the result", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await playWord(page, "ox");
  await tap(page, "O");
  // Asked inside the page, since a busy machine can be late with a real tap.
  const hit = await page.evaluate(async () => {
    document.querySelector<HTMLElement>('[data-letter="X"]')?.click();
    await new Promise(requestAnimationFrame);
    const next = document.querySelector(".next .button") as Element;
    const { x, y } = next.getBoundingClientRect();
    return document.elementFromPoint(x + 20, y + 20) === next;
  });
  expect(hit).toBe(false);
  await button(page, "Next word").click();
  await expectGame(page, { outcome: "playing" });
});

test("Next word works when the rest of the result can't be loaded", async ({
  page,
  allowProblems,
}) => {
  allowProblems(/net::ERR_FAILED/);
  await page.route("**/later.wasm", (route) => route.abort());
  await open(page, "#/play");
  await win(page, (await secret(page)).word);
  await expect(page.locator(".result")).toContainText("could not be loaded");
  await button(page, "Next word").click();
  await win(page, (await secret(page)).word);
  await button(page, "Try again").waitFor();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(figures(page).last()).toHaveText("2 best streak");
});

test("a win tells of its badges and its collection, and the screen does not scroll", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await playWord(page, "otter", OTTER);
  await tap(page, "ZOTER");
  await expect(page.locator(".news a")).toHaveText([/^Badge: Off the hook/, /^Animals: 1 /]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  await page.locator(".news a").last().click();
  await expect(page.locator("#app")).toContainText("otter");
});

test("New scenes turns Surprise me on, and is then out of the way", async ({ page }) => {
  await playWord(page, "ox");
  await tap(page, "OX");
  await button(page, "New scenes").click();
  await expect(button(page, "Next word")).toBeFocused();
  await expect(button(page, "New scenes")).toHaveCount(0);
  await button(page, "Next word").click();
  await expectGame(page, { outcome: "playing" });
  await expect(page.locator(".scene")).not.toHaveAttribute("data-scene", "gallows");
});

test("the daily word's result counts days in a row, and not games", async ({ page }) => {
  await playWord(page, "ox");
  await tap(page, "OX");
  await setClock(page, "2026-12-20T12:00Z");
  await open(page, "#/daily");
  await win(page, dailyWord(20));
  await expect(figures(page).last()).toHaveText("1 day streak");
});
