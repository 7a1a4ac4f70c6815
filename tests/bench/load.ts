// Cold loads and repeat visits on a slow phone, beside a bare one-line page.
import type { Page } from "@playwright/test";
import { type Bench, kb, median, ms, printTable, slowPhone } from "../support/bench";
import { pinned } from "../support/homework";
import { SHARED_LIST } from "../support/lists";
import { BARE_PAGE, releaseFolder } from "../support/server";

const RUNS = 7;
const GAME = '[data-outcome="playing"]';
/** Each page, and the element that shows it can be used. */
const CASES: { name: string; address: string; usable: string; repeat: boolean; locale?: string }[] =
  [
    { name: "Bare page", address: BARE_PAGE, usable: "p", repeat: false },
    { name: "Menu", address: "./", usable: "[data-app]", repeat: false },
    { name: "`#/play`", address: "./#/play", usable: GAME, repeat: false },
    { name: "`#/play`, repeat visit", address: "./#/play", usable: GAME, repeat: true },
    { name: "`#/daily`", address: "./#/daily", usable: GAME, repeat: false },
    { name: "A shared link", address: `./${SHARED_LIST}`, usable: GAME, repeat: false },
    {
      name: "A homework",
      address: `./#/shared/${pinned("homework-link.txt")}`,
      usable: "#pupil",
      repeat: false,
    },
    { name: "`#/stats`", address: "./#/stats", usable: "#app h1", repeat: false },
    { name: "`#/lists/new`", address: "./#/lists/new", usable: "#app h1", repeat: false },
    { name: "`#/dots`", address: "./#/dots", usable: "[data-board]", repeat: false },
    // Greek has the largest catalogue.
    { name: "Menu, in Greek", address: "./", usable: "[data-app]", repeat: false, locale: "el" },
    { name: "`#/play`, in Greek", address: "./#/play", usable: GAME, repeat: false, locale: "el" },
    {
      name: "`#/daily`, in Greek",
      address: "./#/daily",
      usable: GAME,
      repeat: false,
      locale: "el",
    },
  ];

interface Timing {
  paint: number;
  playable: number;
  shift: number;
}
type Visit = Timing & { sent: Bench["host"]["sent"] };

export default async function load(bench: Bench): Promise<void> {
  // A debug build has no service worker, so it has no repeat visit to speak of.
  const cases = CASES.filter(({ repeat }) => !repeat || releaseFolder());
  const visits = cases.map((): Visit[] => []);
  // Taking turns spreads any drift of the machine over all pages alike.
  for (let run = 0; run < bench.times(RUNS); run++) {
    for (const [index, subject] of cases.entries()) visits[index].push(await visit(bench, subject));
  }

  const paints = visits.map((runs) => median(runs.map(({ paint }) => paint)));
  const waits = visits.map((runs) => median(runs.map(({ playable }) => playable)));
  const play = cases.findIndex(({ usable }) => usable === GAME);
  printTable(
    visits.map((runs, index) => ({
      Page: cases[index].name,
      "First paint": ms(paints[index]),
      "× bare": (paints[index] / paints[0]).toFixed(2),
      Playable: ms(waits[index]),
      "× Play": (waits[index] / waits[play]).toFixed(2),
      "Worst layout shift": Math.max(...runs.map(({ shift }) => shift)).toFixed(4),
      Requests: runs[0].sent.length,
      Fetched: kb(runs[0].sent.reduce((sum, { bytes }) => sum + bytes, 0)),
    })),
  );
  const [{ sent }] = visits[play];
  printTable(sent.map(({ file, bytes }) => ({ "File for `#/play`": file, Gzipped: kb(bytes) })));
}

async function visit(bench: Bench, subject: (typeof CASES)[number]): Promise<Visit> {
  let page = await bench.newPage({
    serviceWorkers: subject.repeat ? "allow" : "block",
    locale: subject.locale,
  });
  if (subject.repeat) page = await afterFirstVisit(page);
  await slowPhone(page);
  await page.addInitScript(watch, subject.usable);
  bench.host.sent.length = 0;
  await page.goto(subject.address, { waitUntil: "commit" });
  const timing = await page.evaluate<Timing>("timing");
  await page.context().close();
  return { ...timing, sent: [...bench.host.sent] };
}

async function afterFirstVisit(page: Page): Promise<Page> {
  await page.goto("./#/play");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const next = await page.context().newPage();
  await page.close();
  return next;
}

/** Runs in the page, and leaves there a promise named `timing`. */
function watch(usable: string): void {
  const SETTLE_MS = 500;
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += Reflect.get(entry, "value");
  }).observe({ type: "layout-shift", buffered: true });

  const painted = new Promise<number>((resolve) => {
    new PerformanceObserver((list) => {
      for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
    }).observe({ type: "paint", buffered: true });
  });
  const present = new Promise<number>((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(usable)) return;
      observer.disconnect();
      // A task queued from a frame's callback runs once that frame is drawn.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  const timing = Promise.all([painted, present]).then(async ([paint, drawn]): Promise<Timing> => {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    return { paint, playable: Math.max(paint, drawn), shift };
  });
  Object.assign(window, { timing });
}
