import { expect, expectUsable, open, ready, seed, stored, test } from "./support";
import { button, expectGame, giveUp, link, tap } from "./support/hangman";
import {
  expectJourney,
  pickFirst,
  SHARED_JOURNEY,
  solve,
  start,
  storedJourney,
} from "./support/journey";

test("a journey is finished, and its link gives a friend the same one", async ({ page }) => {
  test.slow();
  await open(page, "#/journey");
  await start(page);
  const words = [];
  for (let stage = 1; stage <= 10; stage++) {
    await expectJourney(page, stage, 12);
    await pickFirst(page);
    if (stage === 10) await expect(page.locator(".labels")).toContainText(/\d+ words/);
    await expect(page.locator(".journey-host")).toBeVisible({ visible: stage === 10 });
    words.push(await solve(page));
    await button(page, stage < 10 ? "Next word" : "See result").click();
  }
  await expect(page.getByRole("heading", { name: "You beat the evil host!" })).toBeVisible();
  await expect(page.getByText("A new personal best!")).toBeVisible();
  await expect(page.locator(".journey-words b")).toHaveText(words);
  const record = await stored<{ recent: { word: string }[] }>(page, "p0:record");
  expect(record?.recent.map(({ word }) => word)).toEqual(words);

  const trail = (await storedJourney(page))?.trail;
  const address = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(address);
  await start(page);
  await expectJourney(page, 1, 12);
  expect((await storedJourney(page))?.trail).toEqual(trail);
});

test("a journey is lost with its last life, through reloads and in a second tab", async ({
  page,
  context,
}) => {
  const reload = async () => {
    await page.reload();
    await ready(page);
  };
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, SHARED_JOURNEY);
  await start(page);
  await pickFirst(page);
  await tap(page, "ABCDFGHIJK");
  await reload();
  await expectJourney(page, 1, 2);
  await expect(page.locator(".pips i:not(.spent)")).toHaveCount(2);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  await solve(page);
  await expectJourney(page, 1, 4);
  await expect(page.locator(".misses-left")).toHaveText("4 lives");
  await open(page);
  await link(page, "Journey Carry on: word 2 of 10 4 lives").click();
  await page.locator(".result-figures").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  await button(page, "Next word").click();
  await reload();

  const second = await context.newPage();
  await open(second, "#/journey");
  await pickFirst(page);
  await expectGame(second, { "misses-left": 4 });
  await tap(page, "ZQX");
  await expectJourney(second, 2, 1);
  await second.close();
  await tap(page, "J");
  await expectGame(page, { outcome: "lost" });
  await reload();
  await button(page, "See result").click();
  await reload();
  await expect(page.getByText("You solved 1 of 10 words.")).toBeVisible();

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Share").click();
  await expect(page.locator(".share-text")).toHaveValue(
    /^Hangman Journey 1\/10 🟩❌(▫️){8} Can you get further\? http\S+#\/journey\/1-\S+$/,
  );
});

test("what is priced and spoken on a journey is counted in lives", async ({ page }) => {
  await open(page, SHARED_JOURNEY);
  await start(page);
  await pickFirst(page);
  const [status, hint] = [page.locator(".game > .status"), button(page, "Hint")];
  await expect(status).toContainText("blanks. 12 lives.");
  await tap(page, "Z");
  await expect(status).toContainText("blanks. 11 lives.");
  await hint.click();
  await expect(hint).toContainText("−1 life, −5 pts");
  await expect(hint).toHaveAccessibleDescription("Next hint: a letter, for a life and 5 points.");
  await hint.click();
  await expect(status).toContainText(/and costs a life\..* 10 lives\./);
  await tap(page, "ABCDFGHIJ");
  await hint.click();
  await expect(status).toContainText("No hint: it would cost your last life.");
});

test("every screen is usable, and a replay sets no best", async ({ page }) => {
  test.slow();
  await open(page, SHARED_JOURNEY);
  await expectUsable(page);
  await start(page);
  await expectJourney(page, 1, 12);
  await expectUsable(page);
  await pickFirst(page);
  await expectUsable(page);
  await button(page, "Give up").click();
  await expect(page.getByRole("dialog")).toContainText("your journey ends here");
  await button(page, "Yes, give up").click();
  await button(page, "See result").click();
  await expectUsable(page);

  await open(page, SHARED_JOURNEY);
  await expect(page.getByText("it can’t set a new best")).toBeVisible();
  await start(page);
  await pickFirst(page);
  await solve(page);
  await button(page, "Next word").click();
  await pickFirst(page);
  await giveUp(page);
  await button(page, "See result").click();
  await expect(page.getByText("it sets no new best")).toBeVisible();
  expect(await stored(page, "p0:journey")).toMatchObject({ honours: null });
});

test("a link asks before it ends a journey, and each player has their own", async ({ page }) => {
  const all = [{ id: 0 }, { id: 5, name: "Bo" }];
  await seed(page, "players", { current: 0, all });
  await open(page, "#/journey");
  await start(page);
  await pickFirst(page);
  const own = await storedJourney(page);

  await open(page, SHARED_JOURNEY);
  await start(page);
  await button(page, "Cancel").click();
  expect(await storedJourney(page)).toEqual(own);
  await start(page);
  await button(page, "Yes, start a new one").click();
  await expect(page.locator("[data-category]")).toHaveText([/Animals/, /Food/]);
  await page.goBack();
  await link(page, "Go on with the journey").click();
  await expectJourney(page, 1, 12);

  const second = await page.context().newPage();
  await seed(second, "players", { current: 5, all });
  await expect(button(page, "Start the journey")).toBeVisible();
});

test("a bad link is explained", async ({ page }) => {
  for (const [address, cause] of [
    [SHARED_JOURNEY.slice(0, 100), "cut off"],
    [`${SHARED_JOURNEY.slice(0, -8)}00000000`, "damaged"],
    [SHARED_JOURNEY.replace("/1-", "/9-"), "newer version"],
  ]) {
    await open(page, address);
    await expect(page.locator("#app").getByRole("alert")).toContainText(cause);
  }
});
