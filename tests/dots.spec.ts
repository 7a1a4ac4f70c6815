import { readFileSync } from "node:fs";
import { expect, expectAccessible, open, ready, seed, stored, test } from "./support";
import {
  board,
  cells,
  column,
  count,
  grid,
  openBoard,
  pick,
  playDot,
  status,
  tapCell,
  tick,
} from "./support/dots";
import { button } from "./support/hangman";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const spokenOdds = (page) => page.locator("[aria-live]#dots-column-odds");

test("a full game by tapping, from the first drop until no dot fits", async ({ page }) => {
  await openBoard(page, "   \n ^ \n   ");
  const turns: [number, string][] = [
    [1, "   \n ^ \nO  "],
    [3, "   \n ^ \nO O"],
    [1, "   \n ^ \nOOO"],
    [1, "   \nO^ \nOOO"],
    [2, "   \nO^O\nOOO"],
    [2, " O \nO^O\nOOO"],
    [1, "OO \nO^O\nOOO"],
    [3, "OOO\nO^O\nOOO"],
  ];
  for (const [number, expected] of turns) {
    await expect(status(page)).not.toContainText("full");
    await column(page, number).tap();
    await expect(board(page)).toHaveAttribute("data-board", expected);
    await expect(board(page)).not.toHaveAttribute("data-falling");
  }
  await expect(status(page)).toHaveText("The dot rests in column 3, row 1. The board is full.");
  await column(page, 2).tap();
  await expect(status(page)).toHaveText("Column 2 is blocked. The board is full.");
  await button(page, "Clear the dots").tap();
  await expect(board(page)).toHaveAttribute("data-board", "   \n ^ \n   ");
});

test("step by step, a dot wraps round the edge and takes a last step to stop", async ({ page }) => {
  await openBoard(page, "   \n^^ ");
  await tick(page, "Step by step");
  await button(page, "Step").click();
  await expect(status(page)).toContainText("No dot is falling");
  await tapCell(page, 0, 1, 3);
  await expect(board(page)).toHaveAttribute("data-falling", "0,0");
  await column(page, 2).click();
  await expect(status(page)).toContainText("still falling");
  await expect(board(page)).toHaveAttribute("data-board", "O  \n^^ ");
  await button(page, "Step").click();
  await expect(board(page)).toHaveAttribute("data-falling", "2,1");
  await button(page, "Step").click();
  await expect(board(page)).not.toHaveAttribute("data-falling");
  await expect(status(page)).toHaveText("The dot rests in column 3, row 2.");
});

