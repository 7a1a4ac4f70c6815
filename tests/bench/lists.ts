// How long a pasted list takes to preview.
import type { Page } from "@playwright/test";
import { type Bench, median, ms, printTable } from "../support/bench";
import { madeUpWords } from "../support/lists";
import { open } from "../support/page";

export default async function measure(bench: Bench): Promise<void> {
  const page = await bench.newPage();
  await open(page, "#/lists/new");
  const rows = [];
  for (const count of [500, 5000]) {
    const runs = [];
    for (let run = 0; run < bench.times(15); run++) runs.push(await paste(page, count));
    rows.push({
      Entries: count,
      "Browser fills the box": ms(median(runs.map((run) => run.box))),
      "Read, counted, first rows drawn": ms(median(runs.map((run) => run.first))),
      "Every row in the page": ms(median(runs.map((run) => run.all))),
    });
  }
  printTable(rows);
}

/** The browser's own time to lay the text out, and then the times from the input event. */
function paste(page: Page, count: number): Promise<{ box: number; first: number; all: number }> {
  return page.evaluate(
    async ([text, count]) => {
      const box = document.querySelector("textarea") as HTMLTextAreaElement;
      const rows = () => document.querySelectorAll("[data-entry]").length;
      const drawnWhen = async (isDone: () => boolean) => {
        do await new Promise(requestAnimationFrame);
        while (!isDone());
        await new Promise((drawn) => setTimeout(drawn));
        return performance.now();
      };
      const send = () => box.dispatchEvent(new Event("input", { bubbles: true }));

      box.value = "";
      send();
      const empty = await drawnWhen(() => rows() === 0);
      box.value = text;
      const start = await drawnWhen(() => true);
      send();
      const first = await drawnWhen(() => rows() > 0);
      const all = await drawnWhen(() => rows() === count);
      return { box: start - empty, first: first - start, all: all - start };
    },
    [madeUpWords(count), count] as const,
  );
}
