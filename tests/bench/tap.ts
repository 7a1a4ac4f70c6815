// From a finger leaving a letter to the end of the frame that shows the guess, on a slowed CPU.
import type { Page } from "@playwright/test";
import { type Bench, ms, percentile, printTable, slowCpu } from "../support/bench";
import { BARE_PAGE } from "../support/server";

const TAPS = 500;
const LETTERS = "EAIORTNSLCUDPMHGBFYWKVXZJQ";

const CASES = [
  { name: "Plain buttons, no app", address: BARE_PAGE, isSlowed: true },
  { name: "Standard", address: "./#/play?rules=standard", isSlowed: true },
  { name: "Evil", address: "./#/play?rules=evil", isSlowed: true },
  { name: "Standard", address: "./#/play?rules=standard", isSlowed: false },
];

export default async function tap(bench: Bench): Promise<void> {
  const rows = [];
  for (const { name, address, isSlowed } of CASES) {
    const page = await bench.newPage({ hasTouch: true });
    await page.goto(address);
    if (address === BARE_PAGE) await page.evaluate(addPlainButtons, LETTERS);
    await page.locator('[data-outcome="playing"]').waitFor();
    if (isSlowed) await slowCpu(page);
    const times = await timeTaps(page, bench.times(TAPS));
    await page.context().close();
    rows.push({
      Page: name,
      CPU: isSlowed ? "4× slower" : "Full speed",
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

/** Runs in the page. The floor: buttons that only change their own text. */
function addPlainButtons(letters: string): void {
  document.body.dataset.outcome = "playing";
  for (const letter of [...letters, "Next word"]) {
    const key = document.createElement("button");
    key.dataset.letter = key.textContent = letter;
    key.onclick = () => key.append(letter.length === 1 ? "." : "");
    key.style.cssText = "width: 90px; height: 44px; overflow: hidden; touch-action: manipulation";
    document.body.append(key);
  }
}
