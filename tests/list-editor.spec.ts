import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectUsable, fillStorage, open, stored, test } from "./support";
import { button, expectGame, link, tap } from "./support/hangman";
import { box, draftList, madeUpWords, pick, previewed, said, saveList } from "./support/lists";
import { REPOSITORY } from "./support/server";

test("a dropped file is read, its accents are joined, and typed words can be put back", async ({
  page,
}) => {
  await draftList(page, "comet");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["cafe\u0301\nfene\u0302tre"], "mots.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(page.locator("[data-entry]")).toHaveText(["café", "fenêtre"]);
  await expect(page.getByLabel("Alphabet")).toHaveValue("fr");
  await button(page, "Put back what was here").click();
  await expect(box(page, "Words")).toHaveValue("comet");
  await button(page, "Put back what was here").click();
  await expect(page.locator("[data-entry]")).toHaveText(["café", "fenêtre"]);
});

test("a damaged workbook, a document, a picture or too much is refused, and the words stay", async ({
  page,
}) => {
  await draftList(page, "comet");
  for (const [name, bytes, message] of [
    ["a.xlsx", Buffer.from("PK\x03\x04\0\0xl/workbook.xml"), "save it as CSV"],
    ["a.pdf", Buffer.from("%PDF-1.7\n"), "That is a document"],
    ["a.png", readFileSync(join(REPOSITORY, "assets/icons/icon-192.png")), "That is a picture"],
    ["a.txt", Buffer.alloc(3_000_000, "word\n"), "up to 1 MB"],
  ] as const) {
    await pick(page, name, bytes);
    await expect(said(page, message)).toBeVisible();
    await expect(box(page, "Words")).toHaveValue("comet");
  }
  await pick(page, "long.txt", Buffer.from(madeUpWords(5001)));
  await expect(said(page, "up to 5,000")).toBeVisible();
  await button(page, "Save list").click();
  expect(await stored(page, "lists")).toBeUndefined();
});

