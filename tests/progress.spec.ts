import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { everything, expect, expectUsable, open, ready, seedText, stored, test } from "./support";
import { button, expectGame, link, playWord, tap, win } from "./support/hangman";
import { downloadBackup, FIXTURES, fixture, openBackup } from "./support/record";

const ANIMAL = { category: "animals", level: "easy" };
const BACKUP = readFileSync(join(FIXTURES, "../v2/backup.json"), "utf8");

const card = (page: Page, name: string) => page.locator(".collections a", { hasText: name });
const words = (page: Page) => page.getByRole("term");
const earned = (page: Page) => page.locator("[data-badge]:has(.earned) h3");

test("a win fills a collection, which shows its meaning and no other word", async ({ page }) => {
  await playWord(page, "tiger", ANIMAL);
  await tap(page, "ZQXJK");
  await win(page, "tiger");
  await open(page, "#/collections");
  await expect(card(page, "Animals")).toContainText(/1 of \d+/);
  await expectUsable(page);

  await card(page, "Animals").click();
  await expect(words(page)).toHaveText(["tiger"]);
  await expect(page.getByRole("definition")).toContainText("stripes");
  expect(await page.content()).not.toContain("zebra");
  await expectUsable(page);

  await open(page, "#/badges");
  await expect(earned(page)).toHaveText(["Off the hook", "By a whisker"]);
  await expect(page.locator('[data-badge="streak"]')).toContainText("1 of 5");
  await expectUsable(page);

  await page.goBack();
  await link(page, "Play this category").click();
  await expectGame(page, { outcome: "playing" });
  expect(await stored(page, "p0:game")).toMatchObject({ words: [{ category: "animals" }] });
});

test("a record from the first release gets its credit, and stays as it was", async ({ page }) => {
  const record = fixture("storage/p0.record.json");
  await seedText(page, "p0:record", record);
  await open(page, "#/stats");
  await link(page, "Badges").click();
  await expect(earned(page)).toHaveText(["Off the hook", "Bullseye", "Rise and shine"]);
  await link(page, "Collections").click();
  await expect(card(page, "Animals")).toContainText("0 of");
  await card(page, "Sports").click();
  await expect(words(page)).toHaveText(["hockey"]);
  expect((await everything(page))["hangman:p0:record"]).toBe(record);
});

test("another tab's win in another language shows at once", async ({ page, context }) => {
  await open(page, "#/collections");
  await expect(link(page, "Play")).toBeVisible();
  const other = await context.newPage();
  await playWord(other, "Adler", { ...ANIMAL, language: "de", clue: "eagle" });
  await win(other, "Adler");

  await link(page, "German").click();
  await card(page, "Animals").click();
  await page.reload();
  await ready(page);
  await expect(words(page)).toHaveText(["Adler"]);
  await expect(words(page)).toHaveAttribute("lang", "de");
  await expect(page.getByRole("definition")).toContainText("eagle");
});

test("empty and unknown collections say so, and store nothing", async ({ page }) => {
  await open(page, "#/collections/space");
  await expect(page.getByText(/\d+ words are hiding here/)).toBeVisible();
  await expectUsable(page);
  await open(page, "#/collections/de/space");
  await expect(page.getByText("There is no such collection in German.")).toBeVisible();
  await open(page, "#/badges");
  await expect(page.getByText("Your first badge is one win away.")).toBeVisible();
  expect(await everything(page)).toEqual({});
});

test("the words stay when their meanings can't be loaded", async ({ page, allowProblems }) => {
  allowProblems(/ERR_FAILED/);
  await seedText(page, "p0:record", fixture("storage/p0.record.json"));
  await page.route("**/words/en/sports.txt*", (route) => route.abort());
  await open(page, "#/collections/sports");
  await expect(page.getByRole("alert")).toContainText("The meanings could not be loaded.");
  await expect(words(page)).toHaveText(["hockey"]);
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByRole("definition")).toContainText("sticks");
});

test("progress and a journey come back in a clean profile, and go with Erase", async ({ page }) => {
  const { progress, journey } = JSON.parse(BACKUP).profiles[0];
  await seedText(page, "p0:progress", JSON.stringify({ version: 2, data: progress }));
  await seedText(page, "p0:journey", JSON.stringify({ version: 2, data: journey }));
  await open(page, "#/badges");
  await expect(earned(page).filter({ hasText: "Happy camper" })).toBeVisible();
  const badges = await earned(page).allTextContents();
  const backup = await downloadBackup(page);

  await button(page, "Erase everything").click();
  await button(page, "Yes, erase everything").click();
  await expect.poll(() => everything(page)).toEqual({});
  await page.reload();

  await openBackup(page, backup);
  await button(page, "Restore").click();
  await open(page, "#/badges");
  await expect(earned(page)).toHaveText(badges);
  await open(page, "#/collections/animals");
  await expect(words(page).filter({ hasText: "tiger" })).toBeVisible();
  expect(await stored(page, "p0:journey")).toEqual(journey);
});
