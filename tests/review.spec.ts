import type { Page } from "@playwright/test";
import { expect, expectAccessible, open, ready, seed, test } from "./support";
import { packWords, savedGame } from "./support/solver";

const VOCABULARY = "**/data/vocabulary.txt";
// Learning the vocabulary takes seconds in a debug build.
const SLOW = { timeout: 20_000 };

const moves = (page: Page) => page.locator(".review-moves > li");
const otter = packWords("en").filter(({ word }) => word === "otter");

async function openReview(page: Page, game: unknown): Promise<void> {
  await seed(page, "p0:last", game);
  await open(page, "#/review");
}

test("the review is one tap from a result, and the game waits for Next word", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await seed(page, "p0:game", savedGame(otter, "EZT"));
  await open(page, "#/play");
  await page.keyboard.type("or");
  await expect(page.getByRole("button", { name: "Next word" })).toBeFocused();
  expect(fetched.join()).not.toContain("vocabulary");

  await page.getByRole("link", { name: "Review" }).click();
  await expect(moves(page)).toHaveCount(5, SLOW);
  await expect(page.getByRole("status")).toHaveText(/^You chose .* letters.*luck/);

  const animals = packWords("en").filter(
    ({ word, category }) => category === otter[0].category && word.length === 5,
  );
  await expect(moves(page).nth(0)).toContainText(`${animals.length} words on our list fitted`);
  await expect(moves(page).nth(1)).toContainText("Z was a miss");
  await expect(moves(page).nth(1)).toContainText("Long shot");
  await expect(moves(page).nth(1)).toContainText(/Its chance was \d%\. The best was \w, at \d\d%/);
  await expect(page.getByRole("img", { name: /^Words that fitted/ })).toHaveAccessibleName(
    new RegExp(`: ${animals.length}, .*, 1$`),
  );
  await expect(page.locator(".rivals li")).toHaveText([
    /^You Won, 1 miss/,
    /^Computer (Won|Lost), \d miss/,
    /^Computer, with our list by heart Won/,
  ]);

  await page.reload();
  await ready(page);
  await expect(moves(page)).toHaveCount(5, SLOW);
  await page.getByRole("button", { name: "Back to the game" }).click();
  await page.getByRole("button", { name: "Next word" }).click();
  await expect(page.locator('[data-outcome="playing"]')).toBeVisible();
});

for (const look of ["light", "dark", "retro"]) {
  test(`a long review is accessible and fits 320 px in the ${look} look`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await seed(page, "settings", { look });
    const played = [..."AISNLUCDPE", { word: "OTHER" }, "clue", ..."TOR"];
    await openReview(page, savedGame(otter, played, { misses: 12 }));
    await expect(moves(page)).toHaveCount(played.length, SLOW);
    await expect(moves(page).last()).toContainText("With the clue");
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test("an evil game is judged on skill alone", async ({ page }) => {
  await open(page, "#/play?rules=evil");
  await expect(page.locator('[data-outcome="playing"]')).toBeVisible();
  await page.keyboard.type("eao");
  await page.getByRole("button", { name: "Give up" }).click();
  await page.getByRole("button", { name: "Yes, give up" }).click();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(moves(page)).toHaveCount(3, SLOW);
  await expect(page.getByRole("status")).toContainText("this host leaves nothing to luck");
  await expect(page.getByText("that the host could choose from")).toBeVisible();
});

test("another language gets counts, and is told what can't be judged", async ({ page }) => {
  await page.route(VOCABULARY, (route) => route.abort());
  const word = packWords("ru").slice(0, 1);
  await openReview(page, savedGame(word, ["А", "О", "give_up"], { language: "ru" }));
  await expect(moves(page)).toHaveCount(2);
  await expect(page.getByRole("status")).toContainText("too little Russian to judge");
  await expect(moves(page).first()).toContainText("on our list fitted");
  await expect(page.locator(".review-moves")).not.toContainText("%");
  await expectAccessible(page);
});

test("it says so when it can't judge", async ({ page }) => {
  await open(page, "#/review");
  await expect(page.getByRole("status")).toContainText("Finish a game");

  await seed(page, "p0:last", savedGame([{ word: "ice cream" }], ["give_up"]));
  await page.reload();
  await expect(page.getByText("my dictionary has only single English words")).toBeVisible();
  await expectAccessible(page);

  const gone = { ...packWords("es")[0], word: "zzz" };
  await seed(page, "p0:last", savedGame([gone], ["give_up"], { language: "es" }));
  await page.reload();
  await expect(page.getByText("no longer on our list")).toBeVisible(SLOW);
});

test("a friend's word is judged by the dictionary, and a Classic one by its list", async ({
  page,
}) => {
  await openReview(page, savedGame([{ word: "Zorbo" }], "EOZRB"));
  await expect(moves(page)).toHaveCount(5, SLOW);
  await expect(page.getByRole("status")).toHaveText(/^You chose .* letters/);
  await expect(page.getByText("counts are of my English dictionary")).toBeVisible();
  await expect(moves(page).first()).toContainText(
    /\d,\d{3} words in the dictionary fitted, such as/,
  );
  await expect(moves(page).last()).toContainText("1 word in the dictionary fitted: Zorbo");
  await expectAccessible(page);

  await seed(page, "p0:last", savedGame([{ word: "form", category: "classic" }], "FORM"));
  await open(page, "#/");
  await open(page, "#/review");
  await expect(moves(page).first()).toContainText(
    "3 words on the Classic list fitted: form, flow, copy",
  );
});

test("an unfinished game is not given away", async ({ page }) => {
  await openReview(page, savedGame(otter, "E"));
  await expect(page.getByRole("status")).toContainText("Finish a game");
  await expect(page.locator("#app")).not.toContainText(/otter/i);
});

test("a vocabulary that arrives damaged can be fetched again", async ({ page }) => {
  const portal = "<!doctype html><title>Sign in to this network</title>";
  await page.route(VOCABULARY, (route) => route.fulfill({ body: portal }), { times: 1 });
  await openReview(page, savedGame(otter, "OTER"));
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(moves(page)).toHaveCount(4, SLOW);
});
