import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, open, ready, test } from "./support";
import { buildRelease, cached, clearHttpCache, currentRelease } from "./support/releases";
import { releaseFolder } from "./support/server";

const offer = (page: Page) => page.locator("#update");
const game = (page: Page) => page.locator("[data-outcome]");
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
const expectRelease = (page: Page, site: string) =>
  expect(page.locator("html")).toHaveAttribute("data-base", releaseFolder(site));

let oldSite: string;
let newSite: string;

test.use({ serviceWorkers: "allow" });
test.beforeEach(async ({ page, host }) => {
  oldSite = currentRelease();
  newSite = buildRelease("next", {
    "assets/words/de.tsv": () => "word\tcategory\tlevel\tclue\nNeuigkeit\tschool\teasy\tnews\n",
    "assets/manifest.webmanifest": (text) => text.replace('"{{name}}"', '"Hangman II"'),
  });
  host.folder = oldSite;
  await open(page);
  await cached(page);
});

/** Returns to the tab, which makes it look for a release, and waits for the outcome. */
function checkForUpdate(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    document.dispatchEvent(new Event("visibilitychange"));
    return new Promise<string>((resolve) => {
      registration.addEventListener("updatefound", () => {
        const worker = registration.installing;
        worker?.addEventListener("statechange", () => resolve(worker.state));
      });
    });
  });
}

async function accept(page: Page): Promise<void> {
  const update = offer(page).getByRole("button", { name: "Update" });
  await Promise.all([page.waitForEvent("load"), update.click()]);
  await ready(page);
}

test("a release is offered between games, and loses no game", async ({ page, host }) => {
  await open(page, "#/play?letter=e");
  await expect(game(page)).not.toHaveAttribute("data-pattern", "");
  await page.locator('[data-letter="Q"]').click();
  const state = () => game(page).evaluate(({ dataset }) => [dataset.pattern, dataset.wrong]);
  await expect.poll(async () => (await state()).join()).toContain("Q");
  const before = await state();

  host.folder = newSite;
  expect(await checkForUpdate(page)).toBe("installed");
  await expect(offer(page)).toContainText("A new version is ready.");
  await expect(offer(page)).toBeHidden();

  await open(page, "#/");
  await expect(offer(page)).toBeVisible();
  await expectAccessible(page);
  await accept(page);
  await expectRelease(page, newSite);
  await open(page, "#/play");
  expect(await state()).toEqual(before);
});

test("the new release is stored past the HTTP cache, and the old one dropped", async ({
  page,
  host,
}) => {
  host.folder = newSite;
  await checkForUpdate(page);
  host.online = false;
  await accept(page);
  const manifest = await page.evaluate(async () => (await fetch("manifest.webmanifest")).text());
  expect(manifest).toContain("Hangman II");
  await open(page, "#/play?lang=de&letter=i");
  await expect(game(page)).toHaveAttribute("data-pattern", "___I___I_");
  await expect
    .poll(() => cacheNames(page))
    .toEqual([expect.stringContaining(releaseFolder(newSite))]);
});

test("Later keeps the old release, and the offer returns on the next visit", async ({
  page,
  host,
}) => {
  host.folder = newSite;
  await checkForUpdate(page);
  await offer(page).getByRole("button", { name: "Later" }).click();
  await expect(offer(page)).toBeHidden();
  await page.reload();
  await expectRelease(page, oldSite);
  await expect(offer(page)).toBeVisible();
});

