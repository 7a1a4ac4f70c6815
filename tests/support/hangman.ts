import { expect, type Locator, type Page } from "@playwright/test";
import { open, seed, stored } from "./page";

const PRESETS = {
  standard: { misses: 6, blank: "_", repeats_cost: false },
  classic: { misses: 7, blank: "-", repeats_cost: true },
  tornado: { misses: 5, blank: "_", repeats_cost: false },
};

const rulesOf = (preset: keyof typeof PRESETS) => ({
  preset,
  ...PRESETS[preset],
  hints: true,
  clue_shown: false,
});
export const STANDARD_RULES = rulesOf("standard");

export interface GameSetup {
  preset?: keyof typeof PRESETS;
  language?: string;
  clue?: string;
  category?: string;
  level?: string;
}

/** Stores a free game on a known word, and opens it. */
export async function playWord(page: Page, word: string, setup: GameSetup = {}): Promise<void> {
  const { preset = "standard", language = "en", ...about } = setup;
  const rules = rulesOf(preset);
  await page.goto("about:blank");
  await seed(page, "p0:game", { id: 1, language, rules, words: [{ word, ...about }], moves: [] });
  await open(page, "#/play");
}

export const game = (page: Page): Locator => page.locator("[data-pattern]");
export const status = (page: Page): Locator => page.locator(".status");
export const letter = (page: Page, key: string): Locator =>
  page.locator(`button[data-letter="${key}"]`);
export const button = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string): Locator =>
  page.getByRole("link", { name, exact: true });

export async function tap(page: Page, keys: string): Promise<void> {
  for (const key of keys) await letter(page, key).click();
}

/** The free game's word, read from storage. */
export async function secret(page: Page): Promise<{ word: string } & GameSetup> {
  await game(page).waitFor();
  const saved = await stored<{ words: { word: string }[] }>(page, "p0:game");
  return saved?.words[0] ?? { word: "" };
}

/** Checks the `data-` attributes of the game, such as `{ pattern: "_A_", "misses-left": 5 }`. */
export async function expectGame(page: Page, data: Record<string, string | number>): Promise<void> {
  for (const [name, value] of Object.entries(data)) {
    await expect(game(page)).toHaveAttribute(`data-${name}`, String(value));
  }
}

export async function submitWord(page: Page, word: string): Promise<void> {
  await page.getByRole("textbox", { name: "Word", exact: true }).fill(word);
  await button(page, "Submit").click();
}

export async function giveUp(page: Page): Promise<void> {
  await button(page, "Give up").click();
  await button(page, "Yes, give up").click();
  await expectGame(page, { outcome: "lost" });
}

/** Wins the game on screen without a miss. A phrase's gaps and marks have no keys. */
export async function win(page: Page, word: string): Promise<void> {
  await tap(page, [...new Set(word.toUpperCase().match(/\p{L}/gu))].join(""));
  await expectGame(page, { outcome: "won" });
}
