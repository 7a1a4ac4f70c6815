import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import {
  everything,
  expect,
  expectUsable,
  fillStorage,
  open,
  seed,
  seedText,
  stored,
  test,
} from "./support";
import {
  button,
  expectGame,
  link,
  playWord,
  status,
  submitWord,
  tap,
  win,
} from "./support/hangman";
import {
  dailyWord,
  downloadBackup,
  enterName,
  expectFigures,
  FIXTURES,
  fixture,
  openBackup,
  setClock,
  winDay,
} from "./support/record";

const timezoneId = "America/New_York";
test.use({ timezoneId });

async function restore(page: Page, text: string): Promise<void> {
  await openBackup(page, text);
  await button(page, "Restore").click();
}

const otherDevice = (browser: Browser, baseURL?: string) =>
  browser.newPage({ baseURL, timezoneId, serviceWorkers: "block" });

test("three days across a clock change come back in a clean profile", async ({
  page,
  browser,
  baseURL,
}) => {
  // 23:30 each evening, with a day of 23 hours between the first two.
  const evenings = ["2027-03-13T23:30-05:00", "2027-03-14T23:30-04:00", "2027-03-15T23:30-04:00"];
  for (const [index, evening] of evenings.entries()) {
    await setClock(page, evening);
    await open(page, "#/daily");
    await winDay(page, 103 + index);
  }
  await open(page, "#/submit");
  await submitWord(page, "fjord");
  await open(page, "#/lists/new");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Week 3");
  await page.getByRole("textbox", { name: "Words", exact: true }).fill("comet\norbit");
  await button(page, "Save list").click();
  await page.getByRole("textbox", { name: "Link", exact: true }).waitFor();
  const expectAllThere = async (page: Page) => {
    await open(page, "#/stats");
    await expectFigures(page, { Score: 42 + 22 + 22, "Daily streak": 3, "Current streak": 3 });
    await open(page, "#/submit");
    await expect(button(page, "Remove fjord")).toBeVisible();
    await open(page, "#/lists");
    await expect(page.getByText("Week 3").first()).toBeVisible();
  };
  await expectAllThere(page);
  const backup = await downloadBackup(page);

  const clean = await otherDevice(browser, baseURL);
  await setClock(clean, evenings[2]);
  await openBackup(clean, backup);
  const preview = clean.getByRole("region", { name: "Backup of 15 March 2027" });
  await expect(preview).toContainText(/3 games.*1 own word.*1 list/);
  expect(await everything(clean)).toEqual({});
  await button(clean, "Restore").click();
  await expect(status(clean)).toHaveText("The backup was restored.");
  await expectAllThere(clean);
  expect(await stored(clean, "lists")).toEqual(await stored(page, "lists"));

  const once = await everything(clean);
  await restore(clean, backup);
  await expect(status(clean)).toContainText("already here");
  expect(await everything(clean)).toEqual(once);

  await setClock(clean, "2027-03-16T00:05-04:00");
  await open(clean, "#/daily");
  await winDay(clean, 106);
  await expect(clean.getByText("Streak 4")).toBeVisible();
  await clean.close();
});

test("storage written by version 1 opens, and backs up to the version 1 file", async ({ page }) => {
  for (const file of readdirSync(join(FIXTURES, "storage"))) {
    await seedText(page, file.replace(".json", "").replace(".", ":"), fixture(`storage/${file}`));
  }
  await setClock(page, "2026-12-03T12:00-05:00");
  await open(page, "#/daily");
  await expectGame(page, { pattern: "_AM___A__", wrong: "Z" });
  await link(page, "Calendar").click();
  await expect(link(page, "2 December 2026, won")).toBeVisible();
  expect(JSON.parse(await downloadBackup(page))).toMatchObject(JSON.parse(fixture("backup.json")));
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a restore merges with what is here, and keeps different players apart", async ({ page }) => {
  await seed(page, "words", ["glyph"]);
  await enterName(page, "Your name", "Cy");
  await openBackup(page, fixture("backup.json"));
  await expect(page.getByRole("listitem").filter({ hasText: "Ann:" })).toContainText(
    "Joins as a new player",
  );
  await expectUsable(page);
  await button(page, "Restore").click();
  await expect(page.getByLabel("Open a backup")).toBeFocused();
  expect(await stored(page, "words")).toEqual(["glyph", "fjord"]);
  await open(page, "#/players");
  await expect(page.locator(".roster b")).toHaveText(["Cy", "Ann", "Bo"]);
});

test("a player with no name chooses whether a backup's player is them", async ({ page }) => {
  await playWord(page, "otter");
  await win(page, "otter");
  await openBackup(page, fixture("backup.json"));
  const ann = page.getByRole("listitem").filter({ hasText: "Ann:" });
  await expect(ann).toContainText("Joins as a new player");
  await page.getByLabel("Who is Ann").selectOption({ label: "The same person as Guest" });
  await expect(ann).toContainText("Merges with Guest on this device, who takes the name Ann");
  await expect(page.getByLabel("Who is Bo")).toHaveCount(0);
  await button(page, "Restore").click();
  await open(page, "#/players");
  await expect(page.locator(".roster li")).toContainText(["Ann 4 games", "Bo No games"]);
});

