import type { Page } from "@playwright/test";
import { expect, expectAccessible, open, ready, seed, seedText, test } from "./support";

const WASM = /\.wasm/;
const root = (page: Page) => page.locator("html");
const message = (page: Page) => page.locator("#boot, .awaited");
const playLink = (page: Page) => page.getByRole("link", { name: "Play", exact: true });

/** Holds back matching requests until the returned function is called. */
async function hold(page: Page, files: RegExp): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

for (const [hash, parts] of [
  ["", ["later", "main"]],
  ["#/", ["later", "main"]],
  ["#/play", ["main"]],
  ["#/play?letter=e", ["later", "main"]],
  ["#/goodbye", ["later", "main"]],
  ["#/no-such-page", ["main"]],
  ["#/daily/2026-12-01", ["daily", "main"]],
  ["#/daily/calendar", ["main", "pages"]],
  ["#/lists/7/play", ["main", "runs"]],
  ["#/lists/7", ["lists", "main"]],
] as const) {
  test(`the address "${hash}" fetches ${parts.join(" and ")}, once, and no other part`, async ({
    page,
  }) => {
    const fetched: string[] = [];
    page.on("request", (request) =>
      fetched.push(...(request.url().match(/[a-z]+(?=\.wasm)/) ?? [])),
    );
    await open(page, hash);
    await page.waitForLoadState("networkidle");
    expect(fetched.toSorted()).toEqual(parts);
  });
}

for (const hash of ["#/?utm_source=newsletter", "#?fbclid=x", "#//", "##/"]) {
  test(`the address "${hash}" is the menu`, async ({ page }) => {
    await open(page, hash);
    await expect(playLink(page)).toBeVisible();
  });
}

test("the menu shows while the wasm loads, and does not move when it arrives", async ({ page }) => {
  const release = await hold(page, WASM);
  await page.goto("./", { waitUntil: "commit" });
  await expect(message(page).getByRole("status")).toHaveText("Loading…");
  const before = await playLink(page).boundingBox();
  release();
  await ready(page);
  expect(await playLink(page).boundingBox()).toEqual(before);
});

test("a tap on the menu before the wasm has come is followed", async ({ page }) => {
  const release = await hold(page, /main\.wasm/);
  await page.goto("./", { waitUntil: "commit" });
  await page.getByRole("link", { name: "More" }).click();
  await expect(page.locator("#menu")).toBeHidden();
  release();
  await expect(page.getByRole("link", { name: "Dots" })).toBeVisible();
});

test("a deep link says that it is loading, in the saved look, without the menu", async ({
  page,
}) => {
  await seed(page, "settings", { look: "retro" });
  await hold(page, WASM);
  await page.goto("./#/dots", { waitUntil: "commit" });
  await expect(message(page)).toBeInViewport();
  await expect(message(page)).toHaveText("Loading…");
  await expect(root(page)).toHaveAttribute("data-look", "retro");
  await expect(page.locator("#menu")).toBeHidden();
});

test("damaged settings leave the system's look", async ({ page }) => {
  await seedText(page, "settings", "{not json");
  await open(page);
  await expect(root(page)).not.toHaveAttribute("data-look");
});

for (const file of ["main.wasm", "app.js", "main.json"]) {
  test(`a failed load of ${file} is explained, and a retry works`, async ({
    page,
    allowProblems,
  }) => {
    allowProblems(/Failed to load resource/);
    await page.route(`**/${file}*`, (route) => route.abort());
    await page.goto("./#/dots");
    await expect(message(page).getByRole("alert")).toContainText("could not be loaded");
    await expectAccessible(page);

    await page.unrouteAll();
    await page.keyboard.press("Enter");
    await ready(page);
  });
}

for (const file of ["dots.wasm", "chunk_*.wasm", "dots.json", "common.css", "dots.css"]) {
  test(`a screen whose ${file} fails says so, and a retry works`, async ({
    page,
    allowProblems,
  }) => {
    allowProblems(/Failed to load resource/);
    await page.route(`**/${file}*`, (route) => route.abort());
    await page.goto("./#/dots");
    await expect(message(page).getByRole("alert")).toHaveText(
      "This screen could not be loaded. Check your connection.",
    );
    await expectAccessible(page);

    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator("[data-board]")).toBeVisible();
    await expect(page.locator(".card").first()).toHaveCSS("display", "grid");
  });
}

test("going back from a screen that failed to load clears the message", async ({
  page,
  allowProblems,
}) => {
  allowProblems(/Failed to load resource/);
  await open(page);
  await page.route(WASM, (route) => route.abort());
  await page.getByRole("link", { name: "More" }).click();
  await expect(message(page)).toContainText("could not be loaded");
  await page.goBack();
  await expect(message(page)).toHaveCount(0);
});

test("a retry fetches a new page if the host has dropped this release", async ({
  page,
  allowProblems,
}) => {
  allowProblems(/Failed to load resource/);
  await page.route(WASM, (route) => route.fulfill({ status: 404 }));
  await page.goto("./");
  await expect(message(page)).toContainText("could not be loaded");
  await page.unrouteAll();
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "Try again" }).click(),
  ]);
  await ready(page);
});

test("a host that does not know the wasm content type will do", async ({ page }) => {
  await page.route(WASM, async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await open(page, "#/dots");
  await expect(page.locator("[data-board]")).toBeVisible();
});

test("a panic is explained, with a way to carry on", async ({ page }) => {
  await open(page, "#/play");
  await page.evaluate(() => dispatchEvent(new Event("hangman:panic")));
  await expect(message(page).getByRole("alert")).toContainText("Something went wrong");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Reload" }).click();
  await ready(page);
});

test("a browser without WebAssembly is told so", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto("./");
  await expect(message(page)).toContainText("needs WebAssembly");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so, and does not claim to be loading", async ({ page }) => {
    await page.goto("./");
    const notice = page.locator("noscript p");
    await expect(notice).toBeVisible();
    expect(await notice.textContent()).toContain("needs JavaScript");
    await expect(message(page)).toBeHidden();
  });
});
