// What the parts in tests/bench/ share.
import type { BrowserContextOptions, Page } from "@playwright/test";
import type { Host } from "./server";

export { slowCpu, slowPhone } from "./throttle";

/** What a part's default export is given. */
export interface Bench {
  host: Host;
  /** A phone-sized page in a new profile, with the site as its base address. Closed after the part. */
  newPage(options?: BrowserContextOptions): Promise<Page>;
  /** `count`, or far fewer in a `--quick` trial. */
  times(count: number): number;
}

/** The least value that `share` (0 to 1) of the values do not exceed. */
export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export const median = (values: number[]) => percentile(values, 0.5);
export const ms = (time: number) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const kb = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;

/** Prints rows as a Markdown table, ready for the docs. */
export function printTable(rows: Record<string, string | number>[]): void {
  const columns = Object.keys(rows[0]);
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => Object.values(row))];
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}
