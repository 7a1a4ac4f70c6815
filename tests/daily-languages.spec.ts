// Each language's own daily word, beside the English one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, open, ready, seed, test } from "./support";
import { catalogue } from "./support/catalogue";
import { expectGame, win } from "./support/hangman";
import { dailyWord, setClock } from "./support/record";
import { REPOSITORY } from "./support/server";

const name = catalogue("ru");
const SCHEDULE = readFileSync(join(REPOSITORY, "assets/data/daily-ru.tsv"), "utf8").split("\n");
const [WORD, , , CLUE] = SCHEDULE[20].split("\t");
const expectKeys = (page: Page, tag: string) =>
  expect(page.locator(".keyboard")).toHaveAttribute("lang", tag);
const streak = (page: Page) => page.locator(".daily-streak");

test.use({ locale: "ru-RU", permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => setClock(page, "2026-12-20T12:00Z"));

test("the day's word is the interface's, and its link opens it for anyone", async ({
  page,
  browser,
}) => {
  await open(page, "#/daily");
  await page.getByRole("button", { name: name("hint") }).click();
  await expect(page.locator(".clue[lang=ru]")).toHaveText(CLUE);
  await win(page, WORD);
  await expect(streak(page)).toContainText("1");
  await page.getByRole("button", { name: name("share") }).click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/^[^a-z]+http\S+#\/daily\/ru\/2026-12-20$/i);

  const friend = await browser.newPage({ locale: "en-GB", serviceWorkers: "block" });
  await setClock(friend, "2026-12-20T12:00Z");
  await friend.goto(shared.replace(/.*http/s, "http"));
  await expect(friend.getByRole("heading", { name: "Daily #20 · Russian" })).toBeVisible();
  await win(friend, WORD);
  await friend.close();
});

test("a date alone is the English word, with its own result and streak", async ({ page }) => {
  await open(page, "#/daily");
  for (const id of ["give_up", "give_up_yes"])
    await page.getByRole("button", { name: name(id) }).click();
  await open(page, "#/daily/2026-12-20");
  await expectKeys(page, "en");
  await win(page, dailyWord(20));
  await expect(streak(page)).toContainText("1");
  await open(page, "#/daily");
  await expectGame(page, { outcome: "lost" });
  await expect(streak(page)).toContainText("0");
});

test("an English streak goes on when the interface arrives in the browser's language", async ({
  page,
}) => {
  const days = [18, 19].map((day) => [day, "won"]);
  await seed(page, "p0:record", { device: 0, totals: [], recent: [], days });
  await open(page);
  await expect(page.locator("#menu-daily .menu-tag")).toContainText("2");
  await page.locator("#menu-daily a").click();
  await expectKeys(page, "en");
  await expect(streak(page)).toContainText("2");
});

test("the calendar leads to any language's days, and keeps it through a reload", async ({
  page,
}) => {
  await open(page, "#/daily/calendar");
  await page.getByLabel(name("calendar_language")).selectOption("el");
  await page.reload();
  await ready(page);
  await expect(page.locator("a.day").first()).toHaveAttribute("href", "#/daily/el/2026-12-01");
  await page.getByRole("link", { name: name("calendar_play_today") }).click();
  await expectKeys(page, "el");
  await open(page, "#/daily/xx/2026-12-01");
  await expect(page.getByRole("alert")).toHaveText(name("daily_not_a_date"));
});
