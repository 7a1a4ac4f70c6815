import type { Page } from "@playwright/test";
import { expect, expectUsable, open, ready, seed, seedText, test } from "./support";
import { expectGame, link, playWord, tap, win } from "./support/hangman";
import { expectJourney, pickFirst, SHARED_JOURNEY, start } from "./support/journey";
import { enterName, fixture, setClock, winDay } from "./support/record";

test.use({ timezoneId: "Europe/London" });

const PHONE = { width: 360, height: 640 };
const SIZES = [
  PHONE,
  { width: 320, height: 568 },
  { width: 640, height: 360 },
  { width: 1280, height: 720 },
];

const card = (page: Page, name: string) => page.locator(`#menu-${name} > :first-child`);
const expectCard = (page: Page, name: string, says: string | RegExp) =>
  expect(card(page, name)).toHaveAccessibleName(says);

/** Ann, as the first release stored her, on the day after she won a daily word. */
async function seedAnn(page: Page): Promise<void> {
  await setClock(page, "2026-12-03T09:00Z");
  for (const key of ["players", "lists", "p0:record", "p0:game", "p0:list"]) {
    await seedText(page, key, fixture(`storage/${key.replace(":", ".")}.json`));
  }
}

/** How far the page scrolls, and the lines that are cut short. */
const overflow = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const lines = [...document.querySelectorAll("#menu :is(a, small, small > *)")];
    const cut = lines.filter((line) => line.scrollWidth > line.clientWidth);
    return [
      scrollWidth - innerWidth,
      scrollHeight - innerHeight,
      ...cut.map((line) => line.textContent),
    ];
  });

test("a newcomer's menu is whole without its part, and says nothing of the failure", async ({
  page,
  allowProblems,
}) => {
  allowProblems(/Failed to load resource/);
  await page.route("**/later.wasm", (route) => route.abort());
  await page.goto("./");
  await page.locator(".awaited [role=alert]").waitFor({ state: "attached" });
  await expect(page.locator("#app")).toHaveText("", { useInnerText: true });
  await expect(page.getByRole("heading", { name: "Hangman" })).toBeFocused();
  await expectCard(page, "daily", "Daily word A new word every day");
  for (const name of ["New game", "Rules", "Submit word"]) {
    await expect(link(page, name)).toBeInViewport();
  }
  await link(page, "Play").click();
  await expectGame(page, { outcome: "playing" });
});

test("a returning player's menu fills in without moving, and fits", async ({ page }) => {
  await seedAnn(page);
  await page.addInitScript(() => {
    const shifts: unknown[] = [];
    Object.assign(window, { shifts });
    const note = (list: PerformanceObserverEntryList) =>
      shifts.push(...list.getEntries().map((shift) => shift.toJSON().value));
    new PerformanceObserver(note).observe({ type: "layout-shift", buffered: true });
  });
  const shifts = () => page.evaluate(() => Reflect.get(window, "shifts"));
  for (const size of SIZES) {
    await page.goto("about:blank");
    await page.setViewportSize(size);
    await open(page);
    await expect(page.getByText("Hello, Ann!")).toBeVisible();
    await expect(link(page, "Points 32")).toBeVisible();
    await page.waitForLoadState("networkidle");
    expect(await shifts(), `${size.width}`).toEqual([]);
    expect(await overflow(page), `${size.width}`).toEqual([0, 0]);
  }
  // The observer must see what it is looking for.
  await page
    .locator(".menu-cards li")
    .first()
    .evaluate((first) => first.remove());
  await expect.poll(shifts).not.toEqual([]);
});

test("the menu is accessible in each look, and its four cards fit", async ({ page }) => {
  await seedAnn(page);
  await open(page);
  await expect(link(page, "Continue Practice")).toBeVisible();
  await expectUsable(page);
  await expect(page.locator(".menu-cards li")).toHaveCount(4);
  for (const size of [PHONE, SIZES[3]]) {
    await page.setViewportSize(size);
    expect(await overflow(page), `${size.width}`).toEqual([0, 0]);
  }
});

