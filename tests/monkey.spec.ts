// $MONKEY_SEED tries another walk. The page's randomness and date are fixed; its timing is not.
import type { Page } from "@playwright/test";
import { expect, open, ready, seed, stored, test } from "./support";
import { pinned } from "./support/homework";
import { doubleTapAt } from "./support/pace";
import { seedRandom } from "./support/random";
import { fixture, setClock } from "./support/record";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = 2000;
const OWN_WORDS = ["fjord", "glyph", "quokka"];
const SCREENS = [
  ...["", "play", "new", "rules", "submit", "settings", "goodbye", "review", "solver", "dots"],
  ...["daily", "daily/calendar", "daily/2026-12-02", "stats", "players", "backup", "lists"],
  ...["lists/new", "lists/7", "lists/7/play", "lists/7/edit", "practice", "duel", "challenge"],
  ...["challenge/last", "shared/1-x", "play?rules=evil", "play?lang=ru&letter=%", "nowhere"],
  ...["lists/7/results", "lists/7/print", "lists/7/projector", "play?rules=spelling"],
  ...[`shared/${pinned("homework-link.txt")}`, `result/${pinned("result-link.txt")}`],
  ...["journey", "collections", "collections/animals", "badges", "more", "language"],
];
const KEYS = [..."etaonisrzq7?", "Tab", "Tab", "Enter", "Space", "Escape", "ArrowDown"];
const TEXTS = ["otter", "x", "", "1. comet\n2. orbit - a path", "<b>é</b>", "12", "a".repeat(300)];

/** Xorshift. Each call gives a whole number below `limit`. */
function generator(seed: number): (limit: number) => number {
  let state = Math.imul(seed, 2654435761) || 1;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
}

/** Runs before the app, on every load. */
function prepare(): void {
  // Two buttons are meant to take own words away, the notices are outside the app, and a
  // change of language loads the page anew.
  const holdBack = (event: Event) => {
    const control = (event.target as Element).closest("a, button");
    const isErase = control?.textContent === "Yes, erase everything";
    if (isErase || control?.matches('.own-words button, .languages button, [href^="notices/"]')) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  addEventListener("click", holdBack, true);
}

/**
 * Runs before the app, and notes every game that the second half of a double tap plays in or ends.
 * It times the taps itself, since a busy machine can turn a double tap into two single ones.
 */
function watchDoubleTaps(): void {
  const games = () =>
    Object.entries(localStorage)
      .filter(([key]) => /:(game|daily|list|duel|record)$/.test(key))
      .join();
  const controlOf = ({ target }: Event) => (target as Element).closest("a, button");
  let first: { time: number } | undefined;
  let before: string | undefined;

  // This sees every click, and the next only those that the page let through.
  const beforeClick = (event: MouseEvent) => {
    const isSecond = event.detail === 2 && first && event.timeStamp - first.time <= 400;
    before = isSecond ? games() : undefined;
    first = undefined;
    if (before !== undefined)
      sessionStorage.doubleTaps = Number(sessionStorage.doubleTaps ?? 0) + 1;
  };
  const afterClick = (event: MouseEvent) => {
    const control = controlOf(event);
    if (before !== undefined && before !== games()) {
      sessionStorage.slips = `${sessionStorage.slips ?? ""}${location.hash}: ${control?.textContent}; `;
    }
    if (control) first = { time: event.timeStamp };
  };
  addEventListener("click", beforeClick, true);
  addEventListener("click", afterClick);
}

/** Chooses a control, and returns where to tap it. A picker, being the browser's, is set here. */
function aim(page: Page, draw: number): Promise<{ x: number; y: number; isText: boolean } | null> {
  return page.evaluate((draw) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const all = [...scope.querySelectorAll('a[href^="#"], button, input, select, textarea, svg')];
    // Only one letter in four, or the alphabet would get nearly every tap.
    const controls = all.filter(
      (each, at) => each.checkVisibility() && (!each.matches(".key") || (at + draw) % 4 === 0),
    );
    const control = controls[(draw >> 2) % controls.length];
    // There is none while a part of the app is loading.
    if (!control) return null;
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = (draw >> 10) % control.length;
      control.dispatchEvent(new Event("change", { bubbles: true }));
      return null;
    }
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const isText = control.matches("textarea, [type=text], [type=password], [type=number]");
    return { x: x + width / 2, y: y + height / 2, isText };
  }, draw);
}

test("2,000 random taps, double taps, keys, Back presses and reloads break nothing", async ({
  page,
  host,
}) => {
  test.setTimeout(900_000);
  const below = generator(SEED);
  const any = (options: string[]) => options[below(options.length)];
  const visited = new Set<string>();

  await page.setViewportSize({ width: 360, height: 640 });
  await seed(page, "words", OWN_WORDS);
  await seed(page, "lists", [{ ...JSON.parse(fixture("storage/lists.json")).data[0], id: 7 }]);
  await page.addInitScript(seedRandom, SEED);
  await page.addInitScript(prepare);
  await page.addInitScript(watchDoubleTaps);
  await setClock(page, "2026-12-20T12:00Z");
  const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(" ^ \n   ") };
  // The walk may have left the screen before its file arrives.
  page.on("filechooser", (chooser) => chooser.setFiles(file).catch(() => {}));
  await open(page);

  for (let step = 0; step < STEPS; step++) {
    const roll = below(100);
    if (step % 20 === 0) await open(page, `#/${SCREENS[(step / 20) % SCREENS.length]}`);
    if (roll < 2) await page.reload();
    else if (roll < 6) await page.goBack();
    else if (roll < 30) await page.keyboard.press(any(KEYS));
    else {
      const target = await aim(page, below(2 ** 20));
      if (target && roll < 50) await doubleTapAt(page, target.x, target.y, 60);
      else if (target) await page.mouse.click(target.x, target.y);
      if (target?.isText) await page.keyboard.insertText(any(TEXTS));
    }
    if (!page.url().startsWith(host.url)) await open(page);
    // A tap on a link changes the address a moment later, and only then is a part asked for.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await ready(page);
    visited.add(await page.title());
  }

  expect(await stored(page, "words")).toEqual(expect.arrayContaining(OWN_WORDS));
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("damaged");
  const { doubleTaps, slips } = await page.evaluate(() => ({ ...sessionStorage }));
  expect(Number(doubleTaps)).toBeGreaterThan(50);
  expect(slips, "second taps that played in a game or ended one").toBeUndefined();
  expect(visited.size).toBeGreaterThan(20);
});
