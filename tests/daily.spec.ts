import type { Page } from "@playwright/test";
import { expect, expectUsable, open, ready, seed, stored, test } from "./support";
import { button, expectGame, game, giveUp, link, playWord, status, tap } from "./support/hangman";
import { dailyWord, expectDay, expectFigures, setClock, winDay } from "./support/record";

test.use({ timezoneId: "Europe/London" });

async function openAt(page: Page, time: string, hash = "#/daily"): Promise<void> {
  await setClock(page, time);
  await open(page, hash);
}

test("a day has one attempt, under Standard rules, apart from the free game", async ({ page }) => {
  await setClock(page, "2026-12-01T09:00Z");
  await playWord(page, "otter", { preset: "classic" });
  await tap(page, "T");
  await open(page, "#/daily");
  await expectDay(page, 1);
  await expectGame(page, { pattern: "______", "misses-left": 6 });
  expect((await page.content()).toUpperCase()).not.toContain("SANDAL");

  await tap(page, "AZ");
  await page.reload();
  await expectGame(page, { pattern: "_A__A_", wrong: "Z" });
  await giveUp(page);
  await open(page, "#/daily/2026-12-01");
  await expectGame(page, { pattern: "SANDAL", outcome: "lost" });
  await expect(button(page, "Next word")).toHaveCount(0);

  await open(page, "#/play");
  await expectGame(page, { pattern: "_TT__" });
});

for (const [timezoneId, day, wait] of [
  ["Pacific/Kiritimati", 11, "23:30:00"],
  ["Asia/Kathmandu", 10, "7:45:00"],
  ["Pacific/Pago_Pago", 9, "0:30:00"],
] as const) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test("the word follows the local calendar", async ({ page }) => {
      await openAt(page, "2026-12-10T10:30Z");
      await expect(page.getByRole("timer")).toHaveText(wait);
      await winDay(page, day);
    });
  });
}

for (const [name, midnight, day, length, nextMidnight] of [
  ["forward", "2027-03-28T00:00Z", 118, "23:00:00", "2027-03-28T23:00Z"],
  ["back", "2027-10-30T23:00Z", 335, "25:00:00", "2027-11-01T00:00Z"],
] as const) {
  test(`the day that the clocks go ${name} has one word`, async ({ page }) => {
    await openAt(page, midnight);
    await expectDay(page, day);
    await expect(page.getByRole("timer")).toHaveText(length);
    await page.clock.setFixedTime(Date.parse(nextMidnight) - 1000);
    await expect(page.getByRole("timer")).toHaveText("0:00:01");
    await expectDay(page, day);
    await setClock(page, nextMidnight);
    await expectDay(page, day + 1);
  });
}

test("past midnight, a game under way stays with its own day", async ({ page }) => {
  await openAt(page, "2026-12-01T23:59Z");
  await tap(page, "A");
  await setClock(page, "2026-12-02T00:01Z");
  await expect(link(page, "Today’s word")).toBeVisible();
  await tap(page, "S");
  await expectGame(page, { pattern: "SA__A_" });

  await link(page, "Today’s word").click();
  await expectDay(page, 2);
  await expectGame(page, { pattern: "______", wrong: "" });
  await open(page, "#/daily/2026-12-01");
  await expectGame(page, { pattern: "SA__A_" });
});

test("coming back to yesterday's tab brings today's word", async ({ page }) => {
  await openAt(page, "2026-12-01T20:00Z");
  await tap(page, "AZ");
  await setClock(page, "2026-12-02T08:00Z");
  await page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
  await expectDay(page, 2);
  await expectGame(page, { pattern: "______", wrong: "" });
  await winDay(page, 2);
  await link(page, "Calendar").click();
  await expect(link(page, "1 December 2026, unfinished")).toBeVisible();
});

test("a date with no word is explained", async ({ page }) => {
  await setClock(page, "2026-12-05T12:00Z");
  for (const [date, reason] of [
    ["2026-12-06", "is in the future"],
    ["2026-11-30", "The first was on 1 December 2026"],
    ["2027-02-29", "no real date"],
    ["<b>", "no real date"],
  ]) {
    await open(page, `#/daily/${date}`);
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(game(page)).toHaveCount(0);
  }
  await expectUsable(page);
});

test("a clock set before day 1 is explained, and putting it right is enough", async ({ page }) => {
  await openAt(page, "2001-01-01T12:00Z", "#/daily/calendar");
  await expectFigures(page, { "Daily streak": 0 });
  await open(page, "#/daily");
  await expect(page.getByRole("alert")).toContainText("today is 1 January 2001");
  await setClock(page, "2026-12-01T12:00Z");
  await expectDay(page, 1);
});

test("the schedule carries on after its end", async ({ page }) => {
  await openAt(page, "2029-01-09T12:00Z");
  await expectDay(page, 771);
  await giveUp(page);
  await expectGame(page, { pattern: dailyWord(1) });
});

