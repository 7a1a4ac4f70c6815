// The program behind scripts/orca.
import { join } from "node:path";
import { Host, REPOSITORY } from "../support/server";
import { browse } from "./browse";
import { Desktop } from "./desktop";
import { dots } from "./dots";
import { homework } from "./homework";
import { language } from "./language";
import { learn } from "./learn";
import { list } from "./list";
import { Reader, type Task } from "./reader";
import { submit } from "./submit";
import { win } from "./win";

const TASKS: Record<string, Task> = { win, browse, submit, list, dots, homework, learn, language };
const RECENT_LINES = 4;

/** Returns the task's lines of the report. A failure does not stop the tasks after it. */
async function perform(name: string, reader: Reader): Promise<string[]> {
  console.log(`\n== ${name}`);
  try {
    const figures = Object.entries(await TASKS[name](reader));
    return [`ok: ${name}`, ...figures.map(([what, figure]) => `  ${what}: ${figure}`)];
  } catch (error) {
    process.exitCode = 1;
    const recent = reader.lines.slice(-RECENT_LINES).map((line) => `  ${line}`);
    return [`FAILED: ${name}: ${(error as Error).message}`, ...recent];
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TASKS);
if (!names.every((name) => Object.hasOwn(TASKS, name))) {
  console.error(`usage: scripts/orca [${Object.keys(TASKS).join("] [")}]`);
  process.exit(2);
}

const host = await Host.start();
const desktop = new Desktop(join(REPOSITORY, "target/orca"));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => desktop.stop().then(() => process.exit(1)));
}
try {
  await desktop.start();
  const report: string[] = [];
  for (const name of names) report.push(...(await perform(name, new Reader(desktop, host.url))));
  console.log(`\n${report.join("\n")}`);
  if (process.exitCode) console.log(`The logs are in ${desktop.logs}`);
} finally {
  host.stop();
  await desktop.stop();
}
