// What a long record costs: its size, and the time to open the statistics.
import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { type Bench, kb, median, ms, percentile, printTable, slowCpu } from "../support/bench";
import { open, seedText } from "../support/page";
import { REPOSITORY } from "../support/server";

export default async function measure(bench: Bench): Promise<void> {
  const rows = [];
  for (const games of [4_000, 40_000]) {
    const record = recordAfter(games);
    for (const cpu of ["Full speed", "4× slower"]) {
      const page = await bench.newPage();
      await seedText(page, "p0:record", record);
      // A screen of the same part, so that its download is not timed.
      await open(page, "#/rules");
      if (cpu !== "Full speed") await slowCpu(page);
      const times = [];
      for (let run = 0; run < bench.times(40); run++) times.push(await openStatistics(page));
      rows.push({
        Games: games.toLocaleString("en"),
        Record: kb(Buffer.byteLength(record)),
        CPU: cpu,
        "Statistics, first": ms(times[0]),
        Median: ms(median(times)),
        p95: ms(percentile(times, 0.95)),
      });
      await page.close();
    }
  }
  printTable(rows);
}

/** The stored text of a record, from games played through the core. */
function recordAfter(games: number): string {
  const example = ["run", "--quiet", "--package", "hangman-core", "--example", "long_record"];
  const options = { cwd: REPOSITORY, encoding: "utf8" } as const;
  return execFileSync("cargo", [...example, "--", String(games)], options).trim();
}

/** The time from the change of address until the frame with the charts has been drawn. */
function openStatistics(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const show = async (hash: string, selector: string) => {
      location.hash = hash;
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector));
      await new Promise((drawn) => setTimeout(drawn));
    };
    await show("#/rules", ".screen:not(.stats)");
    const start = performance.now();
    await show("#/stats", ".bar-chart");
    return performance.now() - start;
  });
}
