// What the specs and the benchmark of word lists share.
import type { Locator, Page } from "@playwright/test";
import { button, game, link } from "./hangman";
import { open } from "./page";

/** A link of format version 1, to a list of a few Spanish words. */
export const SHARED_LIST =
  "#/shared/1-y8ksLlFILVZIzkksLs5MVjBRMFAwVEhKzMnJz88rVsgBSqemcAWn5ibmJSqYcKXmKORlHt6Yz1mSkaqQlF_JlZyYm3l4cx4A-a47a4ae0";

export const box = (page: Page, name: string): Locator =>
  page.getByRole("textbox", { name, exact: true });

/** Opens a new list and types `text` into it. */
export async function draftList(page: Page, text: string, name?: string): Promise<void> {
  await open(page, "#/lists/new");
  await box(page, "Words").fill(text);
  if (name) await box(page, "Name").fill(name);
}

/** Saves the list in the editor, and returns its link. */
export async function saveList(page: Page): Promise<string> {
  await button(page, "Save list").click();
  return box(page, "Link").inputValue();
}

/** Saves the list in the editor and starts on it. Returns its link. */
export async function saveAndPlay(page: Page): Promise<string> {
  const address = await saveList(page);
  await page.getByRole("link", { name: /^Play/ }).click();
  await game(page).waitFor();
  return address;
}

/** From a list's page, starts it on the projector with `teams`, such as "2 teams". */
export async function project(page: Page, teams: string): Promise<void> {
  await link(page, "Projector").click();
  await page.getByRole("radio", { name: teams }).check();
  await button(page, "Start the game").click();
  await game(page).waitFor();
}

export const hashOf = (address: string): string => new URL(address).hash;

/** Gives the device an English voice, so that Hear the word can be offered. */
export async function addVoice(page: Page): Promise<void> {
  await page.addInitScript(() => {
    Object.assign(speechSynthesis, { getVoices: () => [{ lang: "en-GB", localService: true }] });
  });
}

/** The preview's accepted rows, as [word, clue]. */
export const previewed = (page: Page): Promise<(string | undefined)[][]> =>
  page
    .locator("[data-entry]")
    .evaluateAll((rows) => rows.map(({ dataset }) => [dataset.entry, dataset.clue]));

/** `count` different made-up words with clues, a line each. They compress about as real ones do. */
export function madeUpWords(count: number): string {
  const letters = (number: number) =>
    [...number.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join("");
  const word = (number: number) => letters(((number * 2654435761) % 2 ** 32) + 26 ** 3);
  return Array.from({ length: count }, (_, at) => `${word(at)} - like a ${word(at + count)}`).join(
    "\n",
  );
}

export const said = (page: Page, text: string | RegExp): Locator =>
  page.getByRole("status").filter({ hasText: text });

/** Gives the editor a file. */
export const pick = (page: Page, name: string, buffer: Buffer): Promise<void> =>
  page.locator('input[type="file"]').setInputFiles({ name, mimeType: "text/plain", buffer });
