// Every word of the interface comes from the catalogue, and every number and date from Intl.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, open, test } from "./support";
import { catalogue } from "./support/catalogue";
import { button, playWord, status, tap } from "./support/hangman";
import { buildPseudoRelease, PSEUDO, translate, watchForLatin } from "./support/pseudo";
import { setClock } from "./support/record";
import { buildRelease } from "./support/releases";
import { REPOSITORY } from "./support/server";
import { TOURS, Tour } from "./support/tours";

const read = (path: string) => readFileSync(join(REPOSITORY, path), "utf8");
/** Latin text that is data: addresses, file names, words and codes in capitals, the day's word, a shared list and a card's meaning. */
const DATA =
  /#\/\S+|https?:\S+|\S*\.json|\b[A-Z\d]{2,}\b|^railway$|Semana|the boy|Week 4|Wren|^(friend|yes)$/g;
const CLUES = read("assets/data/daily.tsv").match(/[^\t\n]+$/gm) ?? [];

function isLeak(sentence: string): boolean {
  const text = sentence.replace(/\.$/, "");
  return ["", ...CLUES.filter((clue) => text.endsWith(clue))]
    .map((clue) => text.slice(0, text.length - clue.length))
    .every((rest) => /[a-z]{2}/i.test(rest.replace(DATA, "")));
}

test.describe("in a language that is added with no change to the wasm", () => {
  test.use({ locale: PSEUDO });
  for (const [name, walk] of Object.entries(TOURS)) {
    test(`no text bypasses the catalogue in ${name}`, async ({ page, host }) => {
      test.setTimeout(180_000);
      host.folder = buildPseudoRelease();
      const found = new Set<string>();
      await page.exposeFunction("noteLatin", (texts: string[]) => {
        for (const text of texts) found.add(text);
      });
      await page.addInitScript(watchForLatin);
      await setClock(page, "2026-12-20T12:00Z");
      await walk(new Tour(page, catalogue("en", translate)), page);

      // The watcher must see what it is looking for.
      await page.evaluate(() => document.querySelector("main")?.append("Left in English"));
      await expect.poll(() => found.has("Left in English")).toBe(true);
      expect([...found].filter(isLeak)).toEqual(["Left in English"]);
    });
  }
});

test("plural forms, numbers and dates follow the catalogue's locale", async ({ page, host }) => {
  host.folder = buildRelease("russian", {
    "assets/text/en/shell.ftl": (text) => text.replace("en-GB", "ru"),
    "assets/text/en/game.ftl": (text) =>
      text.replace("[one] { $count } miss left\n", "$&        [few] { $count } (few)\n"),
  });
  await setClock(page, "2026-12-20T12:00Z");
  await playWord(page, "otter");
  await expect(page.locator(".misses-left")).toHaveText("6 misses left");
  await tap(page, "ZQ");
  await expect(page.locator(".misses-left")).toHaveText("4 (few)");
  await tap(page, "T");
  await expect(status(page)).toContainText("Places 2 и 3.");
  await open(page, "#/daily/calendar");
  await expect(page.getByRole("heading", { name: "20 декабря 2026" })).toBeVisible();
});

test("a player's text in a sentence stays text", async ({ page }) => {
  await open(page, "#/lists/new");
  await page.getByRole("textbox", { name: "Name" }).fill("{ $name } `1` <b>");
  await page.getByRole("textbox", { name: "Words" }).fill("otter");
  await button(page, "Save list").click();
  await button(page, "Delete").click();
  await expect(page.getByRole("alert")).toHaveText("Deleted “{ $name } `1` <b>”.");
});

test("an id that the shell lacks stops the build, and the shell uses all that it has", () => {
  for (const [file, edit] of [
    ["index.html", (text: string) => text.replace("{{tagline}}", "{{taglin}}")],
    ["assets/shell/boot.js", (text: string) => text.replace("TEXT.boot_slow", "TEXT.boot_slo")],
  ] as const) {
    expect(() => buildRelease(file.replace(/\W/g, ""), { [file]: edit })).toThrow(/shell\.ftl/);
  }
  const scripts = readdirSync(join(REPOSITORY, "assets/shell")).map(
    (file) => `assets/shell/${file}`,
  );
  const shell = ["index.html", "assets/404.html", ...scripts].map(read).join();
  for (const [, id] of read("assets/text/en/shell.ftl").matchAll(/^(\w+) =/gm)) {
    expect(shell.includes(`{{${id}}}`) || shell.includes(`TEXT.${id}`), id).toBe(true);
  }
});
