import type { Page } from "@playwright/test";
import { expect, expectUsable, test } from "./support";
import { button, link } from "./support/hangman";
import { setHomework } from "./support/homework";
import { scan } from "./support/qr";

const WORDS = `accident believe calendar decide earth famous grammar heart island knowledge library
  minute natural often peculiar quarter regular special thought weight`.split(/\s+/);

async function print(page: Page, words: string[], sheet: string): Promise<string> {
  const { address } = await setHomework(page, words);
  await link(page, "Print").click();
  await page.getByRole("radio", { name: sheet }).check();
  return address;
}

const gridOf = (page: Page): Promise<string[]> =>
  page.locator(".sheet:not(.answers) .search tr").allTextContents();

/** How often `word` can be read in `rows`, in all eight directions. */
function timesIn(rows: string[], word: string): number {
  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((along) => [down, along]));
  const starts = rows.flatMap((row, y) => [...row].map((_, x) => [y, x]));
  const reads = ([y, x], [down, along]) =>
    [...word].every((letter, place) => rows[y + down * place]?.[x + along * place] === letter);
  return starts.flatMap((start) => steps.filter((step) => reads(start, step))).length;
}

for (const [sheet, pages] of [
  ["Look, cover, write, check", 1],
  ["Missing letters", 2],
  ["Word search", 2],
  ["Homework slips", 1],
] as const) {
  test(`${sheet} takes ${pages} of A4 or Letter for 20 words`, async ({ page }) => {
    await print(page, WORDS, sheet);
    await expect(page.locator(".sheet")).toHaveCount(pages);
    await expectUsable(page);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(pages);
    }
  });
}

test("a word search has each word once, and stays until another is asked for", async ({ page }) => {
  await print(page, WORDS, "Word search");
  await expect(page.locator(".answers .search path")).toHaveCount(20);
  const first = await gridOf(page);
  expect(WORDS.map((word) => timesIn(first, word.toUpperCase()))).toEqual(Array(20).fill(1));
  await page.reload();
  await expect.poll(() => gridOf(page)).toEqual(first);
  await button(page, "Make another").click();
  await expect.poll(() => gridOf(page)).not.toEqual(first);
  await page.getByLabel("With the answer key").uncheck();
  await expect(page.locator(".answers")).toHaveCount(0);
});

test("a Hebrew list's sheets run from the right", async ({ page }) => {
  await print(page, ["שלום", "ספר", "מחברת"], "Missing letters");
  await expect(page.locator(".pieces").first()).toHaveCSS("direction", "rtl");
  await page.getByRole("radio", { name: "Word search" }).check();
  await expect(page.locator(".search table").first()).toHaveCSS("direction", "rtl");
  expect((await gridOf(page)).join("")).toMatch(/^\p{Script=Hebrew}+$/u);
});

test("a slip's QR code is the homework's link", async ({ page }) => {
  const address = await print(page, WORDS, "Homework slips");
  await expect(page.locator(".slip")).toHaveCount(8);
  expect(await scan(page, 400, page.locator(".slip .qr").first())).toBe(address);
});
