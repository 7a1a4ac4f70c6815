import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { BARE_PAGE } from "./server";

const RUNNING = "html[data-app]:not(:has(#boot, .awaited))";
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Waits until the app has the screen that the address names, as after a reload. */
export async function ready(page: Page): Promise<void> {
  await page.locator(RUNNING).waitFor({ state: "attached", timeout: 25_000 });
}

/** Goes to an address such as `#/play` and waits for the app. An open page is not reloaded. */
export async function open(page: Page, hash = "#/"): Promise<void> {
  await page.goto(`./${hash}`);
  await ready(page);
}

/** Stores `data` under `hangman:<key>` as the app would, once. Call it before `open`. */
export function seed(page: Page, key: string, data: unknown, version = 1): Promise<void> {
  return seedText(page, key, JSON.stringify({ version, data }));
}

/** Stores any text under `hangman:<key>`, such as a damaged value. */
export async function seedText(page: Page, key: string, text: string): Promise<void> {
  if (page.url() === "about:blank") await page.goto(BARE_PAGE);
  await page.evaluate(([key, text]) => localStorage.setItem(`hangman:${key}`, text), [key, text]);
}

/** The data stored under `hangman:<key>`, if any. */
export function stored<Data = unknown>(page: Page, key: string): Promise<Data | undefined> {
  return page.evaluate(
    (key) => JSON.parse(localStorage.getItem(`hangman:${key}`) ?? "{}").data,
    key,
  );
}

/** The violations of WCAG 2.2 AA that axe finds in the page, or those of one `rule`. */
export async function violations(page: Page, rule?: string): Promise<string[]> {
  // Contrast measured halfway through a fade would be wrong.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
  // The page has no frames, and this mode spares a second tab for each check.
  // Sending axe itself takes longer than most checks, so a page gets it once.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode();
  // Otherwise it describes every element that passed, too.
  axe.options({ resultTypes: ["violations"] });
  const { violations } = await (rule ? axe.withRules(rule) : axe.withTags(WCAG_22_AA)).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
}

export async function expectAccessible(page: Page): Promise<void> {
  expect(await violations(page), "axe violations").toEqual([]);
}

/** All of localStorage. */
export const everything = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

/** Checks the screen with axe in each look, at a width of 320 px that nothing may overflow. */
export async function expectUsable(page: Page): Promise<void> {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const look of ["light", "dark", "retro"]) {
    await page.evaluate((look) => document.documentElement.setAttribute("data-look", look), look);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), look).toBe(320);
  }
}

/** Really fills localStorage, as another site on the origin might, leaving `spare` characters. */
export function fillStorage(page: Page, spare = 0): Promise<void> {
  return page.evaluate((spare) => {
    let filler = "";
    for (let size = 1 << 22; size >= 1; ) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
    localStorage.setItem("filler", filler.slice(spare));
  }, spare);
}
