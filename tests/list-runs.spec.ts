// A run is the same however it is reached, and no slip ends one.
import type { Page } from "@playwright/test";
import { expect, open, seed, stored, test } from "./support";
import { button, expectGame, giveUp, link, tap, win } from "./support/hangman";
import { draftList, hashOf, project, SHARED_LIST, saveAndPlay, saveList } from "./support/lists";
import { pause } from "./support/pace";

const points = (page: Page) => page.locator(".scoreboard strong");

async function playInOrder(page: Page, words: string): Promise<string> {
  await draftList(page, words, "Pets");
  await page.getByLabel("In order").check();
  return hashOf(await saveAndPlay(page));
}

test("a link's run goes on from Word lists, and back by the link once it is deleted", async ({
  page,
}) => {
  await open(page, SHARED_LIST);
  await button(page, "Keep this list").click();
  await win(page, "elniño");
  await button(page, "Next word").click();
  await open(page, "#/lists");
  await link(page, "Continue Semana 4").click();
  await tap(page, "C");
  await open(page, SHARED_LIST);
  await expectGame(page, { pattern: "C_____" });

  await button(page, "Open your copy").click();
  await button(page, "Delete").click();
  await link(page, "Continue").click();
  await tap(page, "M");
  await open(page, "#/lists");
  await button(page, "Undo").click();
  await link(page, "Continue Semana 4").click();
  await expectGame(page, { pattern: "C_M___" });
});

test("the maker's own link is their run, as is one that the first release stored", async ({
  page,
}) => {
  const hash = await playInOrder(page, "cat\ndog");
  await tap(page, "C");
  const { runs } = await stored<{ runs: [object, object][] }>(page, "p0:list");
  await open(page, hash);
  await expectGame(page, { pattern: "C__" });
  await win(page, "cat");
  await button(page, "Next word").click();
  await tap(page, "D");

  // That release left a copy behind at Keep this list, and played on under the link's checksum.
  const [[, later]] = (await stored<{ runs: [object, object][] }>(page, "p0:list")).runs;
  const released = { runs: [[{ link: Number.parseInt(hash.slice(-8), 16) }, later], ...runs] };
  await open(page, "#/lists");
  await seed(page, "p0:list", released);
  await link(page, "Continue Pets").click();
  await expectGame(page, { pattern: "D__" });
  await open(page, "#/lists");
  await seed(page, "p0:list", released);
  await open(page, hash);
  await expectGame(page, { pattern: "D__" });
});

test("teams and the projector view outlast Enter and Back", async ({ page }) => {
  await draftList(page, "banana");
  await saveList(page);
  await project(page, "3 teams");
  await page.keyboard.press("z");
  await pause();
  await page.keyboard.press("Enter");
  await expect(points(page)).toHaveCount(3);
  await expect(page.locator(".run-tools :focus")).toHaveCount(0);
  await expectGame(page, { wrong: "Z" });
  await link(page, "Menu").click();
  await page.goBack();
  await expect(page.locator(".projector")).toHaveCount(1);
  await expect(points(page)).toHaveCount(3);
  await button(page, "Projector view").click();
  await page.reload();
  await expect(button(page, "Projector view")).toHaveAttribute("aria-pressed", "false");
});

test("every way of starting again asks before the teams lose their points", async ({ page }) => {
  const refuse = async () => {
    await expect(page.getByRole("dialog")).toContainText("points will be lost");
    await button(page, "Cancel").click();
  };
  await draftList(page, "banana", "Pets");
  await saveList(page);
  await project(page, "2 teams");
  const run = hashOf(page.url());
  const home = run.replace("/play", "");
  await tap(page, "A");
  await open(page, `${home}/projector`);
  await button(page, "Start the game").click();
  await refuse();
  await open(page, home);
  await button(page, "Start over").click();
  await refuse();
  await link(page, "Continue Pets").click();
  await tap(page, "BN");
  await button(page, "See summary").click();
  for (const name of ["Play again", "Play without teams"]) {
    await button(page, name).click();
    await refuse();
  }
  await open(page, `${home}/edit`);
  await button(page, "Save list").click();
  await refuse();
  await open(page, home);
  await link(page, "Play Pets").click();
  await refuse();
  await open(page, run);
  await expect(page.locator(".podium .step")).toHaveText(["8 points", "1 point"]);
  await button(page, "Play again").click();
  await button(page, "Yes, start over").click();
  await expect(points(page)).toHaveText(["0", "0"]);
  await expectGame(page, { pattern: "______" });
});

test("Practise asks before it replaces a practice under way", async ({ page }) => {
  await playInOrder(page, "cat");
  await giveUp(page);
  await button(page, "See summary").click();
  await button(page, "Practise the ones I missed").click();
  await tap(page, "C");
  await page.goBack();
  await button(page, "Practise the ones I missed").click();
  await button(page, "Cancel").click();
  await page.goForward();
  await expectGame(page, { pattern: "C__" });
  await open(page, "#/stats");
  await page.getByRole("button", { name: /^Practise/ }).click();
  await button(page, "Yes, start a new one").click();
  await expectGame(page, { pattern: "___" });
});
