import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, open, ready, test } from "./support";
import { catalogue } from "./support/catalogue";
import { SHARED_LIST } from "./support/lists";
import { buildRelease, cached, clearHttpCache, currentRelease } from "./support/releases";
import { type Host, REPOSITORY, releaseFolder } from "./support/server";

const LANGUAGES = readdirSync(join(REPOSITORY, "assets/words"))
  .filter((file) => file.endsWith(".tsv"))
  .map((file) => file.replace(".tsv", ""));

const isOfTranslation = (file: string) =>
  /-own\.txt$/.test(file) || LANGUAGES.some((tag) => tag !== "en" && file.split("/")[1] === tag);

test.use({ serviceWorkers: "allow" });
test.beforeEach(({ host }) => {
  host.folder = currentRelease();
});

async function visitThenLoseTheNetwork(page: Page, host: Host): Promise<void> {
  await open(page);
  await cached(page);
  host.online = false;
  await clearHttpCache(page);
  await page.reload();
  await ready(page);
}

test("after one visit, every screen works with no network", async ({ page, host }) => {
  await visitThenLoseTheNetwork(page, host);
  await open(page, "#/more");
  const links = page.locator(':is(#menu, .more ul) a[href^="#/"]');
  const screens = await links.evaluateAll((all: HTMLAnchorElement[]) => all.map((a) => a.hash));
  expect(screens.length).toBeGreaterThan(10);
  for (const hash of [...screens, "#/lists/new", "#/goodbye", "#/play?rules=evil"]) {
    await test.step(hash, async () => {
      await page.goto("about:blank");
      await open(page, hash);
      await expect(page.locator("#app h1").first()).toBeAttached();
      await expect(page.locator("#app")).not.toContainText(/does not exist|could not be loaded/);
    });
  }
});

test("after one visit, every language plays with no network", async ({ page, host }) => {
  await visitThenLoseTheNetwork(page, host);
  expect(LANGUAGES).toHaveLength(14);
  for (const language of LANGUAGES) {
    await open(page, `#/play?lang=${language}`);
    const keys = page.locator(`[lang="${language}"]:not(html) button[data-letter]`);
    await expect(keys.first()).toBeVisible();
  }
});

test("after one visit, every file of the English interface is at hand, whole", async ({
  page,
  host,
}) => {
  await visitThenLoseTheNetwork(page, host);
  const shipped = readdirSync(host.folder, { recursive: true, encoding: "utf8" })
    .filter((file) => !["sw.js", "preview.png"].includes(file))
    .filter((file) => !isOfTranslation(file))
    .filter((file) => statSync(join(host.folder, file)).isFile())
    .map((file) => ({ file, size: statSync(join(host.folder, file)).size }));
  const fetched = await page.evaluate(async (files) => {
    const size = async (file: string) => (await (await fetch(file)).blob()).size;
    return Promise.all(files.map(async ({ file }) => ({ file, size: await size(file) })));
  }, shipped);
  expect(fetched).toEqual(shipped);
  const sent = host.sent.map(({ file }) => file);
  expect(sent).not.toContain("preview.png");
  expect(sent.filter(isOfTranslation)).toEqual([]);
});

test.describe("in a Polish browser", () => {
  test.use({ locale: "pl" });

  test("Polish is stored, through an update too, and no other translation", async ({
    page,
    host,
    allowProblems,
  }) => {
    allowProblems(/Failed to load resource/);
    await open(page);
    await page.locator("html[data-offline]").waitFor();
    host.folder = buildRelease("next", { "assets/sw.js": (text) => `${text}\n` });
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(page.locator("#update")).toBeVisible({ timeout: 30_000 });
    host.online = false;
    await clearHttpCache(page);
    await Promise.all([page.waitForEvent("load"), page.locator("#update-now").click()]);
    await expect(page.locator("html")).toHaveAttribute("data-base", releaseFolder(host.folder));

    // A link in a language that is not stored opens in the player's own.
    for (const hash of ["#/play", "#/daily", "#/play?lang=fr", `${SHARED_LIST}?ui=fr`]) {
      await page.goto("about:blank");
      await open(page, hash);
      await expect(page.getByRole("button", { name: catalogue("pl")("give_up") })).toBeVisible();
    }
    const fetched = host.sent.flatMap(({ file }) => file.match(/(\w+)\/\w+\.json$/)?.[1] ?? []);
    expect(new Set(fetched)).toEqual(new Set(["en", "pl"]));
  });
});

test("index.html and an address with a query open with no network", async ({ page, host }) => {
  await visitThenLoseTheNetwork(page, host);
  for (const address of ["index.html#/play", "./?from=class#/play"]) {
    await page.goto(address);
    await expect(page.locator('[data-outcome="playing"]')).toBeVisible();
  }
});

test("caching waits until the game is playable", async ({ page, host }) => {
  await page.clock.install();
  const wasm = new Promise<() => void>((resolve) => {
    page.route(/main\.wasm/, (route) => resolve(() => route.continue()));
  });
  await page.goto("./#/play", { waitUntil: "commit" });
  await expect(page.locator("#boot")).toBeVisible();
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(host.sent.map(({ file }) => file)).not.toContain("sw.js");
  (await wasm)();
  await cached(page);
});

test("the menu says once that offline play is ready, and Settings always", async ({ page }) => {
  await open(page, "#/settings");
  await expect(page.getByText("Offline play is not ready yet")).toBeVisible();
  await expect(page.getByText("stored on this device, and works offline")).toBeVisible();
  await expect(page.getByText("Offline play is not ready yet")).toBeHidden();
  await open(page, "#/");
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
  await page.reload();
  await page.locator("html[data-offline]").waitFor();
  await expect(page.getByText("Ready to play offline.")).toHaveCount(0);
});

test("a network that is lost at first only puts offline play off", async ({
  page,
  host,
  allowProblems,
}) => {
  allowProblems(/fetching the script|Failed to load resource/);
  await open(page);
  host.online = false;
  await page.waitForTimeout(5000);
  await expect(page.locator("html")).not.toHaveAttribute("data-offline");
  host.online = true;
  await cached(page);
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
});

test("a cache that another page has deleted is filled again on the next visit", async ({
  page,
  host,
}) => {
  await open(page);
  await page.locator("html[data-offline]").waitFor();
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await page.reload();
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
  host.online = false;
  await clearHttpCache(page);
  await page.reload();
  await open(page, "#/dots");
  await expect(page.locator("[data-board]")).toBeVisible();
});

test("the game can be installed, with icons of the sizes it promises", async ({ page, host }) => {
  await open(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data = "" } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every test's profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const icons: { src: string; sizes: string; purpose?: string }[] = JSON.parse(data).icons;
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, sizes } of icons) {
    const png = readFileSync(join(host.folder, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
