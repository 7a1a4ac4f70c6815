// Downloads that stall, and hosts that change or misbehave under an open page.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, open, test } from "./support";
import { button, expectGame, link, playWord, tap } from "./support/hangman";
import { buildRelease, currentRelease } from "./support/releases";
import { releaseFolder } from "./support/server";

const PATIENCE_MS = 8000;
const alert = (page: Page) => page.getByRole("alert");

/** Leaves the next request for `file` unanswered, until the returned function is called. */
async function stall(page: Page, file: string): Promise<() => Promise<void>> {
  await page.clock.install();
  let hold = (_: () => Promise<void>) => {};
  const held = new Promise<() => Promise<void>>((resolve) => {
    hold = resolve;
  });
  await page.route(`**/${file}`, (route) => hold(() => route.continue()), { times: 1 });
  return async () => (await held)();
}

async function waitTooLong(page: Page): Promise<void> {
  await expect(page.getByText(/^Loading/).filter({ visible: true })).toBeVisible();
  await page.clock.runFor(PATIENCE_MS);
  await expect(alert(page)).toHaveText("Loading is taking longer than usual.");
}

for (const [file, hash, shown] of [
  ["main.wasm", "#/play", "[data-pattern]"],
  ["dots.wasm", "#/dots", "[data-board]"],
  ["words/es.txt", "#/play?lang=es", '[data-letter="Ñ"]'],
  ["en/daily.txt", "#/daily/2026-12-01", "[data-pattern]"],
]) {
  test(`a stalled ${file} offers another try, which works`, async ({ page }) => {
    await stall(page, file);
    await page.goto(`./${hash}`, { waitUntil: "commit" });
    if (file !== "main.wasm") await page.locator("html[data-app]").waitFor();
    await waitTooLong(page);
    await expectAccessible(page);
    await button(page, "Try again").click();
    await expect(page.locator(shown)).toBeVisible();
    await expect(alert(page)).toHaveCount(0);
  });
}

test("a screen that is slow has a way back, and its arrival disturbs no game", async ({ page }) => {
  const release = await stall(page, "pages.wasm");
  await playWord(page, "otter");
  await page.goto("./#/rules");
  await waitTooLong(page);
  await link(page, "Menu").click();
  await link(page, "Play").click();
  await button(page, "Guess the word").click();
  await page.keyboard.type("ott");

  await Promise.all([page.waitForEvent("requestfinished"), release()]);
  await page.waitForLoadState("networkidle");
  await page.keyboard.type("er");
  await expect(page.getByRole("textbox", { name: "Your guess" })).toHaveValue("otter");
  await expectGame(page, { pattern: "_____" });
});

test("a stalled pack gives the old game back, and asks before replacing it", async ({ page }) => {
  const release = await stall(page, "words/es.txt");
  await playWord(page, "otter");
  await open(page, "#/new");
  await page.getByLabel("Language").selectOption("es");
  await button(page, "Give me a new word!").click();
  await waitTooLong(page);
  await tap(page, "T");
  await release();
  await button(page, "Keep playing").click();
  await expectGame(page, { pattern: "_TT__" });
});

test("what follows a first guess is fetched again if the network was down then", async ({
  page,
  allowProblems,
}) => {
  allowProblems(/Failed to load resource/);
  await page.route("**/later.wasm", (route) => route.abort(), { times: 1 });
  await playWord(page, "otter");
  await Promise.all([page.waitForEvent("requestfailed"), tap(page, "T")]);
  await button(page, "Quit").click();
  await expect(page.getByRole("heading", { name: "Goodbye!" })).toBeVisible();
});

test("a game is playable without its scene, which comes with a later guess", async ({
  page,
  allowProblems,
}) => {
  allowProblems(/Failed to load resource/);
  await page.route("**/scenes/*", (route) => route.abort());
  await playWord(page, "otter");
  await tap(page, "T");
  await expect(page.locator(".scene svg")).toHaveCount(0);
  await page.unrouteAll();
  await tap(page, "ZQ");
  await expect(page.locator(".scene .sheep")).toBeVisible();
});

for (const hasNo404 of [false, true]) {
  for (const hash of ["#/play?lang=de", "#/rules"]) {
    test(`${hash} says that the release was swapped, on a host ${hasNo404 ? "without" : "with"} 404s`, async ({
      page,
      host,
      allowProblems,
    }) => {
      allowProblems(/Failed to load resource|Refused to apply style/);
      host.folder = currentRelease();
      host.hasNo404 = hasNo404;
      await playWord(page, "otter");
      host.folder = buildRelease("next", { "style/base.css": (css) => `${css}q{top:0}` });
      await page.goto(`./${hash}`);
      await expect(alert(page)).toContainText("The game has been updated");
      await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
      await open(page, hash);
      await expect(page.locator("html")).toHaveAttribute("data-base", releaseFolder(host.folder));
      await expect(alert(page)).toHaveCount(0);
    });
  }
}

for (const file of ["main.wasm", "app.js", "dots.wasm", "en/dots.json"]) {
  test(`${file} cut short is called damaged, and is not kept once the host is mended`, async ({
    page,
    host,
    allowProblems,
  }, info) => {
    allowProblems(/WebAssembly/);
    host.folder = info.outputPath("site");
    cpSync(currentRelease(), host.folder, { recursive: true });
    const path = join(host.folder, releaseFolder(host.folder), file);
    const whole = readFileSync(path);
    writeFileSync(path, whole.subarray(0, whole.length / 2));
    await page.goto("./#/dots");
    await expect(alert(page)).toContainText("missing or damaged");

    writeFileSync(path, whole);
    await button(page, "Try again").click();
    await expect(page.locator("[data-board]")).toBeVisible();
  });
}
