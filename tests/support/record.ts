// What the specs of the daily word, the record and the backup share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { button, win } from "./hangman";
import { open } from "./page";
import { REPOSITORY } from "./server";

const SCHEDULE = readFileSync(join(REPOSITORY, "assets/data/daily.tsv"), "utf8").split("\n");

export const FIXTURES = join(REPOSITORY, "core/tests/fixtures/v1");
/** A sample of what format version 1 wrote. */
export const fixture = (name: string): string => readFileSync(join(FIXTURES, name), "utf8");

/** The word of a day, by its number, in capitals. */
export const dailyWord = (day: number): string => SCHEDULE[day].split("\t")[0].toUpperCase();

/** Sets the page's clock to an ISO time with an offset. Timers keep running. */
export const setClock = (page: Page, time: string) => page.clock.setFixedTime(new Date(time));

export async function expectDay(page: Page, day: number): Promise<void> {
  await expect(page.getByRole("heading", { name: `Daily #${day}`, exact: true })).toBeVisible();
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
