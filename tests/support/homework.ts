// What the specs and the benchmark of homework share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateRawSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { button, expectGame, game } from "./hangman";
import { box, draftList, hashOf, saveList } from "./lists";
import { REPOSITORY } from "./server";

/** A real sample. Wren's result for Week 4 (because, friend, island) has "friend" wrong. */
export const pinned = (name: string): string =>
  readFileSync(join(REPOSITORY, "core/tests/fixtures/v2/homework", name), "utf8").trim();

/** A result's address, written from `docs/result-format.md` alone. */
export function resultLink({ name, marks, list, words, began = 1 }): string {
  const body = [`spelling en ${began}`, name, list, marks, ...words].join("\n");
  const data = `1-${deflateRawSync(body).toString("base64url")}`;
  return `#/result/${data}-${crc32(data).toString(16).padStart(8, "0")}`;
}

/** Saves `words` in order and sets them. Gives the homework's link and the list's own address. */
export async function setHomework(page: Page, words: string[], name = "Week 4") {
  await draftList(page, words.join("\n"), name);
  await page.getByLabel("In order").check();
  await saveList(page);
  await button(page, "Homework").click();
  return { address: await box(page, "Homework link").inputValue(), home: hashOf(page.url()) };
}

/** A phone with a clean profile, at `address`. */
export async function pupilAt(browser: Browser, address: string): Promise<Page> {
  const viewport = { width: 360, height: 640 };
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await page.goto(address);
  return page;
}

export async function start(page: Page, name: string): Promise<void> {
  await box(page, "Your name").fill(name);
  await button(page, "Start").click();
  await game(page).waitFor();
}

/** Types `keys` for a word that is shown first, to the end of its game. */
export async function spell(page: Page, keys: string): Promise<void> {
  await button(page, "Ready").click();
  await page.keyboard.type(keys);
  await expectGame(page, { outcome: "won" });
}

/**
 * Does a homework to its result. `slips` gives what is typed for a word at its first try, and those
 * words are then spelled right when they come round again.
 */
export async function doHomework(page: Page, name: string, words: string[], slips = {}) {
  await start(page, name);
  const tries = [
    ...words.map((word) => slips[word] ?? word),
    ...words.filter((word) => slips[word]),
  ];
  for (const [place, keys] of tries.entries()) {
    await spell(page, keys);
    await button(page, place + 1 < tries.length ? "Next word" : "See summary").click();
  }
  const link = await box(page, "Result").inputValue();
  return { link, code: (await page.locator("[data-code] code").textContent()) ?? "" };
}

export async function addResults(page: Page, text: string): Promise<void> {
  await box(page, "Results").fill(text);
  await button(page, "Add results").click();
}

export async function saveClass(page: Page, names: string): Promise<void> {
  await box(page, "Class list, a name on each line").fill(names);
  await button(page, "Save class list").click();
}

/** The words that the grid marks wrong, by pupil. */
export const missedBy = (page: Page): Promise<Record<string, string[]>> =>
  page.locator("[data-pupil]").evaluateAll((cells) => {
    const missed = {};
    for (const { dataset } of cells) {
      missed[dataset.pupil] ??= [];
      if (dataset.result !== "right") missed[dataset.pupil].push(dataset.word);
    }
    return missed;
  });

export async function downloadCsv(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await button(page, "Download CSV").click();
  return readFileSync(await (await download).path(), "utf8");
}
