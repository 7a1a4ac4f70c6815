import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectUsable, open, stored, test } from "./support";
import { button, expectGame, game, giveUp, link, playWord, tap, win } from "./support/hangman";
import { box, draftList, hashOf, madeUpWords, saveList } from "./support/lists";
import { scan } from "./support/qr";
import { REPOSITORY } from "./support/server";

test("a pasted list is saved, opened in a clean profile and played to its summary", async ({
  page,
  browser,
}) => {
  await draftList(page, "Week 4 spelling:\n\n1. because\n2) Ice cream\n3. o’clock");
  await page.getByLabel("In order").check();
  const address = await saveList(page);
  expect(address).not.toMatch(/because|cream|Week/i);

  const pupil = await browser.newPage({ serviceWorkers: "block" });
  await pupil.goto(address);
  await expectGame(pupil, { pattern: "_______" });
  await win(pupil, "because");
  await button(pupil, "Next word").click();
  await tap(pupil, "C");
  await pupil.reload();
  await expectGame(pupil, { pattern: "_C_ C____" });
  await expect(pupil.locator(".top-bar")).toContainText("2 of 3");
  await giveUp(pupil);
  await button(pupil, "Next word").click();
  await win(pupil, "oclock");
  await button(pupil, "See summary").click();
  await expect(pupil.getByText("You got 2 of 3 words.")).toBeVisible();
  await expectUsable(pupil);

  await button(pupil, "Practise the ones I missed").click();
  await expectGame(pupil, { pattern: "___ _____" });
  await expect(pupil.locator(".top-bar")).toContainText("1 of 1");
  await pupil.close();
});

test("a link carries the rules, leaves other games alone, and offers to keep the list", async ({
  page,
}) => {
  await playWord(page, "otter");
  await tap(page, "T");
  const free = await stored(page, "p0:game");
  // The example in docs/link-format.md.
  const [data] =
    /^1-\S+$/m.exec(readFileSync(join(REPOSITORY, "docs/link-format.md"), "utf8")) ?? [];
  await open(page, `#/shared/${data}`);
  await expectGame(page, { pattern: "__ ____", "misses-left": 4 });
  await expect(page.getByText("the boy", { exact: true })).toBeVisible();
  await expect(button(page, "Hint")).toHaveCount(0);
  await tap(page, "Ñ");
  await expectGame(page, { pattern: "__ __Ñ_" });
  expect(await stored(page, "p0:game")).toEqual(free);
  expect(await stored(page, "lists")).toBeUndefined();

  await open(page, "#/lists");
  await link(page, "Continue").click();
  await button(page, "Keep this list").click();
  await button(page, "Open your copy").click();
  await expect(page.getByRole("heading", { name: "Semana 4" })).toBeVisible();
  await link(page, "Continue Semana 4").click();
  await expectGame(page, { pattern: "__ __Ñ_" });
});

test("a cut-off, damaged, oversized or newer link gets a message and no game", async ({ page }) => {
  await draftList(page, "comet\norbit");
  const good = hashOf(await saveList(page));
  for (const [hash, message] of [
    [good.slice(0, -12), "cut off"],
    [good.replace("/1-", "/1-AA"), "damaged"],
    [good.replace("/1-", `/1-${"A".repeat(9000)}`), "too large"],
    [good.replace("/1-", "/3-"), "newer version"],
  ]) {
    await open(page, hash);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(game(page)).toHaveCount(0);
  }
});

test("the QR code of twenty words with clues scans, even from a small picture", async ({
  page,
}) => {
  const rows = readFileSync(join(REPOSITORY, "assets/data/daily.tsv"), "utf8").split("\n");
  const shortClue = (row: string) => row.replace(/\t.*\t((\S+ ?){1,5}).*/, "\t$1");
  await draftList(page, rows.slice(1, 21).map(shortClue).join("\n"));
  await expect(page.locator('[data-entry]:not([data-clue=""])')).toHaveCount(20);
  const address = await saveList(page);
  expect(address.length).toBeLessThan(1000);
  await button(page, "Enlarge for the room").click();
  expect(await scan(page, 800)).toBe(address);
});

test("a list too long for a code, or for a link, says so and offers the file", async ({ page }) => {
  await draftList(page, madeUpWords(150));
  await saveList(page);
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  await draftList(page, madeUpWords(1000));
  await button(page, "Save list").click();
  await expect(page.getByText("too long for a link")).toBeVisible();
  await expect(box(page, "Link")).toHaveCount(0);
  const download = page.waitForEvent("download");
  await button(page, "Download the file").click();
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv.match(/like a/g)).toHaveLength(1000);
});

test("markup in a name, a word or a clue shows as text", async ({ page }) => {
  const [name, clue] = ["<img src=x><i>Week</i>", "<i>an</i> &amp; <script>x</script>"];
  await draftList(page, `orbit\t${clue}\n<i>comet</i>\tice`, name);
  await expect(page.locator("[data-entry] th + td")).toHaveText([clue]);
  await expect(page.locator("[data-left-out]")).toContainText("<i>comet</i>");
  await page.getByLabel("Show clues from the start").check();
  await open(page, hashOf(await saveList(page)));
  await expect(page.locator(".clue")).toHaveText(clue);
  await expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
});

test("a friend is challenged with a typed word, or with the one just played", async ({ page }) => {
  await open(page, "#/challenge");
  await page.getByLabel("Secret word").fill("R2D2");
  await button(page, "Make the link").click();
  await expect(page.getByText("That word has digits")).toBeVisible();
  await page.getByLabel("Secret word").fill("Straße");
  await expect(page.getByText("That word has digits")).toHaveCount(0);
  await button(page, "Make the link").click();
  await expectUsable(page);
  await open(page, hashOf(await box(page, "Link").inputValue()));
  await expectGame(page, { pattern: "______" });
  await expect(page.locator(".keyboard")).toHaveAttribute("lang", "de");

  await playWord(page, "otter", { clue: "It swims" });
  await win(page, "otter");
  await link(page, "Challenge").click();
  await open(page, hashOf(await box(page, "Link").inputValue()));
  await expectGame(page, { pattern: "_____" });
  await win(page, "otter");
  await expect(page.locator(".clue")).toHaveText("It swims");
});

test("a challenge is a draft until it is made, and a finished one opens as new", async ({
  page,
}) => {
  await open(page, "#/challenge");
  await page.getByLabel("Secret word").fill("otter");
  await page.getByLabel("Clue (optional)").fill("ثعلب الماء");
  await page.getByLabel("Alphabet").selectOption("sv");
  await page.reload();
  await expect(page.getByLabel("Clue (optional)")).toHaveValue("ثعلب الماء");
  await expect(page.getByLabel("Clue (optional)")).toHaveCSS("direction", "rtl");
  await expect(page.getByLabel("Alphabet")).toHaveValue("sv");
  await expect(page.locator("html")).toHaveAttribute("data-playing");
  await button(page, "Make the link").click();
  const hash = hashOf(await box(page, "Link").inputValue());
  await open(page, hash);
  await win(page, "otter");
  await page.reload();
  await expectGame(page, { outcome: "won" });

  for (const from of [hash, "#/challenge"]) {
    if (from !== hash) {
      await open(page, from);
      await expect(page.getByLabel("Secret word")).toHaveValue("");
    }
    await open(page, hash);
    await expectGame(page, { pattern: "_____" });
    await win(page, "otter");
  }
  const friend = await page.context().newPage();
  await open(friend, hash);
  await expectGame(friend, { pattern: "_____" });
  expect(await friend.locator("#app").innerHTML()).not.toMatch(/otter/i);
});
