// The program behind scripts/bench.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import type { Bench } from "./bench";
import { launchOptions } from "./chromium";
import { Host, releaseFolder } from "./server";

const { values: options, positionals: asked } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean", default: false } },
});
const folder = new URL("../bench/", import.meta.url);
const parts = readdirSync(folder).map((file) => file.replace(/\.ts$/, ""));
const unknown = asked.find((name) => !parts.includes(name));
if (unknown) {
  console.error(`There is no part named ${unknown}. The parts are: ${parts.join(", ")}.`);
  process.exit(2);
}

const host = await Host.start();
const browser = await chromium.launch(launchOptions);
const bench: Bench = {
  host,
  times: (count) => (options.quick ? Math.ceil(count / 20) : count),
  async newPage(overrides) {
    const context = await browser.newContext({
      baseURL: host.url,
      viewport: { width: 360, height: 640 },
      serviceWorkers: "block",
      ...overrides,
    });
    // tsx wraps named functions in a call to this, also those that are sent to the page.
    await context.addInitScript("globalThis.__name = (value) => value");
    return context.newPage();
  },
};

const build = releaseFolder() ? "release build" : "DEBUG build, so the figures mean little";
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, ${build}\n`);
try {
  for (const name of asked.length > 0 ? asked : parts) {
    console.log(`## ${name}\n`);
    const { default: measure } = await import(new URL(`${name}.ts`, folder).href);
    await measure(bench);
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  host.stop();
}
