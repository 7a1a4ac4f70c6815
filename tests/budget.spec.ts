// What a cold visit fetches before it can be used, gzipped. docs/performance.md has the figures.
import type { Page } from "@playwright/test";
import { expect, open, seed, test } from "./support";
import { LANGUAGES } from "./support/catalogue";
import { game, letter, playWord } from "./support/hangman";
import { pinned } from "./support/homework";
import { SHARED_LIST } from "./support/lists";
import { setClock } from "./support/record";
import { clearHttpCache } from "./support/releases";
import { ADDRESSES } from "./support/routes";
import { type Host, releaseFolder } from "./support/server";

const GAMES = [
  { name: "the first guess", hash: "#/play", budget: 200_000 },
  { name: "the daily word", hash: "#/daily", budget: 230_000 },
  { name: "a shared list", hash: SHARED_LIST, budget: 260_000 },
];
const ANY_SCREEN = 420_000;
const playing = (page: Page) => page.locator('[data-outcome="playing"]');
const total = (sent: { bytes: number }[]) => sent.reduce((sum, { bytes }) => sum + bytes, 0);

async function coldVisit(page: Page, host: Host, hash: string): Promise<number> {
  await page.goto("about:blank");
  await clearHttpCache(page);
  host.sent.length = 0;
  await open(page, hash);
  await page.waitForLoadState("networkidle");
  expect(host.sent.map(({ file }) => file)).toContain(`${releaseFolder()}main.wasm`);
  return total(host.sent);
}

test.skip(!releaseFolder(), "Only a release is small.");
test.beforeEach(({ page }) => setClock(page, "2026-12-20T12:00Z"));

for (const { name, hash, budget } of GAMES) {
  test(`everything fetched before ${name} fits its budget`, async ({ page, host }, info) => {
    await open(page, hash);
    await expect(playing(page)).toBeVisible();
    await page.waitForLoadState("networkidle");
    info.annotations.push({ type: "gzipped bytes", description: String(total(host.sent)) });
    expect(host.sent.map(({ file }) => file)).toContain(`${releaseFolder()}main.wasm`);
    expect(total(host.sent), JSON.stringify(host.sent)).toBeLessThanOrEqual(budget);
  });
}

for (const locale of LANGUAGES.filter((tag) => tag !== "en")) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("each game and the largest screens fit their budgets", async ({ page, host }, info) => {
      const largest = ["#/lists/new", "#/backup", "#/solver"].map((hash) => ({
        hash,
        budget: ANY_SCREEN,
      }));
      for (const { hash, budget } of [...GAMES, ...largest]) {
        const bytes = await coldVisit(page, host, hash);
        info.annotations.push({ type: hash.slice(0, 12), description: String(bytes) });
        await expect(page.locator("html")).toHaveAttribute("lang", locale);
        expect.soft(bytes, hash).toBeLessThanOrEqual(budget);
      }
    });
  });
}

for (const hash of ["#/play", "#/play?rules=evil", "#/daily", "#/stats", "#/lists/new", "#/dots"]) {
  test(`no file that ${hash} needs waits for another`, async ({ page }) => {
    const asked: string[] = [];
    const held: (() => void)[] = [];
    let isHolding = true;
    await page.route(/\.(js|wasm|css|txt|json)$/, (route) => {
      asked.push(route.request().url());
      if (isHolding) held.push(() => route.continue());
      else route.continue();
    });
    await page.goto(`./${hash}`, { waitUntil: "commit" });
    await expect(page.locator("#boot")).toBeVisible();
    await page.waitForTimeout(500);
    // Nothing has been answered yet, so whatever is asked for after this was in a chain.
    const atOnce = [...asked];
    isHolding = false;
    for (const answer of held) answer();
    await expect(page.locator("#app h1")).toBeVisible();
    await page.waitForLoadState("networkidle");
    expect(asked.filter((url) => !url.includes("/scenes/"))).toEqual(
      atOnce.filter((url) => !url.includes("/scenes/")),
    );
    if (await game(page).isVisible()) expect(asked).toEqual(atOnce);
  });
}

// Greek has the largest catalogue and the largest pack.
for (const locale of ["en-GB", "el"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("every screen fits its budget on a cold visit", async ({ page, host }) => {
      test.setTimeout(180_000);
      for (const hash of [...ADDRESSES, `#/shared/${pinned("homework-link.txt")}`]) {
        expect.soft(await coldVisit(page, host, hash), hash).toBeLessThanOrEqual(ANY_SCREEN);
      }
    });
  });
}

test("a newcomer's first word comes from a few, and the rest follow the first guess", async ({
  page,
  host,
}) => {
  const packs = () =>
    host.sent.flatMap(({ file }) => file.match(/words\/[\w-]+\.txt|\w+\/first\.txt/) ?? []);
  await open(page, "#/play");
  await expect(playing(page)).toBeVisible();
  expect(packs()).toEqual(["en/first.txt"]);
  await letter(page, "E").click();
  await expect.poll(packs).toEqual(["en/first.txt", "words/en.txt"]);
  await expect
    .poll(() => host.sent.map(({ file }) => file))
    .toContain(`${releaseFolder()}later.wasm`);
});

test("only the scene in play is fetched, in its look", async ({ page, host }) => {
  const choices = {
    preset: "standard",
    words: "all",
    language: "en",
    short: false,
    evil_misses: 10,
  };
  await seed(page, "settings", { choices: { ...choices, scene: "balloons" } });
  await playWord(page, "otter");
  await expect(page.locator(".scene .bear")).toBeVisible();
  const scenes = () => host.sent.flatMap(({ file }) => file.match(/scenes\/.*/) ?? []).toSorted();
  expect(scenes()).toEqual(["scenes/balloons.css", "scenes/balloons.txt"]);

  await page.goto("about:blank");
  await seed(page, "settings", { look: "retro", choices: { ...choices, scene: "rocket" } });
  host.sent.length = 0;
  await playWord(page, "otter");
  await expect(page.locator(".scene pre")).toHaveText(/\S/);
  expect(scenes()).toEqual(["scenes/rocket.css", "scenes/rocket.retro.txt"]);
});
