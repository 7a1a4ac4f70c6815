// Any list as a table: its controls, its ticks, and the files that it comes from.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, expectUsable, open, test } from "./support";
import { button } from "./support/hangman";
import { box, draftList, madeUpWords, pick, previewed, said, saveList } from "./support/lists";
import { REPOSITORY } from "./support/server";

const fixture = (path: string) => readFileSync(join(REPOSITORY, "core/tests/fixtures", path));
const expected = (folder: string) =>
  Object.entries<never>(JSON.parse(fixture(`${folder}/expected.json`).toString()));
const words = async (page: Page) => (await previewed(page)).map(([word]) => word).join("|");

/** A zip file of one part, which says that it is a workbook. It has no checksum. */
function zipped(content: Buffer): Buffer {
  const [name, packed] = [Buffer.from("xl/workbook.xml"), deflateRawSync(content)];
  const numbers = (...all: number[]) => Buffer.from(Uint32Array.from(all).buffer);
  const about = Buffer.concat([
    Buffer.from([20, 0, 0, 0, 8, 0, 0, 0, 33, 0]),
    numbers(0, packed.length, content.length, name.length),
  ]);
  const part = Buffer.concat([numbers(0x04034b50), about, name, packed]);
  const start = Buffer.from([0x50, 0x4b, 1, 2, 20, 0]);
  const listing = Buffer.concat([start, about, Buffer.alloc(14), name]);
  const end = numbers(0x06054b50, 0, 0x10001, listing.length, part.length);
  return Buffer.concat([part, listing, end, Buffer.alloc(2)]);
}

test("each plain sample previews as expected, with what was left out", async ({ page }) => {
  await open(page, "#/lists/new");
  for (const [file, { entries, name, reported = [] }] of expected("word-lists")) {
    await pick(page, file, fixture(`word-lists/${file}`));
    await expect.poll(() => previewed(page), file).toEqual(entries);
    if (name) await expect(box(page, "Name")).toHaveValue(name);
    const patterns = reported.map((row: string) => new RegExp(row.replace(": ", ": .*"), "i"));
    await expect(page.locator("[data-left-out]")).toHaveText(patterns);
  }
});

test("each hard sample previews as its maker meant, with no control set", async ({ page }) => {
  await open(page, "#/lists/new");
  for (const [file, entries] of expected("hard-lists")) {
    await pick(page, file, fixture(`hard-lists/${file}`));
    await expect.poll(() => previewed(page), file).toEqual(entries);
  }
});

test("the columns and the separator can be chosen, and a bad choice is explained", async ({
  page,
}) => {
  await draftList(page, "Country,Capital,Continent\nPeru,Lima,America\nMali,Bamako,Africa");
  await expect(page.getByRole("columnheader")).toHaveText([
    "Use",
    "Word Country",
    "Clue Capital",
    "Not used Continent",
  ]);
  await page.getByLabel("Word column").selectOption({ label: "2: Capital" });
  await expect
    .poll(() => previewed(page))
    .toEqual([
      ["Lima", "Peru"],
      ["Bamako", "Mali"],
    ]);
  await page.getByLabel("Clue column").selectOption({ label: "No clues" });
  await expect
    .poll(() => previewed(page))
    .toEqual([
      ["Lima", ""],
      ["Bamako", ""],
    ]);
  await expectUsable(page);

  await box(page, "Words").fill("cat is a pet!hen is a bird");
  await page.getByLabel("Separator").selectOption({ label: "Something else…" });
  await box(page, "Between columns").pressSequentially(" is \n");
  await box(page, "Between rows").pressSequentially("!");
  await expect
    .poll(() => previewed(page))
    .toEqual([
      ["cat", "a pet"],
      ["hen", "a bird"],
    ]);
  await page.getByLabel("Alphabet").selectOption("ru");
  await expect(page.locator("[data-left-out]").last()).toContainText(
    "Item 2: has “h”, which is not in the Russian alphabet",
  );

  await box(page, "Words").fill("");
  await box(page, "Words").fill('[{"word": "cat"');
  await expect(said(page, "starts like JSON")).toBeVisible();
});

