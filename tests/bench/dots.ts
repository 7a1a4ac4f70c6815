// What a step of Dots costs on each size of board, and whether a 100×100 board drops frames.
import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { type Bench, median, ms, percentile, printTable, slowCpu } from "../support/bench";
import { open } from "../support/page";
import { REPOSITORY } from "../support/server";

const SIDES = [10, 50, 100, 200];
const FRAME_MS = 1000 / 60;
const STEPS = 400;
const DROPS = 5;

export default async function dots(bench: Bench): Promise<void> {
  const core = coreStepCosts(bench.times(20_000_000));
  const steps = [];
  for (const [index, side] of SIDES.entries()) {
    const page = await openBoard(bench, side);
    await page.getByRole("checkbox", { name: "Step by step" }).check();
    const times = await page.evaluate(timeSteps, bench.times(STEPS));
    steps.push({
      Board: `${side}×${side}`,
      "Step in the core": `${core[index]} ns`,
      "Step in the page, median": ms(median(times)),
      "95th percentile": ms(percentile(times, 0.95)),
    });
    await page.context().close();
  }
  printTable(steps);

  const frames = [];
  for (const isSlow of [false, true]) {
    const page = await openBoard(bench, 100);
    if (isSlow) await slowCpu(page);
    const falling: number[] = [];
    for (let drop = 0; drop < bench.times(DROPS); drop++) {
      falling.push(...(await page.evaluate(timeFrames, "Drop in column 51")));
    }
    const filling = await page.evaluate(timeFrames, "Fill the board");
    for (const [name, gaps] of Object.entries({ "Dots falling": falling, Filling: filling })) {
      frames.push({
        "100×100": name,
        CPU: isSlow ? "4× slower" : "full speed",
        Frames: gaps.length,
        Dropped: gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / FRAME_MS) - 1), 0),
        "Longest frame": ms(Math.max(...gaps)),
      });
    }
    await page.context().close();
  }
  printTable(frames);
}

/** The nanoseconds that a step takes natively, for each of `SIDES`. */
function coreStepCosts(steps: number): string[] {
  const command = "run --quiet --profile tools --package hangman-tools --bin dots-steps --";
  const words = [...command.split(" "), ...[steps, ...SIDES].map(String)];
  return execFileSync("cargo", words, { cwd: REPOSITORY, encoding: "utf8" }).trim().split("\n");
}

/** A square board with offset pins in every second row. */
async function openBoard(bench: Bench, side: number): Promise<Page> {
  const row = (y: number) => ["  ", " ^", "  ", "^ "][y % 4].repeat(side / 2);
  const text = Array.from({ length: side }, (_, y) => row(y)).join("\n");
  const page = await bench.newPage();
  await open(page, "#/dots");
  const file = { name: "Bench.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("status").filter({ hasText: "Bench" }).waitFor();
  // The first drawing of the pins is not part of the animation.
  await page.waitForTimeout(500);
  return page;
}

/** Runs in the page: the time from a press of Step until the DOM shows the moved dot. */
async function timeSteps(count: number): Promise<number[]> {
  const press = (name: string) =>
    [...document.querySelectorAll("button")]
      .find((button) => (button.ariaLabel ?? button.textContent) === name)
      ?.click();
  const isFalling = () => document.querySelector("[data-falling]") !== null;
  const board = document.querySelector("[data-board]") as Element;
  const changed = () =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(board, {
        attributeFilter: ["data-falling"],
      });
    });

  const times: number[] = [];
  while (times.length < count) {
    if (!isFalling()) {
      press("Clear the dots");
      press("Drop in column 5");
    }
    await new Promise(requestAnimationFrame);
    const shown = changed();
    const start = performance.now();
    press("Step");
    await shown;
    if (isFalling()) times.push(performance.now() - start);
  }
  return times;
}

/** Runs in the page: presses a button, and gives the gaps between frames until all is still. */
async function timeFrames(name: string): Promise<number[]> {
  const pressed = [...document.querySelectorAll("button")].find(
    (button) => (button.ariaLabel ?? button.textContent) === name,
  );
  const status = document.querySelector("[role=status]");
  const gaps: number[] = [];
  let last = await new Promise<number>(requestAnimationFrame);
  pressed?.click();
  // The frames just after the last step draw its result, so they count too.
  for (let stillFrames = 0; stillFrames < 3; ) {
    const now = await new Promise<number>(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
    if (/rests|is full/.test(status?.textContent ?? "")) stillFrames++;
  }
  return gaps;
}