test("the calendar opens past days, which do not extend the streak", async ({ page }) => {
  await openAt(page, "2027-01-01T12:00Z");
  await winDay(page, 32);
  await expect(page.getByText("Streak 1")).toBeVisible();
  await expectUsable(page);

  await link(page, "Calendar").click();
  await expect(page.getByRole("table").getByRole("link")).toHaveCount(1);
  await expect(button(page, "Next month")).toBeDisabled();
  await button(page, "Previous month").click();
  await expect(button(page, "Previous month")).toBeDisabled();
  await link(page, "31 December 2026, not played").click();
  await expect(status(page)).toContainText("does not extend your streak");
  await winDay(page, 31);

  await link(page, "Calendar").click();
  await expectFigures(page, { "Daily streak": 1, "Best daily streak": 1, "Days played": 2 });
  await expectUsable(page);
  await button(page, "Previous month").click();
  await expect(link(page, "31 December 2026, won late")).toBeVisible();
  await setClock(page, "2027-01-03T12:00Z");
  await expectFigures(page, { "Daily streak": 0, "Best daily streak": 1 });
});

test("a day whose moves are no longer kept can't be played again", async ({ page }) => {
  await seed(page, "p0:record", { device: 0, totals: [], recent: [], days: [[1, "lost"]] });
  await openAt(page, "2027-06-01T12:00Z", "#/daily/2026-12-01");
  await expect(page.getByRole("alert")).toContainText("and lost. The word was SANDAL.");
  await expect(game(page)).toHaveCount(0);
});

test("two tabs share the day's one attempt", async ({ page, context }) => {
  await openAt(page, "2026-12-01T12:00Z");
  const other = await context.newPage();
  await open(other, "#/daily");
  await tap(page, "SAN");
  await expectGame(other, { pattern: "SAN_A_" });
  await tap(other, "DL");
  await expectGame(page, { outcome: "won" });
  await page.keyboard.press("z");
  await page.reload();
  await ready(page);
  expect(await stored(page, "p0:record")).toMatchObject({
    totals: [{ games: 1 }],
    days: [[1, "won"]],
  });
});

test("a schedule that fails to load can be tried again", async ({ page, allowProblems }) => {
  allowProblems(/Failed to load resource/);
  await page.route("**/daily.txt", (route) => route.abort(), { times: 1 });
  await openAt(page, "2026-12-01T12:00Z");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await button(page, "Try again").click();
  await expectDay(page, 1);
});

test("sharing falls back from the sheet to the clipboard to text", async ({ page, host }) => {
  await openAt(page, "2026-12-01T12:00Z");
  await tap(page, "AZ");
  await button(page, "Hint").click();
  await tap(page, "SNDL");
  const line = `Hangman #1 🟩❌💡🟩🟩🟩🟩 Won with 1 miss and 1 hint ${host.url}#/daily/2026-12-01`;
  const sent: string[] = [];
  await page.exposeFunction("send", (how: string, text: string) => sent.push(`${how}: ${text}`));
  const shareWith = async (share: string, clipboard: string) => {
    await page.evaluate(`void Object.defineProperties(navigator, {
      share: { configurable: true, value: ${share} },
      clipboard: { configurable: true, value: ${clipboard} },
    })`);
    await button(page, "Share").click();
  };
  const clipboard = `{ writeText: (text) => send("clipboard", text) }`;

  await shareWith(`({ text }) => send("sheet", text)`, clipboard);
  await shareWith(`() => Promise.reject(new DOMException("", "AbortError"))`, clipboard);
  await shareWith(`() => Promise.reject(new DOMException("", "NotAllowedError"))`, clipboard);
  await expect(status(page)).toContainText("Copied");
  expect(sent).toEqual([`sheet: ${line}`, `clipboard: ${line}`]);

  await shareWith("undefined", "undefined");
  const text = page.getByRole("textbox", { name: "Text to share" });
  await expect(text).toHaveValue(line);
  await expect(text).toBeFocused();
});

for (const look of ["light", "retro"]) {
  test(`the strip's parts stay apart with text at 200%, in the ${look} look`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await seed(page, "settings", { look });
    await openAt(page, "2026-12-01T09:00Z");
    await page.getByRole("timer").waitFor();
    const boxes = await page.locator(".daily-strip > *").evaluateAll((parts) => {
      document.documentElement.style.fontSize = "200%";
      return parts.map((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return { left, right, top, bottom, spill: part.scrollWidth - part.clientWidth };
      });
    });
    expect(boxes).toHaveLength(3);
    for (const [index, box] of boxes.entries()) {
      const before = boxes[index - 1];
      expect(box.spill).toBe(0);
      expect(box.right).toBeLessThanOrEqual(360);
      if (before && box.top < before.bottom - 1) expect(box.left - before.right).toBeGreaterThan(8);
    }
  });
}
