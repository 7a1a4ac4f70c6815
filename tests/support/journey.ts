import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { button, expectGame, game } from "./hangman";
import { stored } from "./page";
import { REPOSITORY } from "./server";

const sample = (name: string) =>
  readFileSync(join(REPOSITORY, "core/tests/fixtures/v2", name), "utf8").trim();

/** A journey whose first fork is Animals (otter) or Food (butter). */
export const SHARED_JOURNEY = `#/journey/${sample("journey-link.txt")}`;

interface Offer {
  category: string;
  words: { word: string }[];
}
interface Journeys {
  current: { trail: { forks: Offer[][] }; game: Offer };
}

export const storedJourney = async (page: Page) =>
  (await stored<Journeys>(page, "p0:journey"))?.current;

export async function expectJourney(page: Page, stage: number, lives: number): Promise<void> {
  await expect(page.locator("[data-stage]")).toHaveAttribute("data-stage", String(stage));
  await expect(page.locator("[data-stage]")).toHaveAttribute("data-lives", String(lives));
}

export async function pickFirst(page: Page): Promise<void> {
  await page.locator("button[data-category]").first().click();
  await expectGame(page, { outcome: "playing" });
}

/** Wins the word in play, by the letters of whichever stored word still fits. Returns that word. */
export async function solve(page: Page): Promise<string> {
  const words = (await storedJourney(page))?.game.words.map(({ word }) => word) ?? [];
  const read = async (name: string) => (await game(page).getAttribute(`data-${name}`)) ?? "";
  let tried = "";
  for (;;) {
    const pattern = await read("pattern");
    const isOver = (await read("outcome")) !== "playing";
    const shown = (word: string) =>
      word.toUpperCase().replace(/[A-Z]/g, (key) => (isOver || tried.includes(key) ? key : "_"));
    const word = words.find((word) => shown(word) === pattern) ?? "";
    if (isOver) return word;
    const key = word.toUpperCase()[pattern.indexOf("_")];
    tried += key;
    await page.keyboard.press(key.toLowerCase());
    await expect.poll(async () => (await read("pattern")) + (await read("wrong"))).toContain(key);
  }
}

export const start = (page: Page): Promise<void> => button(page, "Start the journey").click();
