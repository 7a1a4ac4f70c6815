import type { Page } from "@playwright/test";
import { expect, expectAccessible, open, ready, seed, test } from "./support";
import { button } from "./support/hangman";
import { packWords } from "./support/solver";

// Learning the vocabulary takes seconds in a debug build.
const SLOW = { timeout: 20_000 };

const round = (page: Page) => page.locator("[data-round]");
const asked = (page: Page) => round(page).getAttribute("data-asking");

async function start(page: Page, length: number): Promise<void> {
  await open(page, "#/solver");
  await button(page, `${length} letters`).click();
  await expect(round(page)).toBeVisible(SLOW);
}

/** Answers truthfully until the round ends. Returns the whole words that the computer named. */
async function answerAll(page: Page, secret: string): Promise<string[]> {
  const named: string[] = [];
  for (let key = await asked(page); key; key = await asked(page)) {
    if (key.length > 1) {
      named.push(key);
      await button(page, key === secret ? "Yes" : "No").click();
      continue;
    }
    for (const [index, letter] of [...secret].entries()) {
      if (letter === key) await button(page, `Letter ${index + 1}`).click();
    }
    await button(page, secret.includes(key) ? "Done" : "No").click();
  }
  return named;
}

test("it finds a word outside the pack, and names only pack words", async ({ page }) => {
  const pack = packWords("en").map(({ word }) => word.toUpperCase());
  expect(pack).not.toContain("THOUGHT");
  await start(page, 7);
  const named = await answerAll(page, "THOUGHT");
  await expect(page.getByRole("status")).toContainText("Got it");
  await expect(page.getByRole("group", { name: "Places" })).toHaveText("THOUGHT");
  await expect(button(page, "New word")).toBeFocused();

  await page.keyboard.press("Enter");
  await button(page, "8 letters").click();
  named.push(...(await answerAll(page, "ELEPHANT")));
  await expect(page.getByRole("group", { name: "Places" })).toHaveText("ELEPHANT");
  expect(named).toContain("ELEPHANT");
  expect(pack).toEqual(expect.arrayContaining(named));
});

test("Undo takes back an answer, and then the length", async ({ page }) => {
  await start(page, 5);
  const first = await asked(page);
  await button(page, "Done").click();
  await expect(page.getByRole("status")).toHaveText(`Tap where ${first} stands first, or say No.`);

  await button(page, "Letter 2").press("Space");
  await button(page, "Done").press("Enter");
  await expect(button(page, `Letter 2 is ${first}`)).toBeDisabled();
  await expect(page.getByRole("status")).toContainText(`blank, ${first}, 3 blanks`);
  await button(page, "No").click();
  await expect(page.locator(".misses-left")).toHaveText("5 misses left");

  await button(page, "Undo").click();
  await expect(page.locator(".misses-left")).toHaveText("6 misses left");
  await button(page, "Undo").click();
  await expect(round(page)).toHaveAttribute("data-asking", `${first}`);
  await expect(button(page, "Letter 2")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Undo").click();
  await expect(button(page, "5 letters")).toBeVisible();
});

test("a word is a question of its own, with Yes and No", async ({ page }) => {
  const known = { E: [0, 2], L: [1], A: [5], N: [6], T: [7] };
  const replies = Object.entries(known).map(([key, places]) => ({ letter: { key, places } }));
  await seed(page, "p0:solver", { length: 8, replies }, 2);
  await open(page, "#/solver");
  const question = page.getByRole("group", { name: "Is your word ELEPHANT? 6 misses left." });
  await expect(question).toBeFocused(SLOW);
  await expect(round(page)).not.toContainText("Is there");
  await expect(button(page, "Letter 4")).toBeDisabled();
  await button(page, "No").click();
  await expect(page.getByRole("status")).toContainText(/^Is there a.*5 misses left/);
  await expect(button(page, "No")).toBeFocused();
  await button(page, "Undo").click();
  await button(page, "Yes").click();
  await expect(page.getByRole("status")).toHaveText("Got it, without a miss! The word: ELEPHANT.");
  await expect(page.locator("html[data-playing]")).toHaveCount(0);
});

test("a round outlasts a reload, is shared by tabs, and is not left by a slip", async ({
  page,
}) => {
  await start(page, 5);
  const first = await asked(page);
  await button(page, "No").click();
  await button(page, "Done").click();
  await button(page, "Letter 3").click();
  await expect(page.getByRole("status")).toContainText("Is there a");
  const second = await asked(page);
  await page.reload();
  await ready(page);
  await expect(button(page, "Letter 3")).toHaveText(`${second}`, SLOW);
  await expect(page.locator("html[data-playing]")).toHaveCount(1);
  await button(page, "New word").click();
  await button(page, "Keep playing").click();

  const other = await page.context().newPage();
  await open(other, "#/solver");
  await button(other, "Undo").click(SLOW);
  await expect(round(page)).toHaveAttribute("data-asking", `${first}`);
  await button(page, "No").click();
  await button(page, "New word").click();
  await button(page, "Yes, new word").click();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(button(other, "5 letters")).toBeVisible();
});

test("after a loss it asks for the word, and points out wrong answers", async ({ page }) => {
  await start(page, 4);
  const first = await asked(page);
  await answerAll(page, "");
  const status = page.getByRole("status");
  await expect(status).toContainText("You win! What was your word?");
  const word = page.getByRole("textbox", { name: "Your word" });
  await expect(word).toBeFocused();

  for (const [typed, reply] of [
    ["otter", "That has 5 letters, but your word had 4."],
    ["<b>1", "only the letters A to Z"],
    ["zzzz", "Every answer fitted"],
    [`z${first}${first}z`, "1 answer did not fit"],
  ]) {
    await word.fill(typed);
    await word.press("Enter");
    await expect(status).toContainText(reply);
  }
  await expect(page.locator(".points li")).toHaveText(
    `You said there was no ${first}, but it is letters 2 and 3.`,
  );
  await expectAccessible(page);

  await button(page, "Undo").click();
  await expect(round(page)).toHaveAttribute("data-round", "playing");
});

for (const look of ["light", "dark", "retro"]) {
  test(`the longest word is accessible and fits 320 px in the ${look} look`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await seed(page, "settings", { look });
    await open(page, "#/solver");
    await expectAccessible(page);
    await start(page, 15);
    await button(page, "Letter 1").click();
    await button(page, "Done").click();
    await button(page, "No").click();
    await button(page, "Letter 15").click();
    await expectAccessible(page);
    await expect(button(page, "Undo")).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test("a failed fetch gets a message and a retry", async ({ page, allowProblems }) => {
  allowProblems(/ERR_FAILED/);
  await page.route("**/data/vocabulary.txt", (route) => route.abort(), { times: 1 });
  await open(page, "#/solver");
  await button(page, "6 letters").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(page.getByRole("status")).toContainText("Is there a", SLOW);
});

test("the misses left are in view on a desktop", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await start(page, 6);
  await expect(page.locator(".misses-left")).toBeInViewport({ ratio: 0.999 });
});
