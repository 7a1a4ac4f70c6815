// The program behind scripts/browsers.
import assert from "node:assert/strict";
import { ADDRESSES } from "../support/routes";
import { Host } from "../support/server";
import { type Driver, until } from "./driver";
import { startFirefox } from "./firefox";
import { startWebDriver } from "./webdriver";

type Game = Record<"pattern" | "wrong" | "missesLeft" | "outcome", string>;

const GAME = `[...document.querySelectorAll("[data-outcome]")].map((e) => ({ ...e.dataset }))[0]`;
const progress = ({ pattern, wrong, missesLeft, outcome }: Game) =>
  `${pattern} ${wrong} ${missesLeft} ${outcome}`;

async function play(browser: Driver, site: string): Promise<Game> {
  const read = () => until("the game", () => browser.evaluate<Game | undefined>(GAME));
  await browser.open(site);
  await browser.click('#menu a[href="#/play"]');
  let game = await read();

  for (const [turn, letter] of [..."EAIORTNSLCUDPMHGBFYWKVXZJQ"].entries()) {
    if (turn % 2 === 0) await browser.click(`button[data-letter="${letter}"]`);
    else await browser.press(letter.toLowerCase());
    const before = progress(game);
    await until(`the guess ${letter}`, async () => progress(await read()) !== before);
    game = await read();

    const isOver = game.outcome !== "playing";
    if (turn === 1 || isOver) {
      await browser.reload();
      assert.equal(progress(await read()), progress(game), "the game after a reload");
    }
    if (isOver) break;
  }
  assert.match(game.outcome, /^(won|lost)$/);

  await browser.evaluate(`location.hash = "#/rules"`);
  await until("the Rules screen", () =>
    browser.evaluate(`document.querySelector("#app h1")?.textContent === "Rules"`),
  );
  return game;
}

/** Chooses Arabic, then opens every address. Each must show its heading, and not scroll sideways. */
async function visitInArabic(browser: Driver): Promise<void> {
  const has = (selector: string) => () =>
    browser.evaluate(`!!document.querySelector(${JSON.stringify(selector)})`).catch(() => false);
  await browser.evaluate(`location.hash = "#/language"`);
  await until("the languages", has("button[lang=ar]"));
  await browser.click("button[lang=ar]");
  await until("the Arabic menu", has("html[lang=ar][dir=rtl][data-app]"));
  for (const address of ADDRESSES.filter((each) => each !== "#/")) {
    await browser.evaluate(`location.hash = "#/"`);
    await until("the menu", async () => !(await has("#app h1")()));
    await browser.evaluate(`location.hash = "${address}"`);
    await until(address, has("#app > :not(.awaited) h1"));
    const across = "document.documentElement.scrollWidth - innerWidth";
    assert.ok((await browser.evaluate<number>(across)) <= 0, `${address} scrolls sideways`);
  }
}

const browser = await (process.argv[2] === "webkit"
  ? startWebDriver("WebKitWebDriver")
  : startFirefox());
const host = await Host.start();
try {
  const { outcome, pattern } = await play(browser, host.url);
  console.log(`ok: ${browser.version} ${outcome} ${pattern}, and kept the game over two reloads`);
  await visitInArabic(browser);
  console.log(`ok: ${ADDRESSES.length} addresses in Arabic`);
} finally {
  host.stop();
  await browser.close();
}
