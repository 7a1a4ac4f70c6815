// What the specs of the daily word, the record and the backup share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { button, expectGame, tap } from "./hangman";
import { expectAccessible, open } from "./page";
import { REPOSITORY } from "./server";

const SCHEDULE = readFileSync(join(REPOSITORY, "assets/data/daily.tsv"), "utf8").split("\n");

/** The word of a day, by its number, in capitals. */
export const dailyWord = (day: number): string => SCHEDULE[day].split("\t")[0].toUpperCase();

/** Sets the page's clock to an ISO time with an offset. Timers keep running. */
export const setClock = (page: Page, time: string) => page.clock.setFixedTime(new Date(time));

export async function expectDay(page: Page, day: number): Promise<void> {
  await expect(page.getByRole("heading", { name: `Daily #${day}`, exact: true })).toBeVisible();
}

/** Wins the game on screen without a miss. */
export async function win(page: Page, word: string): Promise<void> {
  await tap(page, [...new Set(word.toUpperCase())].join(""));
  await expectGame(page, { outcome: "won" });
}

export async function winDay(page: Page, day: number): Promise<void> {
  await expectDay(page, day);
  await win(page, dailyWord(day));
}

/** Checks headline numbers by their names, such as `{ Games: 2 }`. */
export async function expectFigures(page: Page, figures: Record<string, string | number>) {
  for (const [name, value] of Object.entries(figures)) {
    await expect(page.locator(`dt:text-is("${name}") + dd`), name).toHaveText(String(value));
  }
}

/** Types into the named box on the Players screen, and presses Enter. */
export async function enterName(page: Page, box: "Your name" | "New player", name: string) {
  await open(page, "#/players");
  await page.getByRole("textbox", { name: box }).fill(name);
  await page.keyboard.press("Enter");
}

export async function downloadBackup(page: Page): Promise<string> {
  await open(page, "#/backup");
  const download = page.waitForEvent("download");
  await button(page, "Download backup").click();
  return readFileSync(await (await download).path(), "utf8");
}

/** Picks a file on the Backup screen, which previews it or says what is wrong. */
export async function openBackup(page: Page, text: string): Promise<void> {
  await open(page, "#/backup");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.getByLabel("Open a backup").setInputFiles(file);
}

/** All of localStorage. */
export const everything = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

/** Checks the screen with axe in each look, at a width of 320 px that nothing may overflow. */
export async function expectUsable(page: Page): Promise<void> {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const look of ["light", "dark", "retro"]) {
    await page.evaluate((look) => document.documentElement.setAttribute("data-look", look), look);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), look).toBe(320);
  }
}