test("Play shows the game that it leads to, never its word, and follows another tab", async ({
  page,
  context,
}) => {
  await playWord(page, "otter", { category: "animals" });
  const home = await context.newPage();
  await open(home);
  await tap(page, "TZ");
  await expect(home.locator(".menu-pattern")).toHaveText("_TT__");
  await expect(link(home, "Play")).toHaveAccessibleDescription(
    "blank, T, T, 2 blanks 5 misses left",
  );
  expect((await home.content()).toUpperCase()).not.toContain("OTTER");
  await win(page, "oer");
  await expect(link(home, "Play")).toHaveAccessibleDescription(/^You got the last word/);
  await expect(link(home, "Streak 1")).toBeVisible();
  await link(home, "Words 1").click();
  await expect(home).toHaveURL(/#\/collections$/);
});

test("today's word is waiting, begun or done, until midnight", async ({ page }) => {
  await seedAnn(page);
  await open(page);
  await expectCard(page, "daily", "Daily word Today’s word is waiting 1-day streak");
  await card(page, "daily").click();
  await tap(page, "Z");
  await open(page);
  await expectCard(page, "daily", /Finish today’s word/);
  await card(page, "daily").click();
  await winDay(page, 3);
  await open(page);
  await expectCard(page, "daily", "Daily word Solved today! 2-day streak");
  await setClock(page, "2026-12-04T00:00Z");
  await expectCard(page, "daily", /is waiting\s{2}2-day streak$/);
  await setClock(page, "2026-12-05T00:00Z");
  await expectCard(page, "daily", /is waiting$/);
});

test("the Journey shows the best so far, and then the one under way", async ({ page }) => {
  await seed(page, "p0:journey", { honours: { best: { words: 7, lives: 0 }, finished: 0 } }, 2);
  await open(page);
  await expectCard(page, "journey", "Journey Your best: 7 of 10 words");
  await open(page, SHARED_JOURNEY);
  await start(page);
  await pickFirst(page);
  await tap(page, "Z");
  await link(page, "Menu").click();
  await expectCard(page, "journey", /^Journey\s{2}Carry on: word 1 of 10\s{2}\d+ lives$/);
  const lives = await card(page, "journey").locator(".menu-tag").innerText();
  await card(page, "journey").click();
  await expectJourney(page, 1, Number.parseInt(lives, 10));
});

test("the list last played can be continued, by its own player", async ({ page, context }) => {
  await seedAnn(page);
  const { runs } = JSON.parse(fixture("storage/p0.list.json")).data;
  await seed(page, "p0:list", { runs: runs.slice(1), practice: null });
  await open(page);
  await expectCard(page, "lists", "Word lists Space 2 of 3");
  await link(page, "Continue Space").click();
  await expectGame(page, { pattern: "M____ ___" });

  await open(page);
  await enterName(await context.newPage(), "New player", "Cy");
  await expect(page.getByText("Hello, Cy!")).toBeVisible();
  await expectCard(page, "lists", "Word lists You have 1 list");
  await expect(link(page, "Points 0")).toBeVisible();
  await expect(page.locator(".menu-continue, .menu-pattern, .menu-tag")).toHaveCount(0);
});

test("More leads to everything else", async ({ page }) => {
  await open(page);
  await link(page, "More").click();
  for (const name of [
    "Two players",
    "Computer guesses",
    "Dots",
    "Statistics",
    "Settings",
    "Players",
    "Backup",
  ]) {
    await link(page, name).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
    await page.goBack();
  }
  await ready(page);
  await expectUsable(page);
});

test("the pictures are fetched for the menu alone, and the night for a dark look", async ({
  page,
  host,
}) => {
  const fetched = () => host.sent.flatMap(({ file }) => file.match(/menu\b.*/) ?? []).toSorted();
  await open(page, "#/play");
  await page.waitForLoadState("networkidle");
  expect(fetched()).toEqual([]);
  await link(page, "Menu").click();
  await expect
    .poll(fetched)
    .toEqual([
      "menu.css",
      "menu/daily.svg",
      "menu/globe.svg",
      "menu/journey.svg",
      "menu/learn.svg",
      "menu/lists.svg",
      "menu/meadow.svg",
    ]);

  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    for (const look of ["system", "light", "dark"]) {
      await page
        .locator("html")
        .evaluate((root, look) => root.setAttribute("data-look", look), look);
      const isNight = (look === "system" ? colorScheme : look) === "dark";
      const picture = isNight ? /meadow\.svg#night"/ : /meadow\.svg"/;
      await expect(page.locator("#menu-meadow")).toHaveCSS("background-image", picture);
    }
  }
});

test("a pasted link has a title, a description and a picture of the usual size", async ({
  page,
}) => {
  await page.goto("./");
  const tag = (name: string) => page.locator(`meta[property="og:${name}"]`);
  await expect(tag("title")).toHaveAttribute("content", "Hangman");
  await expect(tag("description")).toHaveAttribute("content", /^Hangman for phones/);
  const picture = (await tag("image").getAttribute("content"))?.replace(/.*\//, "");
  const png = await (await page.request.get(`./${picture}`)).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});