test("odd rows are marked, and ticks overrule them through a reload", async ({ page }) => {
  await draftList(page, "Pets:\ncat - sits on\nthe mat\ndog\nhen - clucks\nfox - hides");
  await expect(said(page, "4 words to save. 2 rows to check.")).toBeVisible();
  await expect(page.locator("tbody tr").nth(2)).toContainText("Line 3: joined to the row above");
  await expect(page.locator('[data-entry="dog"]')).toContainText("has no clue");
  await expectUsable(page);

  const cat = page.locator('[data-entry="cat"]');
  await page.getByLabel("Use row 3").dblclick();
  await expect(cat).toHaveAttribute("data-clue", "sits on the mat");
  await page.getByLabel("Part of the row above").press("Space");
  await expect(cat).toHaveAttribute("data-clue", "sits on");
  await page.keyboard.press("Space");
  await expect(cat).toHaveAttribute("data-clue", "sits on the mat");

  await page.getByLabel("Use row 3").press("Space");
  await expect.poll(() => words(page)).toBe("cat|the mat|dog|hen|fox");
  await expect(page.getByLabel("Use row 3")).toBeFocused();
  await page.getByLabel("Use row 4").uncheck();
  await page.reload();
  await expect.poll(() => words(page)).toBe("cat|the mat|hen|fox");
  await saveList(page);
  await expect(page.locator(".facts")).toContainText("4 words");
});

test("a long table can be skipped, or narrowed to its rows with a remark", async ({ page }) => {
  await draftList(page, `${madeUpWords(300)}\nR2D2 - a robot`);
  await expect(page.locator("[data-entry]")).toHaveCount(300);
  await page.getByLabel("Use row 200", { exact: true }).uncheck();
  await expect(page.getByLabel("Use row 200", { exact: true })).toBeInViewport();
  await page.getByLabel("Show only the rows with a remark").check();
  await expect(page.locator("tbody tr")).toHaveText([
    /Line 200: you left it out/,
    /Line 301: has digits/,
  ]);
  await button(page, "Skip the table").press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Shuffled")).toBeFocused();
});

test("Chinese words get one message, and can become the clues", async ({ page }) => {
  await draftList(page, "水獭\totter\n獾\tbadger");
  await expect(page.getByRole("alert")).toContainText("doesn’t suit letter keys");
  await expect(page.locator(".remark")).toHaveCount(0);
  await button(page, "Use this column as the clues").click();
  await expect
    .poll(() => previewed(page))
    .toEqual([
      ["otter", "水獭"],
      ["badger", "獾"],
    ]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("each reader is fetched only for its kind of file, and again after a failure", async ({
  page,
  host,
  allowProblems,
}) => {
  allowProblems(/Failed to load resource/);
  const readers = () =>
    host.sent.flatMap(({ file }) => file.match(/(encodings|workbooks)\.wasm/)?.[1] ?? []);
  await draftList(page, "comet");
  await page.waitForLoadState("networkidle");
  expect(readers()).toEqual([]);

  await page.route("**/encodings.wasm", (route) => route.abort(), { times: 1 });
  await pick(page, "a.txt", Buffer.from("cat"));
  await expect(said(page, "could not be loaded")).toBeVisible();
  await expect(box(page, "Words")).toHaveValue("comet");
  await pick(page, "a.txt", Buffer.from("cat"));
  await expect.poll(() => words(page)).toBe("cat");
  expect(readers()).toEqual(["encodings"]);
  await pick(page, "a.ods", fixture("workbooks/libreoffice.ods"));
  await expect(page.getByLabel("Sheet")).toBeVisible();
  expect(readers()).toEqual(["encodings", "workbooks"]);
});

for (const file of ["libreoffice.ods", "openpyxl.xlsx"]) {
  test(`${file} opens at its first filled sheet, and another can be chosen after a reload`, async ({
    page,
  }) => {
    await open(page, "#/lists/new");
    await pick(page, file, fixture(`workbooks/${file}`));
    await expect.poll(() => words(page)).toBe("cat|heron|owl|żółw");
    await page.reload();
    await page.getByLabel("Sheet").selectOption({ label: "עברית" });
    await expect.poll(() => words(page)).toBe("שלום|חתול");
  });
}

test("a workbook that inflates past the limit, or has a password, is refused", async ({ page }) => {
  await draftList(page, "comet");
  await pick(page, "a.xlsx", zipped(Buffer.alloc(100 << 20, " ")));
  await expect(said(page, "unpacks to more than 32 MB")).toBeVisible();
  await pick(page, "b.xlsx", fixture("workbooks/password.xlsx"));
  await expect(said(page, "protected by a password")).toBeVisible();
  await expect(box(page, "Words")).toHaveValue("comet");
});
