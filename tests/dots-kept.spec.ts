// Nothing in Dots is lost to a reload, Back, a slip or a second tab.
import type { Page } from "@playwright/test";
import { expect, open, ready, seed, seedText, stored, test } from "./support";
import {
  board,
  cells,
  column,
  grid,
  openBoard,
  pick,
  playDot,
  status,
  tapCell,
  tick,
} from "./support/dots";
import { button } from "./support/hangman";

const typed = (page: Page) => page.getByLabel("Or type it");
const picker = (page: Page) => page.getByRole("combobox", { name: "Board" });
const holdsUpdate = (page: Page) => page.locator("html[data-playing]");
const shelf = (rows: string) => ({ boards: [{ name: "Maze", rows }], best: [] });

async function reload(page: Page): Promise<void> {
  await page.reload();
  await ready(page);
}

async function secondTab(page: Page): Promise<Page> {
  const other = await page.context().newPage();
  await open(other, "#/dots");
  return other;
}

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test("a file's board, its dots and a falling one outlast a reload and Back", async ({ page }) => {
  await open(page);
  await openBoard(page, "   \n ^ \n   ");
  await expect(holdsUpdate(page)).toHaveCount(0);
  await playDot(page, 1);
  await expect(holdsUpdate(page)).toHaveCount(1);
  await tick(page, "Step by step");
  await column(page, 3).click();
  await reload(page);
  await expect(board(page)).toHaveAttribute("data-board", "  O\n ^ \nO  ");
  await expect(picker(page)).toHaveValue("file:test");
  await button(page, "Step").click();
  await page.goBack();
  await expect(holdsUpdate(page)).toHaveCount(0);
  await page.goForward();
  await expect(board(page)).toHaveAttribute("data-falling", "2,1");
});

test("a challenge goes on after a reload, and a dot in mid-air lands", async ({ page }) => {
  await open(page, "#/dots");
  await tick(page, "Challenge");
  await column(page, 4).click();
  await reload(page);
  await expect(status(page)).toContainText("5 dots left");
  await expect(page.getByRole("checkbox", { name: "Challenge" })).toBeChecked();
});

test("a fill is stored before and after it, and when it is left", async ({ page }) => {
  await openBoard(page, grid(12, 12));
  await page.getByRole("slider", { name: "Speed" }).fill("4");
  await expect.poll(() => stored(page, "p0:table")).toMatchObject({ speed: 4 });
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      document.body.dataset.writes = `${Number(document.body.dataset.writes ?? 0) + 1}`;
      setItem.call(this, key, text);
    };
  });
  await button(page, "Fill the board").click();
  await expect(status(page)).toContainText("full");
  await expect(page.locator("body")).toHaveAttribute("data-writes", "1");

  await pick(page, grid(60, 60));
  await expect(column(page, 60)).toBeAttached();
  await button(page, "Fill the board").click();
  await expect.poll(() => cells(page)).toMatch(/O.*O/s);
  for (const name of ["Menu", "More", "Dots"]) await page.getByRole("link", { name }).click();
  expect(await cells(page)).toMatch(/O.*O/s);
});

test("Undo brings back dots that were cleared or swapped away", async ({ page }) => {
  await openBoard(page, "O \n ^");
  for (const slip of [
    () => button(page, "Clear the dots").click(),
    () => pick(page, "^", "other.txt"),
    async () => {
      for (const label of ["Pyramid", "Carousel"]) await picker(page).selectOption({ label });
      await reload(page);
    },
  ]) {
    await slip();
    await button(page, "Undo").click();
    await expect(board(page)).toHaveAttribute("data-board", "O \n ^");
    await expect(picker(page)).toBeFocused();
  }
});

test("a drawing outlasts a reload and Back, and every tool can be undone", async ({ page }) => {
  await open(page, "#/more");
  await open(page, "#/dots");
  await button(page, "New board").click();
  await expect(holdsUpdate(page)).toHaveCount(1);
  await page.getByLabel("Width").fill("3");
  await page.getByLabel("Height").fill("2");
  await page.getByLabel("Name").fill("Maze");
  await typed(page).fill("   \n  ^");
  await page.goBack();
  await page.getByRole("link", { name: "Dots" }).click();
  await expect(typed(page)).toHaveValue("   \n  ^");
  await button(page, "No pins").click();
  await page.getByLabel("Width").fill("1");
  await typed(page).fill("^x");
  await reload(page);
  await expect(page.getByLabel("Name")).toHaveValue("Maze");
  await expect(typed(page)).toHaveValue("^x");
  for (const before of [" \n ", "   \n   ", "   \n  ^"]) {
    await button(page, "Undo").click();
    await expect(typed(page)).toHaveValue(before);
  }
  await button(page, "Cancel").click();
  await button(page, "Discard").click();
  await reload(page);
  await expect(board(page)).toBeVisible();
});

test("the editor's complaints go once they are mended", async ({ page }) => {
  await open(page, "#/dots");
  await button(page, "New board").click();
  await page.getByLabel("Name").fill("");
  await page.getByLabel("Name").press("Enter");
  await expect(status(page)).toHaveText("Give the board a name.");
  await page.getByLabel("Name").fill("M");
  await expect(status(page)).toHaveText("");
});

test("two tabs share the table and the drawing, and say what the other did", async ({ page }) => {
  await openBoard(page, "  \n  ");
  const other = await secondTab(page);
  await playDot(other, 2);
  await expect(board(page)).toHaveAttribute("data-board", "  \n O");
  await expect(status(page)).toContainText("another tab");

  await button(page, "Edit board").click();
  await tapCell(page, 0, 0, 2);
  await button(other, "New board").click();
  await button(other, "Cancel").click();
  await button(other, "Go on with your drawing").click();
  await tapCell(other, 1, 1, 2);
  await expect(typed(page)).toHaveValue("^ \n ^");
  await typed(other).focus();
  await button(page, "Save and play").click();
  await expect(board(other)).toHaveAttribute("data-board", "^ \n ^");
  await expect(status(other)).toContainText("another tab");
});

test("a board that was changed elsewhere is neither deleted nor saved over", async ({ page }) => {
  await seed(page, "boards", shelf("  "));
  await open(page, "#/dots");
  await picker(page).selectOption({ label: "Maze" });
  await button(page, "Delete board").click();
  await seed(page, "boards", shelf("^ "));
  await button(page, "Delete").click();
  await expect(status(page)).toContainText("was not deleted");
  await expect(board(page)).toHaveAttribute("data-board", "^ ");

  await button(page, "Edit board").click();
  await tapCell(page, 1, 0, 2);
  await seed(page, "boards", shelf(" ^"));
  await button(page, "Save and play").click();
  await expect(status(page)).toContainText("saved beside it as Maze (2)");
  expect(await stored(page, "boards")).toMatchObject({ boards: [{ rows: " ^" }, { rows: "^^" }] });
});

test("a damaged table or drawing is set aside, and Dots still plays", async ({ page }) => {
  const impossible = { source: { file: "a" }, rows: " ", falling: { x: 7, y: 7 } };
  await seed(page, "p0:table", { board: impossible, speed: 9, stepwise: false, zoomed: false }, 2);
  await seedText(page, "drawing", "{");
  await open(page, "#/dots");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(picker(page)).toHaveValue("example:Orchard");
});
