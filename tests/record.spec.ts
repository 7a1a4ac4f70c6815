import type { Page } from "@playwright/test";
import {
  everything,
  expect,
  expectUsable,
  open,
  ready,
  seed,
  seedText,
  stored,
  test,
} from "./support";
import {
  button,
  expectGame,
  game,
  giveUp,
  playWord,
  secret,
  status,
  tap,
  win,
} from "./support/hangman";
import { enterName, expectFigures, fixture } from "./support/record";

/** Opens a free game on a known word, under an id of its own so that it counts. */
async function deal(page: Page, id: number, word: string, about = {}): Promise<void> {
  await playWord(page, word, about);
  await seed(page, "p0:game", { ...(await stored<object>(page, "p0:game")), id });
  await page.reload();
  await ready(page);
}

const row = (page: Page, table: string, name: string) =>
  page.getByRole("table", { name: table }).getByRole("row", { name }).getByRole("cell");

test("the statistics follow the games, and lost words can be practised", async ({ page }) => {
  await open(page, "#/stats");
  await expect(page.getByText("No games yet")).toBeVisible();
  await expectUsable(page);

  await deal(page, 1, "otter", { category: "animals", level: "hard" });
  await tap(page, "ZQ");
  await win(page, "otter");
  await deal(page, 2, "fjord");
  await win(page, "fjord");
  await deal(page, 3, "zebra", { category: "animals", level: "easy", clue: "It has stripes" });
  await tap(page, "XY");
  await giveUp(page);

  await open(page, "#/stats");
  await expectFigures(page, {
    Score: 30 + 4 * 2,
    Games: 3,
    "Win rate": "67%",
    "Current streak": 0,
    "Best streak": 2,
    "Misses per game": "1.3",
  });
  await expect(row(page, "Games by misses", "2 misses")).toHaveText("1");
  await expect(row(page, "Wins by level", "Easy")).toHaveText("0 of 1");
  await expect(row(page, "Wins by category", "Animals")).toHaveText("1 of 2");
  await expect(page.getByRole("img", { name: "won, won, lost" })).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveText(["zebra"]);
  await expectUsable(page);

  await button(page, "Practise these words").click();
  await win(page, "zebra");
  await open(page, "#/stats");
  await expectFigures(page, { Score: 38, Games: 4 });
  await expect(button(page, "Practise these words")).toHaveCount(0);
});

test("a game counts once, through reloads, Back and a second tab", async ({ page, context }) => {
  await playWord(page, "otter", { category: "animals", level: "easy" });
  const other = await context.newPage();
  await open(other, "#/play");
  await win(page, "otter");
  await expectGame(other, { outcome: "won" });
  await other.keyboard.press("r");
  await page.reload();
  await open(page, "#/stats");
  await page.goBack();
  await button(page, "Next word").click();
  await expectGame(page, { outcome: "playing" });
  await open(other, "#/stats");
  await expectFigures(other, { Games: 1, Score: 22, "Current streak": 1 });
});

test("a name is used in the greeting and the goodbye, as text", async ({ page }) => {
  await enterName(page, "Your name", "  <i>Zoë</i> ");
  await open(page, "#/");
  await expect(page.getByText("Hello, <i>Zoë</i>!")).toBeVisible();
  await open(page, "#/goodbye");
  await expect(page.getByRole("heading", { name: "Goodbye, <i>Zoë</i>!" })).toBeVisible();
  await enterName(page, "Your name", "");
  await expect(status(page).first()).toContainText("without a name");
});

test("a refused name says why, and stays in its box", async ({ page }) => {
  await enterName(page, "Your name", "Émile");
  for (const [name, reason] of [
    [" ", "Type a name"],
    ["e\u0301mile\u00a0", "has that name"],
    ["guest", "stands for a player with no name"],
    ["\u200b\u3164", "no characters that can be seen"],
    ["w".repeat(25), "at most 24"],
  ]) {
    await enterName(page, "New player", name);
    await expect(status(page).last()).toContainText(reason);
    await expect(page.getByRole("textbox", { name: "New player" })).toHaveValue(name);
  }
  await page.keyboard.press("Backspace");
  await expect(status(page).last()).not.toContainText("at most 24");
  await enterName(page, "New player", "W".repeat(24));
  await expectUsable(page);
});

test("a best result in Dots is the player's own", async ({ page }) => {
  await seedText(page, "boards", fixture("storage/boards.json"));
  await enterName(page, "New player", "Bo");
  await open(page, "#/dots");
  await expect(page.locator(".dots-best")).not.toContainText("Your best");
  await open(page, "#/players");
  await button(page, "Guest No games yet").click();
  await open(page, "#/dots");
  await expect(page.locator(".dots-best")).toContainText("Your best: 2 of 3");
});

test("each player has their own game and record, until they are removed", async ({ page }) => {
  await playWord(page, "otter", { category: "animals", level: "easy" });
  await win(page, "otter");
  await button(page, "Next word").click();
  await expectGame(page, { outcome: "playing" });
  await tap(page, (await secret(page)).word[0].toUpperCase());
  const pattern = (await game(page).getAttribute("data-pattern")) ?? "";

  await enterName(page, "New player", "Bo");
  await expect(page.getByRole("button", { pressed: true })).toContainText("Bo No games yet");
  await open(page, "#/play");
  await expect(game(page)).toHaveAttribute("data-pattern", /^[_ '-]+$/);
  await giveUp(page);
  await open(page, "#/stats");
  await expectFigures(page, { Games: 1, Score: 0 });

  await open(page, "#/players");
  await button(page, "Remove Bo").click();
  await button(page, "Cancel").click();
  await button(page, "Guest 1 game, score 22").click();
  await expect(status(page).last()).toContainText("Guest is playing now");
  await button(page, "Remove Bo").click();
  await button(page, "Yes, remove").click();
  await expect(page.getByRole("heading", { name: "Who is playing?" })).toBeFocused();
  expect(Object.keys(await everything(page)).filter((key) => /:p[1-9]/.test(key))).toEqual([]);
  await open(page, "#/play");
  await expectGame(page, { pattern });
});
