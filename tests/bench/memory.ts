// Memory and DOM size in one tab over 1,000 games, with a visit to another screen after each.
import type { Page } from "@playwright/test";
import { type Bench, kb, printTable } from "../support/bench";

const GAMES = 1000;
const SAMPLES = 5;

export default async function memory(bench: Bench): Promise<void> {
  const page = await bench.newPage();
  await page.addInitScript(exposeWasmMemory);
  await page.goto("./#/rules");
  await page.locator("#app h1").waitFor();

  const games = bench.times(GAMES) / SAMPLES;
  const rows = [];
  for (let sample = 1; sample <= SAMPLES; sample++) {
    await page.evaluate(play, games);
    rows.push({ Games: sample * games, ...(await measure(page)) });
  }
  printTable(rows);
}

/** Measures on the Rules screen, whose size depends on nothing that was played. */
async function measure(page: Page) {
  await page.goto("./#/rules");
  await page.getByRole("heading", { name: "Rules", exact: true }).waitFor();
  const session = await page.context().newCDPSession(page);
  // What the first collection finalises, the second frees.
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return {
    "DOM nodes": nodes,
    Listeners: jsEventListeners,
    "JavaScript heap": kb(usedSize),
    "Wasm memory": kb(await page.evaluate<number>("wasmMemory.buffer.byteLength")),
    Stored: kb(await page.evaluate(() => Object.values(localStorage).join("").length)),
  };
}

/** Runs in the page. */
function exposeWasmMemory(): void {
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    async instantiate(bytes: BufferSource, imports: WebAssembly.Imports) {
      const result = await instantiate(bytes, imports);
      // Only the main module exports a memory, and a release shortens its name.
      const exported = Object.values((result.instance ?? result).exports);
      const wasmMemory = exported.find((each) => each instanceof WebAssembly.Memory);
      if (wasmMemory) Object.assign(window, { wasmMemory });
      return result;
    },
  });
}

/** Runs in the page, where a game takes a fraction of the time it would from outside. */
async function play(games: number): Promise<void> {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (selector: string) => {
    for (let frames = 0; !find(selector); frames++) {
      if (frames > 600) throw new Error(`Gave up waiting for ${selector} on ${location.hash}`);
      await frame();
    }
  };
  location.hash = "#/more";
  await until(".more");
  const links = [...document.querySelectorAll<HTMLAnchorElement>("#menu a, .more li a")];
  const screens = ["#/", ...links.map(({ hash }) => hash).filter((hash) => hash !== "#/play")];

  for (let game = 0; game < games; game++) {
    location.hash = "#/play?rules=standard";
    await frame();
    await frame();
    await until('[data-outcome="playing"]');
    for (const letter of "EAIORTNSLCUDPMHGBFYWKVXZJQ") {
      find(`[data-letter="${letter}"]`)?.click();
      await frame();
      if (!find('[data-outcome="playing"]')) break;
    }
    await until('[data-outcome="won"], [data-outcome="lost"]');
    location.hash = screens[game % screens.length];
    await frame();
    await frame();
  }
}