test("a list is edited, exported, imported unchanged, deleted and brought back", async ({
  page,
}) => {
  await draftList(page, "orbit", "Space: 4/5");
  await page.getByLabel("Misses allowed").selectOption("9");
  await page.getByLabel("Hear the word").uncheck();
  await saveList(page);
  await link(page, "Edit").click();
  await box(page, "Words").fill('orbit\t=SUM(A1)\nMilky Way\tour "home", far; wide');
  const entries = await previewed(page);
  expect(entries).toHaveLength(2);
  const address = await saveList(page);

  const download = page.waitForEvent("download");
  await button(page, "Export CSV").click();
  expect((await download).suggestedFilename()).toMatch(/^Space.*\.csv$/);
  const csv = readFileSync(await (await download).path());
  expect(csv.toString()).not.toMatch(/,"?=/);

  const before = await stored(page, "lists");
  await button(page, "Delete").click();
  await expect(page.locator(".kept-lists")).toHaveCount(0);
  await button(page, "Undo").click();
  expect(await stored(page, "lists")).toEqual(before);

  await open(page, "#/lists/new");
  await pick(page, "Space.csv", csv);
  await expect.poll(() => previewed(page)).toEqual(entries);
  await expect(box(page, "Name")).toHaveValue("Space: 4/5");
  expect(await saveList(page)).toBe(address);
});

test("a full store says that the list was not saved, and keeps what was typed", async ({
  page,
}) => {
  await draftList(page, "comet\norbit");
  await fillStorage(page);
  await button(page, "Save list").click();
  await expect(said(page, /not saved/i)).toBeVisible();
  await expect(box(page, "Words")).toHaveValue("comet\norbit");
});

test("what was typed is still there after leaving the editor or reloading", async ({ page }) => {
  await draftList(page, "comet\norbit", "Space");
  await link(page, "Lists").click();
  await link(page, "New list").click();
  await expect(box(page, "Words")).toHaveValue("comet\norbit");
  await page.reload();
  await expect(box(page, "Name")).toHaveValue("Space");
  await saveList(page);
  await open(page, "#/lists/new");
  await expect(box(page, "Words")).toHaveValue("");
});

test("the editor, a saved list and the index are usable in every look", async ({ page }) => {
  await draftList(page, "Week 4:\norbit - a path\nR2D2\ncomet");
  await expectUsable(page);
  await saveList(page);
  await expectUsable(page);
  await link(page, "Lists").click();
  await expectUsable(page);
});

test("an unsaved edit is kept until it is discarded, and a saved one mends the word in play", async ({
  page,
}) => {
  await draftList(page, "freind");
  await saveList(page);
  await page.getByRole("link", { name: /^Play/ }).click();
  await tap(page, "F");
  await page.goBack();
  await link(page, "Edit").click();
  await box(page, "Words").fill("friends");
  await page.reload();
  await expect(box(page, "Words")).toHaveValue("friends");
  await button(page, "Discard it").click();
  await expect(box(page, "Words")).toHaveValue(/^freind\s*$/);
  await button(page, "Undo").click();
  await expect(box(page, "Words")).toHaveValue("friends");
  await button(page, "Save list").click();
  await expect(page.getByRole("dialog")).toContainText("no longer in the list");
  await button(page, "Yes, save").click();
  await page.getByRole("link", { name: /^Play/ }).click();
  await expectGame(page, { pattern: "_______" });
});

test("a draft keeps its file and every choice, and holds back an update", async ({ page }) => {
  await draftList(page, "typed");
  await pick(page, "Mots.csv", Buffer.from("chat,caf\xe9\nchien,th\xe9", "latin1"));
  await page.getByLabel("Separator").selectOption("commas");
  await page.getByLabel("Word column").selectOption("1");
  await page.getByLabel("Use row 2").uncheck();
  await page.getByLabel("Alphabet").selectOption("es");
  await page.getByLabel("Misses allowed").selectOption("10");
  for (const name of ["Accents count", "In order", "Balloons", "in team games"]) {
    await page.getByLabel(name).check();
  }
  const fields = () =>
    page
      .locator("form :is(input, select, textarea)")
      .evaluateAll((all: HTMLInputElement[]) => all.map(({ value, checked }) => [value, checked]));
  const before = await fields();
  await expect(page.locator("html")).toHaveAttribute("data-playing");
  await link(page, "Lists").click();
  await expect(page.locator("html")).not.toHaveAttribute("data-playing");
  await page.goBack();
  await expect.poll(fields).toEqual(before);
  await page.reload();
  await expect.poll(fields).toEqual(before);
  await page.getByLabel("Encoding").selectOption("windows-1251");
  await expect(box(page, "Words")).toHaveValue(/cafй/);
  await button(page, "Put back what was here").click();
  await expect(box(page, "Words")).toHaveValue("typed");
});

test("a draft of the first release is resumed", async ({ page }) => {
  await open(page, "#/lists");
  await page.evaluate(() => sessionStorage.setItem("hangman:draft:words", "comet"));
  await link(page, "New list").click();
  await expect(box(page, "Words")).toHaveValue("comet");
});

test("saving asks about another tab's edit or deletion", async ({ page, context }) => {
  type Kept = { list: { name: string; entries: { word: string }[] } };
  const kept = async () =>
    (await stored<Kept[]>(page, "lists"))?.map(
      ({ list }) => `${list.name}: ${list.entries.map(({ word }) => word)}`,
    );
  await draftList(page, "cat", "Pets");
  await saveList(page);
  const home = new URL(page.url()).hash;
  const other = await context.newPage();
  const editBoth = async (here: string, there: string) => {
    for (const [tab, words] of [
      [page, here],
      [other, there],
    ] as const) {
      await open(tab, `${home}/edit`);
      await box(tab, "Words").fill(words);
    }
    await saveList(other);
    await page.reload();
    await button(page, "Save list").click();
    await expect(page.getByRole("alert")).toContainText("changed in another tab");
  };
  await editBoth("cat\ndog", "cat\nhen");
  await button(page, "Keep both").click();
  await expect.poll(kept).toEqual(["Pets: cat,hen", "Pets (copy): cat,dog"]);
  await editBoth("owl", "fox");
  await button(page, "Replace it").click();
  await expect.poll(kept).toEqual(["Pets: owl", "Pets (copy): cat,dog"]);

  await link(page, "Edit").click();
  await box(page, "Words").fill("yak");
  await button(other, "Delete").click();
  await expect.poll(kept).toHaveLength(1);
  await page.reload();
  await button(page, "Save list").click();
  await button(page, "Bring it back").click();
  await expect.poll(kept).toContain("Pets: yak");
});

test("an error goes with its cause, and Arabic runs from the right", async ({ page }) => {
  await draftList(page, "cat - قطة صغيرة", "x".repeat(81));
  await button(page, "Save list").click();
  await expect(said(page, "name is too long")).toBeVisible();
  await expect(box(page, "Name")).toBeFocused();
  await box(page, "Name").fill("حيوانات");
  await expect(said(page, "1 word to save")).toBeVisible();
  await expect(box(page, "Name")).toHaveCSS("direction", "rtl");
  await expect(page.locator("[data-entry] td").last()).toHaveCSS("direction", "rtl");
  await pick(page, "a.pdf", Buffer.from("%PDF-1.7\n"));
  await expect(said(page, "That is a document")).toBeVisible();
  await box(page, "Words").fill("dog");
  await expect(said(page, "That is a document")).toHaveCount(0);
});
