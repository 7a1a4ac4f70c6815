// From a finger leaving a letter to the end of the frame that shows the guess, on a slowed CPU.
import type { Page } from "@playwright/test";
import { type Bench, ms, percentile, printTable, slowCpu } from "../support/bench";

const TAPS = 500;
const LETTERS = "EAIORTNSLCUDPMHGBFYWKVXZJQ";

export default async function tap(bench: Bench): Promise<void> {
  const rows = [];
  for (const rules of ["standard", "evil"]) {
    const page = await bench.newPage({ hasTouch: true });
    await page.goto(`./#/play?rules=${rules}`);
    await page.locator('[data-outcome="playing"]').waitFor();
    await slowCpu(page);
    const times = await timeTaps(page, bench.times(TAPS));
    await page.context().close();
    rows.push({
      Rules: rules,
      Taps: times.length,
      Median: ms(percentile(times, 0.5)),
      p90: ms(percentile(times, 0.9)),
      p99: ms(percentile(times, 0.99)),
      Worst: ms(percentile(times, 1)),
    });
  }
  printTable(rows);
}

async function timeTaps(page: Page, count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    for (const letter of LETTERS) {
      const { x, y } = await page.evaluate(aim, letter);
      await page.touchscreen.tap(x, y);
      const [time, outcome] = await page.evaluate<[number, string]>("painted");
      times.push(time);
      if (outcome !== "playing") break;
    }
    await page.getByRole("button", { name: "Next word" }).tap();
    await page.locator('[data-outcome="playing"]').waitFor();
  }
  return times;
}

/** Runs in the page. Finds a letter, and leaves a promise named `painted` of the next tap's time. */
function aim(letter: string): { x: number; y: number } {
  const painted = new Promise((resolve) => {
    const time = ({ timeStamp }: Event) => {
      // A message sent from a frame's callback arrives once that frame is drawn.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const game = document.querySelector<HTMLElement>("[data-outcome]");
        resolve([performance.now() - timeStamp, game?.dataset.outcome]);
      };
      requestAnimationFrame(() => port2.postMessage(null));
    };
    addEventListener("click", time, { once: true, capture: true });
  });
  Object.assign(window, { painted });
  const key = document.querySelector(`[data-letter="${letter}"]`);
  if (!key) throw new Error(`There is no key for ${letter}`);
  const { x, y, width, height } = key.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
