// A year of homework beside a tenth of it: its size, and the time to paste, to open and to add a result.
import type { Page } from "@playwright/test";
import { type Bench, kb, median, ms, printTable, slowCpu } from "../support/bench";
import { link } from "../support/hangman";
import { resultLink, saveClass, setHomework } from "../support/homework";
import { box, madeUpWords } from "../support/lists";
import { everything, open, ready } from "../support/page";

const PUPILS = Array.from({ length: 40 }, (_, at) => `Pupil${at} Surname${at}`);
const WORDS_A_LIST = 20;
const WORDS = madeUpWords(40 * WORDS_A_LIST)
  .split("\n")
  .map((line) => line.split(" ")[0]);

const wordsOf = (week: number) => WORDS.slice(week * WORDS_A_LIST, (week + 1) * WORDS_A_LIST);

/** One word in four is wrong, with two wrong letters. */
function resultOf(week: number, name: string, seed: number): string {
  const words = wordsOf(week);
  const marks = words.map((_, at) => ((at + seed) % 4 ? "+" : "-2E3I")).join(" ");
  return resultLink({ name, marks, words, list: `Week ${week}`, began: 1_800_000_000 + seed });
}

export default async function measure(bench: Bench): Promise<void> {
  const rows = [];
  for (const weeks of [4, bench.times(40)]) {
    const page = await bench.newPage({ viewport: { width: 1280, height: 720 } });
    const pastes = [];
    for (let week = 0; week < weeks; week++) {
      await setHomework(page, wordsOf(week), `Week ${week}`);
      await link(page, "Results").click();
      if (week === 0) await saveClass(page, PUPILS.join("\n"));
      pastes.push(await paste(page, PUPILS.map((name, at) => resultOf(week, name, at)).join("\n")));
    }
    const results = new URL(page.url()).hash;
    const size = kb(Buffer.byteLength((await everything(page))["hangman:results"]));
    let attempt = PUPILS.length;
    for (const cpu of ["Full speed", "4× slower"]) {
      if (cpu !== "Full speed") await slowCpu(page);
      const [firsts, opens, adds] = [[], [], []];
      for (let run = 0; run < bench.times(7); run++) {
        // A screen of the same part that reads no results, so that their reading is timed and no download.
        await open(page, results.replace("results", "print"));
        await page.reload();
        await ready(page);
        firsts.push(await show(page, results, "[data-pupil]"));
        await show(page, results.replace("results", "print"), ".sheet");
        opens.push(await show(page, results, "[data-pupil]"));
        adds.push(await paste(page, resultOf(weeks - 1, PUPILS[run], attempt++)));
      }
      rows.push({
        "Pupils × lists": `${PUPILS.length} × ${weeks}`,
        Stored: size,
        CPU: cpu,
        "First opening": ms(median(firsts)),
        Again: ms(median(opens)),
        "Adding one": ms(median(adds)),
        "Pasting 40": cpu === "Full speed" ? ms(median(pastes.slice(-3))) : "",
      });
    }
    await page.close();
  }
  printTable(rows);
}

/** The time from the change of address until the frame with `selector` has been drawn. */
function show(page: Page, hash: string, selector: string): Promise<number> {
  return page.evaluate(
    async ([hash, selector]) => {
      const start = performance.now();
      location.hash = hash;
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector));
      await new Promise((drawn) => setTimeout(drawn));
      return performance.now() - start;
    },
    [hash, selector],
  );
}

/** The time from pressing Add results until the new grid has been drawn. */
async function paste(page: Page, text: string): Promise<number> {
  await box(page, "Results").fill(text);
  return page.evaluate(async () => {
    const grid = () => document.querySelector(".marks")?.textContent;
    const [before, start] = [grid(), performance.now()];
    document.querySelector<HTMLFormElement>(".intake")?.requestSubmit();
    do await new Promise(requestAnimationFrame);
    while (grid() === before);
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now() - start;
  });
}
