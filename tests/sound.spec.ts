import type { Page } from "@playwright/test";
import { expect, open, ready, test } from "./support";
import { expectGame, playWord, tap } from "./support/hangman";

interface Heard {
  contexts: number;
  notes: number[];
  buzzes: number[][];
}

/** Runs before the app, and notes what the real Web Audio is asked to play. */
function listen(): void {
  const heard: Heard = { contexts: 0, notes: [], buzzes: [] };
  Object.assign(window, { heard });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts += 1;
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    heard.notes.push(Math.round(this.frequency.value));
    start.call(this, when);
  };
  navigator.vibrate = (pattern) => heard.buzzes.push(pattern as number[]) > 0;
}

/** What was played since the last call. Notes follow the next paint. */
const hear = (page: Page) =>
  page.evaluate(async () => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const { contexts, notes, buzzes } = (window as unknown as { heard: Heard }).heard;
    return { contexts, notes: notes.splice(0), buzzes: buzzes.splice(0) };
  });

const soundSwitch = (page: Page) => page.getByRole("switch", { name: "Sound and vibration" });

test.beforeEach(({ page }) => page.addInitScript(listen));

test("a hit, a miss, the last chance, a win and a loss each sound and feel different", async ({
  page,
}) => {
  const moments: Heard[] = [];
  const after = async (keys: string) => {
    await tap(page, keys.slice(0, -1));
    await hear(page);
    await tap(page, keys.slice(-1));
    moments.push(await hear(page));
  };
  await playWord(page, "ox");
  for (const keys of ["O", "A", "BCDE", "X"]) await after(keys);
  await playWord(page, "ox");
  await after("ABCDEF");

  for (const { contexts, notes, buzzes } of moments) {
    expect([contexts, notes.length > 1, buzzes.length]).toEqual([1, true, 1]);
  }
  expect(new Set(moments.map(({ notes }) => `${notes}`)).size).toBe(5);
  expect(new Set(moments.map(({ buzzes }) => `${buzzes}`)).size).toBe(5);
});

test("nothing sounds before a tap, not even a guess in the address", async ({ page }) => {
  await playWord(page, "otter");
  await open(page, "#/play?letter=z");
  await expectGame(page, { wrong: "Z" });
  expect(await hear(page)).toEqual({ contexts: 0, notes: [], buzzes: [] });
});

test("one switch mutes both, in every tab and after a reload", async ({ page, context }) => {
  await playWord(page, "otter");
  const other = await context.newPage();
  await open(other, "#/play");
  await expect(soundSwitch(page)).toBeChecked();
  await soundSwitch(page).click();
  await expect(soundSwitch(other)).not.toBeChecked();
  await page.reload();
  await ready(page);
  await tap(page, "TZ");
  expect(await hear(page)).toEqual({ contexts: 0, notes: [], buzzes: [] });
  await soundSwitch(page).click();
  await tap(page, "E");
  expect((await hear(page)).buzzes).toHaveLength(1);
});

test("a browser with no Web Audio and no vibration still plays", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { AudioContext: undefined });
    Object.assign(navigator, { vibrate: undefined });
  });
  await playWord(page, "ox");
  await tap(page, "OZX");
  await expectGame(page, { outcome: "won" });
});

test("reduced motion stills the letters, the result and the scene", async ({ page }) => {
  const started = async (reducedMotion: "reduce" | "no-preference") => {
    await page.emulateMedia({ reducedMotion });
    await playWord(page, "ox");
    await page.evaluate(() => {
      for (const name of ["animationstart", "transitionrun"])
        addEventListener(name, () => document.body.setAttribute("data-moved", ""));
    });
    await tap(page, "OZX");
    await expect(page.getByRole("button", { name: "Next word" })).toBeFocused();
    return (await page.locator("body").getAttribute("data-moved")) !== null;
  };
  expect([await started("no-preference"), await started("reduce")]).toEqual([true, false]);
});
