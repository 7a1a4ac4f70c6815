// A script taps faster than a player, and the page would take two of its taps for one double tap.
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";

/** A little longer and wider than what `assets/shell/slips.js` takes for a double tap. */
const DOUBLE_MS = 480;
const SAME_SPOT_PX = 40;

const lastTaps = new WeakMap<Page, { x: number; y: number; repeats: boolean; time: number }>();
let isPausing = false;

/** Waits until the next tap or Enter counts as a new one. */
export const pause = (): Promise<void> => sleep(DOUBLE_MS);

function aim(element: Element) {
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const repeats = element.matches("[data-letter], [data-repeats], [data-repeats] *");
  return { x: x + width / 2, y: y + height / 2, repeats };
}

/** Has every locator wait before it taps where it has just tapped. `doubleTap` does not wait. */
export function pauseBetweenTaps(page: Page): void {
  if (isPausing) return;
  isPausing = true;
  const locators = Object.getPrototypeOf(page.locator("html"));
  for (const name of ["click", "tap", "check", "uncheck"]) {
    const act = locators[name];
    locators[name] = async function (this: Locator, options?: object) {
      const [last, next] = [lastTaps.get(this.page()), await this.evaluate(aim)];
      const isNear = last && Math.hypot(next.x - last.x, next.y - last.y) < SAME_SPOT_PX;
      if (isNear && !(last.repeats && next.repeats))
        await sleep(Math.max(0, last.time + DOUBLE_MS - Date.now()));
      await act.call(this, options);
      lastTaps.set(this.page(), { ...next, time: Date.now() });
    };
  }
}

/**
 * Two taps on one spot, a little apart as a finger's are. They carry their own times, so a slow
 * machine can't stretch them into two single taps.
 */
export async function doubleTapAt(page: Page, x: number, y: number, gapMs = 200): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const count of [0, 1]) {
    const tap = { x: x + 2 * count, y: y + count, button: "left", clickCount: count + 1 } as const;
    const timestamp = (start + gapMs * count) / 1000;
    await sleep(Math.max(0, timestamp * 1000 - Date.now()));
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      await session.send("Input.dispatchMouseEvent", { type, timestamp, ...tap });
    }
  }
  await session.detach();
}

export async function doubleTap(control: Locator, gapMs?: number): Promise<void> {
  await pause();
  const { x, y } = await control.evaluate(aim);
  await doubleTapAt(control.page(), x, y, gapMs);
  await pause();
}