test("the keyboard picks a column, hears its odds and drops a dot", async ({ page }) => {
  await openBoard(page, "    ^\n  ^  \n ^ ^ \n     ");
  await column(page, 1).focus();
  await page.keyboard.press("ArrowLeft");
  await expect(spokenOdds(page)).toHaveText("Column 5 is blocked.");
  for (const key of ["Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(column(page, 3)).toBeFocused();
  await expect(spokenOdds(page)).toHaveText(
    "From column 3: 50% in column 3, row 4; 25% in column 1, row 4; 25% in column 5, row 4.",
  );
  await expect(board(page).locator("text")).toHaveText(["25%", "50%", "25%"]);
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("row 4");
  await page.keyboard.press("Tab");
  await expect(button(page, "Step")).toBeFocused();
  await column(page, 2).hover();
  await expect(page.getByText("From column 2:")).toBeVisible();
});

test("Tab and Enter alone drop a dot, and its landing is all that is said", async ({ page }) => {
  await open(page, "#/dots");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  for (const key of ["Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  await expect(spokenOdds(page)).toHaveText(/^From column 1: /);
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText(/^The dot rests in column \d, row 10\.$/);
  await expect(column(page, 1)).toBeFocused();
  await expect(spokenOdds(page)).toHaveText("");
});

test("the odds are readable and apart, on a phone and on a wide board", async ({ page }) => {
  const offset = (y: number) => ["  ", "^ ", "  ", " ^"][y % 4].repeat(30);
  const wide = Array.from({ length: 40 }, (_, y) => offset(y)).join("\n");
  await open(page, "#/dots");
  await page.getByRole("combobox", { name: "Board" }).selectOption({ label: "Pyramid" });
  for (const aimed of [6, 31]) {
    await column(page, aimed).focus();
    await expect.poll(() => board(page).locator("text").count()).toBeGreaterThan(4);
    const faults = await board(page).evaluate((drawing) => {
      const texts = [...drawing.querySelectorAll("text")];
      const edge = drawing.getBoundingClientRect();
      return texts.filter((text) => {
        const { left, right, top, bottom } = text.getBoundingClientRect();
        const touches = (other: Element) => {
          const box = other.getBoundingClientRect();
          return left < box.right && box.left < right && top < box.bottom && box.top < bottom;
        };
        const size = Number.parseFloat(getComputedStyle(text).fontSize);
        return (
          size * (text.getScreenCTM()?.a ?? 0) < 12 ||
          left < edge.left ||
          right > edge.right ||
          texts.some((other) => other !== text && touches(other))
        );
      }).length;
    });
    expect(faults).toBe(0);
    await openBoard(page, wide);
  }
});

test("filling ends with a full board whose pins have not moved", async ({ page }) => {
  await open(page, "#/dots");
  const empty = await cells(page);
  await page.getByRole("slider", { name: "Speed" }).fill("4");
  await button(page, "Fill the board").click();
  await expect(status(page)).toContainText("The board is full");
  const full = await cells(page);
  expect(full).toMatch(/^O{9}\n/);
  expect(full.replaceAll("O", " ")).toBe(empty);
  await tick(page, "Show as text");
  const framed = full.replace(/^|$/gm, "|");
  expect(await page.locator("pre").textContent()).toBe(`${framed}\n${"-".repeat(11)}\n`);
});

test("a fill can be stopped, or left for another screen", async ({ page }) => {
  await openBoard(page, grid(60, 60));
  await button(page, "Fill the board").click();
  await button(page, "Stop filling").click();
  await expect(board(page)).not.toHaveAttribute("data-falling");
  await button(page, "Fill the board").click();
  for (const name of ["Menu", "More", "Dots"]) await page.getByRole("link", { name }).click();
  await button(page, "Clear the dots").click();
  await playDot(page, 1);
  expect(count(await cells(page), "O")).toBe(1);
});

test("a challenge ends, and its best result is kept", async ({ page }) => {
  await open(page, "#/dots");
  await page.getByRole("slider", { name: "Speed" }).fill("4");
  await tick(page, "Challenge");
  await expect(page.getByRole("img", { name: "0 of 3 targets hit, 6 dots left." })).toBeVisible();
  let dots = 0;
  while (!/Out of dots|every target/.test(await status(page).innerText())) {
    await playDot(page, 1);
    dots += 1;
  }
  const floor = (await cells(page)).split("\n")[9];
  const hits = [0, 1, 5].filter((x) => floor[x] === "O").length;
  expect(dots === 6 || hits === 3).toBe(true);
  await column(page, 1).click();
  await expect(status(page)).toContainText("challenge is over");
  await page.reload();
  await expect(page.getByText(`Your best: ${hits} of 3 targets with ${dots} dots.`)).toBeVisible();
});

test("a bad file gets its line and cause, and the board stays", async ({ page }) => {
  await openBoard(page, " ^ \n   ");
  for (const [text, cause] of [
    ["", "no rows"],
    ["   \n x ", "Line 2 has the character “x” in column 2"],
    ["\t^", "Line 1 has a tab"],
    [grid(201, 2), "line 1 is too long"],
    [grid(2, 201), "line 201 is a row too many"],
    [grid(2000, 2000), "Boards go up to 200×200"],
    ["^ ^\n ^\n\n", "line 2 has 2 characters, but line 1 has 3"],
  ]) {
    await pick(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("alert")).toBeInViewport();
    expect(await cells(page)).toBe(" ^ \n   ");
  }
  await button(page, "Pad the short rows").click();
  await expect(board(page)).toHaveAttribute("data-board", "^ ^\n ^ \n   ");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a file is saved without its dots, and can be kept and deleted", async ({ page }) => {
  await open(page, "#/dots");
  await pick(page, "\uFEFF ^\r\nO \r\n", "<b>Maze.txt");
  await expect(board(page)).toHaveAttribute("data-board", " ^\nO ");
  const download = page.waitForEvent("download");
  await button(page, "Save as file").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(" ^\n  \n");
  await button(page, "Keep board").click();
  await expect(status(page)).toHaveText("<b>Maze is saved with your boards.");
  await button(page, "Delete board").click();
  await button(page, "Delete").click();
  await expect(status(page)).toHaveText("<b>Maze is deleted.");
  expect(await stored(page, "boards")).toEqual({ boards: [], best: [] });
});

test("the smallest and the largest boards play", async ({ page }) => {
  for (const [width, height] of [
    [1, 1],
    [1, 5],
    [5, 1],
    [200, 200],
  ]) {
    await openBoard(page, grid(width, height));
    await playDot(page, width);
    await expect(status(page)).toContainText(`column ${width}, row ${height}.`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});

test("a board made by finger and keyboard is kept, and can be changed", async ({ page }) => {
  await open(page, "#/dots");
  await button(page, "New board").click();
  await page.getByLabel("Width").fill("201");
  await expect(status(page)).toContainText("from 1 to 200");
  await page.getByLabel("Width").fill("4");
  await page.getByLabel("Height").fill("3");
  for (const x of [0, 0, 3]) await tapCell(page, x, 1, 4);
  await button(page, "Pin in column 4, row 2").focus();
  for (const key of ["ArrowDown", "ArrowDown", "Home", "Space"]) await page.keyboard.press(key);
  await expect(button(page, "Pin in column 1, row 3")).toBeFocused();
  await expect(button(page, "Pin in column 1, row 3")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Width").fill("1");
  await page.getByLabel("Width").fill("4");
  await page.getByLabel("Name").fill("Maze");
  await button(page, "Save and play").click();
  await expect(board(page)).toHaveAttribute("data-board", "    \n   ^\n^   ");

  await page.reload();
  await ready(page);
  await page.getByRole("combobox", { name: "Board" }).selectOption({ label: "Maze" });
  await button(page, "Edit board").click();
  await page.getByLabel("Or type it").fill("^\n ^");
  await page.getByLabel("Or type it").blur();
  await button(page, "Cancel").click();
  await button(page, "Keep editing").click();
  await button(page, "Save and play").click();
  expect(await stored(page, "boards")).toMatchObject({
    boards: [{ name: "Maze", rows: "^ \n ^" }],
  });
});

test("a taken name or a full store is explained, and the pins stay", async ({ page }) => {
  await seed(page, "boards", { boards: [{ name: "Maze", rows: "^" }], best: [] });
  await open(page, "#/dots");
  await button(page, "Edit board").click();
  await page.getByLabel("Name").fill("Maze");
  await button(page, "Save and play").click();
  await expect(status(page)).toContainText("already have a board with that name");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.getByLabel("Name").fill("Other");
  await button(page, "Save and play").click();
  await expect(status(page)).toContainText("not saved");
  await expect(page.getByLabel("Or type it")).toHaveValue(/\^/);
});

test("the board and the main controls fit a phone", async ({ page }) => {
  await open(page, "#/dots");
  for (const label of ["Orchard", "Pyramid", "Hourglass", "Carousel"]) {
    await page.getByRole("combobox", { name: "Board" }).selectOption({ label });
    for (const part of [
      board(page),
      column(page, 9),
      button(page, "Step"),
      page.getByRole("slider"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

for (const look of ["light", "dark", "retro"]) {
  test(`axe finds nothing in the ${look} look`, async ({ page }) => {
    await seed(page, "settings", { look });
    await open(page, "#/dots");
    await tick(page, "Challenge");
    await tick(page, "Show as text");
    await playDot(page, 2);
    await pick(page, "^ \n^");
    await expect(page.getByRole("alert")).toBeVisible();
    await expectAccessible(page);
    await openBoard(page, grid(30, 30));
    await expectAccessible(page);
    await button(page, "Edit board").click();
    await tick(page, "Zoom in");
    await expectAccessible(page);
  });
}

test("the editor saves nothing while its text is invalid, and asks before it is left", async ({
  page,
}) => {
  await open(page, "#/dots");
  await button(page, "Edit board").click();
  await page.getByLabel("Or type it").fill("^x^");
  await button(page, "Save and play").click();
  await expect(status(page)).toContainText("“x”");
  await expect(page.getByLabel("Or type it")).toHaveValue("^x^");
  expect(await stored(page, "boards")).toBeUndefined();
  await page.getByRole("link", { name: "Dots" }).click();
  await button(page, "Discard").click();
  await expect(column(page, 1)).toBeVisible();
});