test("games finished on two devices count once, and a later loss ends the streak", async ({
  page,
  browser,
  baseURL,
}) => {
  const laptop = await otherDevice(browser, baseURL);
  await playWord(page, "otter", { category: "animals", level: "easy" });
  await tap(page, "T");
  await restore(laptop, await downloadBackup(page));
  await expect(status(laptop)).toHaveText("The backup was restored.");
  for (const [device, time] of [
    [page, "10:00"],
    [laptop, "11:00"],
  ] as const) {
    await setClock(device, `2026-12-02T${time}-05:00`);
    await open(device, "#/play");
    await win(device, "otter");
    await open(device, "#/daily");
    await winDay(device, 2);
  }
  await restore(page, await downloadBackup(laptop));
  await expect(status(page)).toHaveText("The backup was restored.");
  await open(page, "#/stats");
  await expectFigures(page, { Games: 2, Score: 22 + 32, "Current streak": 2 });

  await open(laptop, "#/daily/2026-12-01");
  await expectGame(laptop, { outcome: "playing" });
  const wrong = [..."ZQXJVKWFBYGH"].filter((letter) => !dailyWord(1).includes(letter));
  await tap(laptop, wrong.slice(0, 6).join(""));
  await restore(page, await downloadBackup(laptop));
  await expect(status(page)).toHaveText("The backup was restored.");
  await open(page, "#/stats");
  await expectFigures(page, { Games: 3, "Current streak": 0, "Best streak": 2 });
  await laptop.close();
});

test("a daily game under way goes on after a restore in which it is over", async ({ page }) => {
  await setClock(page, "2026-12-02T12:00-05:00");
  await enterName(page, "Your name", "Ann");
  await open(page, "#/daily");
  await tap(page, "ZO");
  await restore(page, fixture("backup.json"));
  await expect(status(page)).toHaveText("The backup was restored.");
  await open(page, "#/daily");
  await expectGame(page, { pattern: "_O____", wrong: "Z" });
});

test("the preview names a list that differs, and settings change only by choice", async ({
  page,
}) => {
  await seedText(page, "lists", fixture("storage/lists.json").replace("comet", "planet"));
  await seed(page, "settings", { look: "system" });
  await openBackup(page, fixture("backup.json"));
  await expect(page.getByText("is added as “Space (2)”")).toBeVisible();
  await expect(page.getByText("The settings here stay as they are.")).toBeVisible();
  await button(page, "Restore").click();
  expect(await stored(page, "settings")).toEqual({ look: "system" });
  await openBackup(page, fixture("backup.json"));
  await page.getByLabel("Use the backup’s settings").check();
  await button(page, "Restore").click();
  await expect(page.locator("html")).toHaveAttribute("data-look", "dark");
  expect(await stored(page, "lists")).toHaveLength(2);
});

test("a bad file gets a clear message and changes nothing", async ({ page }) => {
  await seed(page, "words", ["glyph"]);
  const before = await everything(page);
  const backup = fixture("backup.json");
  for (const [text, message] of [
    [backup.slice(0, 900), "is damaged"],
    ["word,clue\n", "not a Hangman backup"],
    [JSON.stringify({ ...JSON.parse(backup), version: 99 }), "newer version"],
    [backup.padEnd(20_000_001), "over 20 MB"],
  ]) {
    await openBackup(page, text);
    await expect(status(page)).toContainText(message);
    await expect(status(page)).toBeInViewport();
    await expect(button(page, "Restore")).toHaveCount(0);
  }
  expect(await everything(page)).toEqual(before);
});

test("a restore that runs out of room part-way changes nothing", async ({ page }) => {
  await seed(page, "words", ["glyph"]);
  // Another site on the origin leaves room for the settings and words, and not for the rest.
  await fillStorage(page, 600);
  const ours = async () => ({ ...(await everything(page)), filler: "" });
  const before = await ours();
  await restore(page, fixture("backup.json"));
  await expect(status(page)).toContainText("not enough room");
  expect(await ours()).toEqual(before);
});

test("a restore leaves data from a newer version alone, even behind later play", async ({
  page,
}) => {
  await seed(page, "p0:record", "from the future", 99);
  await playWord(page, "otter", { clue: "It swims" });
  await win(page, "otter");
  const before = await everything(page);
  await openBackup(page, fixture("backup.json"));
  await expect(status(page)).toContainText("on this device is from a newer version");
  expect(await everything(page)).toEqual(before);
});

test("erasing asks first, and removes only our own keys", async ({ page }) => {
  await restore(page, fixture("backup.json"));
  await page.evaluate(() => localStorage.setItem("another-site", "kept"));
  const before = await everything(page);
  await button(page, "Erase everything").click();
  await page.keyboard.press("Escape");
  expect(await everything(page)).toEqual(before);
  await button(page, "Erase everything").click();
  await button(page, "Yes, erase everything").click();
  await expect(status(page)).toHaveText("Everything was erased.");
  await expect(page.getByText("0 own words")).toBeVisible();
  expect(await everything(page)).toEqual({ "another-site": "kept" });
});
