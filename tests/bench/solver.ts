// The computer's moves and whole reviews in the browser, with the CPU slowed four times.
import { type Bench, median, ms, printTable, slowCpu } from "../support/bench";
import { type PackWord, packWords, savedGame } from "../support/solver";

const WORDS = 60;
const EVIL_LENGTHS = [4, 5, 6, 7];
/** In no dictionary, so the letter model has to work: they are the slowest. */
const MADE_UP = ["ZYXQ", "BLORF", "SNARFLE", "UNFRIENDABLE", "RESTRONTIATINGS", "EEEEEEEEEEEEEEE"];
const LETTERS = "ESIARNTOLCDUPMGHBYFVKWZXQJ";

export default async function solver(bench: Bench): Promise<void> {
  // The solver takes no phrases.
  const pack = packWords("en").filter(({ word }) => /^\p{L}+$/u.test(word));
  const step = Math.floor(pack.length / bench.times(WORDS));
  const sample = pack.filter((_, index) => index % step === 0);

  const page = await bench.newPage();
  await page.goto("./#/rules");
  await page.locator("#app h1").waitFor({ state: "attached" });
  await slowCpu(page);
  const { total, pauses } = await page.evaluate(timeLoading);

  const moves: number[] = [];
  for (const secret of [...sample.map(({ word }) => word.toUpperCase()), ...MADE_UP]) {
    moves.push(...(await page.evaluate(timeRound, secret)));
  }
  const timeReviews = async (games: unknown[]) => {
    const times: number[] = [];
    for (const game of games) times.push(await page.evaluate(timeReview, game));
    return times;
  };
  const reviews = await timeReviews(sample.map(inFixedOrder));
  const evilReviews = await timeReviews(
    EVIL_LENGTHS.flatMap((length) => {
      const words = pack.filter(({ word }) => word.length === length);
      const undescribed = words.map((word) => ({ ...word, clue: "" }));
      return [6, 10].map((misses) => savedGame(undescribed, [..."EAOIU", "give_up"], { misses }));
    }),
  );

  const rows = {
    "A slice of learning the vocabulary": pauses,
    "A move, from the tap to the laid-out page": moves,
    "A review, from the address to the laid-out page": reviews,
    "The same after an evil game": evilReviews,
  };
  printTable(
    Object.entries(rows).map(([name, times]) => ({
      Task: name,
      Count: times.length,
      Median: ms(median(times)),
      Worst: ms(Math.max(...times)),
    })),
  );
  console.log(`Fetching and learning the vocabulary, once a visit: ${ms(total)}\n`);
}

/** A long game: letters in a fixed order, with twelve misses allowed. */
function inFixedOrder(entry: PackWord) {
  const hidden = new Set(entry.word.toUpperCase());
  const played: string[] = [];
  let misses = 0;
  for (const letter of LETTERS) {
    if (hidden.size === 0 || misses === 12) break;
    played.push(letter);
    if (!hidden.delete(letter)) misses++;
  }
  return savedGame([entry], played, { misses: 12 });
}

/** Runs in the page. Times each timer task that the app queues until the guesser is ready. */
async function timeLoading(): Promise<{ total: number; pauses: number[] }> {
  const pauses: number[] = [];
  const plainTimeout = window.setTimeout;
  const channel = new MessageChannel();
  let begun = 0;
  channel.port1.onmessage = () => pauses.push(performance.now() - begun);
  const timed = (run: () => void, delay?: number) =>
    plainTimeout(() => {
      begun = performance.now();
      channel.port2.postMessage(null);
      run();
    }, delay);
  Reflect.set(window, "setTimeout", timed);

  const start = performance.now();
  location.hash = "#/solver";
  while (!document.querySelector("[data-round]")) {
    document.querySelector<HTMLElement>(".lengths button")?.click();
    await new Promise(requestAnimationFrame);
  }
  Reflect.set(window, "setTimeout", plainTimeout);
  return { total: performance.now() - start, pauses };
}

/** Runs in the page. Answers truthfully about `secret`, and times each reply. */
async function timeRound(secret: string): Promise<number[]> {
  const times: number[] = [];
  const tap = async (selector: string, isTimed = false) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    document.querySelector<HTMLElement>(selector)?.click();
    // The app reacts in microtasks, and all of them run before the next task.
    await new Promise((resolve) => setTimeout(resolve));
    document.body.getBoundingClientRect();
    if (isTimed) times.push(performance.now() - start);
  };
  const asked = () => document.querySelector<HTMLElement>("[data-round]")?.dataset.asking;

  await tap("#new-round");
  await tap("dialog .primary");
  await tap(`[aria-label="${secret.length} letters"]`, true);
  for (let key = asked(); key; key = asked()) {
    for (const [index, letter] of [...secret].entries()) {
      if (letter === key) await tap(`[aria-label="Letter ${index + 1}"]`);
    }
    const isRight = key.length > 1 ? key === secret : secret.includes(key);
    await tap(isRight ? ".answers > :last-child" : ".answers > :first-child", true);
  }
  return times;
}

/** Runs in the page. Opens the review of a saved game. */
async function timeReview(game: unknown): Promise<number> {
  location.hash = "#/goodbye";
  localStorage.setItem("hangman:p0:last", JSON.stringify({ version: 1, data: game }));
  await new Promise((resolve) => setTimeout(resolve, 100));
  return new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".review-moves")) return;
      observer.disconnect();
      document.body.getBoundingClientRect();
      resolve(performance.now() - start);
    }).observe(document, { subtree: true, childList: true });
    location.hash = "#/review";
  });
}