test("a tab left open keeps its own release whole", async ({ page: oldTab, context, host }) => {
  const newTab = await context.newPage();
  await open(newTab);
  host.folder = newSite;
  await checkForUpdate(oldTab);
  await accept(newTab);
  await expectRelease(newTab, newSite);
  // The new tab greets the worker a little later, and only then might the old files be dropped.
  await newTab.waitForFunction(() => navigator.serviceWorker.onmessage);
  await clearHttpCache(oldTab);

  const asked: string[] = [];
  oldTab.on("request", (request) => asked.push(request.url()));
  await open(oldTab, "#/rules");
  await open(oldTab, "#/play?lang=de");
  await expect(oldTab.locator('[lang="de"] [data-letter]').first()).toBeVisible();
  expect(asked).toContain(`${host.url}${releaseFolder(oldSite)}pages.wasm`);
  expect(asked).toContain(`${host.url}${releaseFolder(oldSite)}words/de.txt`);
  expect(asked.join()).not.toContain(releaseFolder(newSite));

  await open(oldTab, "#/");
  await accept(oldTab);
  await expectRelease(oldTab, newSite);
});

test("a newer link's button takes the new release, or says why it can't", async ({
  page,
  browser,
  host,
  allowProblems,
}) => {
  allowProblems(/net::|Failed to fetch|fetching the script/);
  const withoutWorker = await browser.newPage({ serviceWorkers: "block" });
  const tabs = [page, withoutWorker];
  const update = async (tab: Page) => {
    await tab.getByRole("button", { name: "Update and open it" }).click();
  };
  for (const tab of tabs) {
    await tab.goto(`${host.url}#/shared/99-x`);
    await update(tab);
    await expect(tab.getByText("no newer version yet")).toBeVisible();
    host.online = false;
    await update(tab);
    await expect(tab.getByText("Check your connection")).toBeVisible();
    host.online = true;
  }
  host.folder = newSite;
  for (const tab of tabs) {
    await Promise.all([tab.waitForEvent("load"), update(tab)]);
    await expectRelease(tab, newSite);
    expect(tab.url()).toContain("#/shared/99-x");
  }
  await withoutWorker.close();
});

const HALF_UPLOADED = {
  "a missing file": () => rmSync(join(newSite, releaseFolder(newSite), "words/sv.txt")),
  "the old page": () => cpSync(join(oldSite, "index.html"), join(newSite, "index.html")),
};
for (const [fault, spoil] of Object.entries(HALF_UPLOADED)) {
  test(`a release with ${fault} is not taken`, async ({ page, host, allowProblems }) => {
    allowProblems(/another release|Request failed|404/);
    spoil();
    host.folder = newSite;
    expect(await checkForUpdate(page)).toBe("redundant");
    await expect(offer(page)).toBeHidden();
    await page.reload();
    await ready(page);
    await expectRelease(page, oldSite);
  });
}

const SPOILED: Record<string, (wasm: string) => void> = {
  "cut short": (wasm) => truncateSync(wasm, 1000),
  "answered by index.html": (wasm) => rmSync(wasm),
};
for (const [fault, spoil] of Object.entries(SPOILED)) {
  test(`a release whose wasm is ${fault} is taken only once it is mended`, async ({
    page,
    host,
    allowProblems,
  }) => {
    allowProblems(/integrity|Failed to fetch/);
    const wasm = join(newSite, releaseFolder(newSite), "dots.wasm");
    const whole = readFileSync(wasm);
    spoil(wasm);
    host.folder = newSite;
    host.hasNo404 = true;
    expect(await checkForUpdate(page)).toBe("redundant");

    writeFileSync(wasm, whole);
    expect(await checkForUpdate(page)).toBe("installed");
    host.online = false;
    await accept(page);
    await expectRelease(page, newSite);
    await open(page, "#/dots");
    await expect(page.locator("[data-board]")).toBeVisible();
  });
}

test("other sites' caches on the same origin are left alone", async ({ page, host }) => {
  const { origin } = new URL(host.url);
  const others = ["a-blog", `hangman:${origin}/ abc/`, `hangman:${host.url}beta/ abc/`];
  await page.evaluate(async (names) => {
    for (const name of names) {
      await (await caches.open(name)).put("index.html", new Response("Another site"));
    }
  }, others);
  host.folder = newSite;
  await checkForUpdate(page);
  await accept(page);
  await expect
    .poll(() => cacheNames(page))
    .toEqual([...others, `hangman:${host.url} ${releaseFolder(newSite)}`]);
});
