import { readFile } from "node:fs/promises";
import { everything, expect, fillStorage, open, seed, seedText, stored, test } from "./support";
import {
  button,
  expectGame,
  game,
  playWord,
  STANDARD_RULES,
  secret,
  status,
  submitWord,
  tap,
} from "./support/hangman";

test("blocked storage plays from memory, and says that nothing will be kept", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await open(page, "#/play?rules=classic");
  await expect(page.getByRole("alert")).toContainText("nothing will be kept");
  await tap(page, "ZZ");

  await open(page, "#/submit");
  await submitWord(page, "quokka");
  await expect(page.locator(".own-words")).toContainText("quokka");
  await open(page, "#/play");
  await expectGame(page, { wrong: "ZZ" });
});

test("a full store says that a word was not saved, and keeps what was typed", async ({ page }) => {
  await open(page, "#/submit");
  await submitWord(page, "numbat");
  await fillStorage(page);
  await submitWord(page, "quokka");
  await expect(status(page)).toContainText("not saved");
  await expect(page.getByRole("textbox")).toHaveValue("quokka");
  await expect(page.locator(".own-words span")).toHaveText(["numbat"]);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await button(page, "Submit").click();
  expect(await stored(page, "words")).toEqual(["numbat", "quokka"]);
});

test("a game goes on in a full store, and is saved once there is room", async ({ page }) => {
  await playWord(page, "otter");
  await fillStorage(page);
  await tap(page, "TZ");
  await expect(page.getByRole("alert")).toContainText("not saved");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await tap(page, "E");
  await page.reload();
  await expectGame(page, { pattern: "_TTE_", wrong: "Z" });
});

test("damaged data is set aside and offered for download, and costs nothing else", async ({
  page,
}) => {
  const damaged = '{"version":1,"data":["quokka","num';
  await seedText(page, "words", damaged);
  await playWord(page, "otter");
  await expect(page.getByRole("alert")).toContainText("set aside");
  await expectGame(page, { pattern: "_____" });

  await open(page, "#/submit");
  await submitWord(page, "wombat");
  const download = page.waitForEvent("download");
  await button(page, "Download it").click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(damaged);

  await button(page, "Dismiss").click();
  await page.reload();
  await open(page, "#/settings");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(button(page, "Download damaged data")).toBeVisible();
});

test("no damage to any key stops any screen", async ({ page }) => {
  const perPlayer = ["game", "seen", "record", "last", "daily", "list"].map((key) => `p0:${key}`);
  const keys = ["settings", "words", "players", "lists", "boards", ...perPlayer];
  for (const text of ["\u0000", '{"version":1,"data":-1}']) {
    await page.goto("about:blank");
    for (const key of keys) await seedText(page, key, text);
    for (const screen of [
      "stats",
      "lists",
      "practice",
      "daily",
      "dots",
      "review",
      "backup",
      "play",
    ]) {
      await open(page, `#/${screen}`);
      await expect(page.locator(".top-bar h1")).toBeVisible();
    }
    await expect(game(page)).toBeVisible();
  }
});

test("data from a newer version is never overwritten", async ({ page }) => {
  await seed(page, "words", { future: true }, 2);
  await seed(page, "p0:game", "future", 2);
  await open(page, "#/play?rules=classic");
  await tap(page, "Z");
  await expectGame(page, { wrong: "Z" });
  await expect(page.getByRole("alert")).toContainText("newer version");
  await open(page, "#/submit");
  await submitWord(page, "quokka");
  await expect(status(page)).toContainText("not saved");
  expect([await stored(page, "words"), await stored(page, "p0:game")]).toEqual([
    { future: true },
    "future",
  ]);
});

test("a name that this release does not know is newer data, not damage", async ({ page }) => {
  const saved = {
    id: 1,
    language: "pl",
    rules: STANDARD_RULES,
    words: [{ word: "żubr" }],
    moves: [],
  };
  await seed(page, "p0:game", saved);
  const before = await everything(page);
  await open(page, "#/play?rules=classic");
  await tap(page, "Z");
  await expect(page.getByRole("alert")).toContainText("newer version");
  expect(await everything(page)).toMatchObject(before);
  expect(Object.keys(await everything(page)).join()).not.toContain("damaged");
});

test("a guess builds on what another tab stored, even if this tab was not told", async ({
  page,
}) => {
  await playWord(page, "otter");
  const saved = await stored<object>(page, "p0:game");
  await seed(page, "p0:game", { ...saved, moves: [{ letter: "T" }] });
  await tap(page, "E");
  await expectGame(page, { pattern: "_TTE_" });
});

test("two tabs share one game and one list of words, and neither writes back", async ({
  page,
  context,
}) => {
  await playWord(page, "otter");
  const other = await context.newPage();
  await open(other, "#/play");
  await page.evaluate(() => addEventListener("storage", () => document.body.append("written")));
  await tap(page, "T");
  await expectGame(other, { pattern: "_TT__" });
  await expect(page.locator("body")).not.toContainText("written");
  await tap(other, "O");
  await expectGame(page, { pattern: "OTT__" });
  expect((await secret(page)).word).toBe("otter");

  for (const tab of [page, other]) await open(tab, "#/submit");
  await submitWord(page, "quokka");
  await expect(other.locator(".own-words")).toContainText("quokka");
  // A change that this tab was never told about must survive too.
  await seed(other, "words", ["quokka", "wombat"]);
  await submitWord(other, "numbat");
  await expect(page.locator(".own-words span")).toHaveText(["numbat", "wombat", "quokka"]);
});
