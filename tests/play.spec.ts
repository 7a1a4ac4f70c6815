import { expect, open, ready, seed, stored, test } from "./support";
import {
  button,
  expectGame,
  game,
  giveUp,
  letter,
  link,
  playWord,
  secret,
  status,
  tap,
} from "./support/hangman";

test("a first visit plays an easy word from the menu to a win, and on to the next", async ({
  page,
}) => {
  await open(page);
  await link(page, "Play").click();
  const { word, level, category } = await secret(page);
  expect(level).toBe("easy");
  await expect(page.locator(".labels")).toContainText(category ?? "", { ignoreCase: true });
  await expectGame(page, { pattern: "_".repeat(word.length), "misses-left": 6, wrong: "" });

  await tap(page, [...new Set(word.toUpperCase())].join(""));
  await expectGame(page, { outcome: "won", pattern: word.toUpperCase() });
  await expect(status(page)).toContainText(
    `You won! The word was ${word.toUpperCase()}. 22 points.`,
  );
  await expect(page.locator(".clue")).toHaveText((await secret(page)).clue ?? "a clue");

  await button(page, "Next word").click();
  await expectGame(page, { outcome: "playing" });
  expect((await secret(page)).word).not.toBe(word);
});

for (const [preset, misses, blank] of [
  ["standard", 6, "_"],
  ["classic", 7, "-"],
  ["tornado", 5, "_"],
] as const) {
  test(`${preset} shows ${blank} for a hidden letter and is lost on miss ${misses}`, async ({
    page,
  }) => {
    await playWord(page, "flow", { preset });
    await expect(page.locator(".word")).toHaveText(blank.repeat(4));
    await expect(page.locator(".scene")).toHaveAttribute(
      "data-scene",
      preset === "tornado" ? "tornado" : "gallows",
    );
    await tap(page, "ZYXVUTS".slice(0, misses - 1));
    await expectGame(page, { pattern: "____", "misses-left": 1, outcome: "playing" });
    await tap(page, "A");
    await expectGame(page, { pattern: "FLOW", "misses-left": 0, outcome: "lost" });
    await expect(status(page)).toContainText("You lost. The word was FLOW.");

    await page.keyboard.press("b");
    await expect(status(page)).toContainText("This game is over.");
    await expectGame(page, { wrong: `${"ZYXVUTS".slice(0, misses - 1)}A` });
  });
}

test("a repeated letter is free, except a wrong one in Classic", async ({ page }) => {
  await playWord(page, "flow");
  for (const keys of ["FF", "ZZ"]) {
    await tap(page, keys);
    await expect(status(page)).toHaveText("Already entered that letter!");
  }
  await expectGame(page, { wrong: "Z", "misses-left": 5 });

  await playWord(page, "flow", { preset: "classic" });
  await tap(page, "ZZQFF");
  await expect(status(page)).toHaveText("Already entered that letter!");
  await expectGame(page, { wrong: "ZZQ", "misses-left": 4 });
  await expect(page.locator(".wrong")).toContainText("Z Z Q");
});

test("the guess box takes letters and words, and keeps the focus", async ({ page }) => {
  await playWord(page, "otter");
  await button(page, "Guess the word").click();
  const box = page.getByRole("textbox", { name: "Your guess" });
  for (const [guess, message, left] of [
    ["t", "Yes, T is in the word twice.", 6],
    ["z", "No Z in this word.", 5],
    ["7", "You are trying to enter a non-letter!", 5],
    ["ott3r", "That cost nothing.", 5],
    ["other", "It is not OTHER.", 4],
    ["OTHER", "Already tried that word!", 4],
  ] as const) {
    await expect(box).toBeFocused();
    await page.keyboard.type(`${guess}\n`);
    await expect(status(page)).toContainText(message);
    await expectGame(page, { "misses-left": left });
  }
  await expect(page.locator(".wrong")).toContainText("Z OTHER");
  await page.keyboard.type("Otter\n");
  await expect(status(page)).toContainText("You won! The word was OTTER. That’s it!");
  await expect(button(page, "Next word")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(box).toBeFocused();
});

test("spaces, hyphens and apostrophes show from the start, unlike any blank", async ({ page }) => {
  await playWord(page, "it's a yo-yo", { preset: "classic" });
  await expectGame(page, { pattern: "__'_ _ __-__" });
  await expect(page.locator(".word .mark")).toHaveText(["'", "-"]);
  await expect(page.locator(".word .blank")).toHaveCount(8);
});

test("a guess leaves the tiles and the clue where they are, so only a new letter lands", async ({
  page,
}) => {
  await playWord(page, "otter", { clue: "It swims" });
  await button(page, "Hint").click();
  await tap(page, "T");
  const parts = await page.locator(".tile, .clue").elementHandles();
  await tap(page, "ZE");
  await expectGame(page, { pattern: "_TTE_" });
  expect(parts).toHaveLength(6);
  for (const part of parts) expect(await part.evaluate((node) => node.isConnected)).toBe(true);
});

test("the scene moves after a miss, but not between guesses in quick succession", async ({
  page,
}) => {
  await playWord(page, "otter");
  const scene = page.locator(".scene");
  await scene.locator(".sheep").waitFor();
  await scene.evaluate((scene) => {
    scene.addEventListener("transitionrun", () => scene.setAttribute("data-moved", ""));
  });
  await page.keyboard.press("z");
  await expect(scene).toHaveAttribute("data-moved");
  await page.evaluate(() => {
    for (const key of "qx") dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await expect(scene).toHaveAttribute("data-hurried", "true");
  await expect(scene.locator(".swing").first()).toHaveCSS("transition-property", "none");
  await page.keyboard.type("vwy");
  await expect(scene).toHaveAttribute("data-ending", "lost");
  await expect(scene.locator(".swing").first()).toHaveCSS("transition-property", "transform");
});

test("the secret and its clue are nowhere in the page during play", async ({ page }) => {
  await playWord(page, "quokka", { clue: "A smiling marsupial" });
  await tap(page, "KZ");
  expect(await page.content()).not.toMatch(/quokka|marsupial/i);
});

test("the first hint is the clue, and the next is a letter for a miss", async ({ page }) => {
  await playWord(page, "cat", { clue: "It purrs" });
  await button(page, "Hint").click();
  await expect(page.locator(".clue")).toHaveText("It purrs");
  await expect(status(page)).toContainText("It purrs");
  await expectGame(page, { pattern: "___", "misses-left": 6 });
  for (let hint = 0; hint < 3; hint++) await button(page, "Hint").click();
  await expect(status(page)).toContainText("No hint for the last letter.");
  await page.reload();
  await expectGame(page, { pattern: "CA_", "misses-left": 4, wrong: "" });
  await expect(page.locator(".clue")).toHaveText("It purrs");
});

test("the menu, Quit and a reload keep the game; giving up shows the word and stays", async ({
  page,
}) => {
  await playWord(page, "otter");
  await tap(page, "TZ");
  await link(page, "Menu").click();
  await link(page, "Play").click();
  await button(page, "Quit").click();
  await expect(page.getByRole("heading", { name: "Goodbye!" })).toBeFocused();
  await link(page, "Play again").click();
  await page.reload();
  await expectGame(page, { pattern: "_TT__", wrong: "Z" });

  await giveUp(page);
  await page.reload();
  await expectGame(page, { pattern: "OTTER", outcome: "lost" });
  await expect(button(page, "Quit")).toBeVisible();
});

test("New game remembers its choices, and counts an unfinished game as lost", async ({ page }) => {
  await playWord(page, "otter");
  await tap(page, "T");
  await open(page, "#/new");
  await expect(page.getByText("Your game in progress will count as a loss.")).toBeVisible();
  await page.getByLabel("Words", { exact: true }).selectOption("space");
  await page.getByRole("radio", { name: "Hard", exact: true }).check();
  await page.getByRole("radio", { name: "Balloons" }).check();
  await page.reload();
  await expect(page.getByLabel("Words", { exact: true })).toHaveValue("space");
  await button(page, "Give me a new word!").click();
  await button(page, "Yes, start a new game").click();

  await expect(status(page)).toContainText("You gave up the last word, OTTER.");
  expect(await secret(page)).toMatchObject({ category: "space", level: "hard" });
  await expect(page.locator(".scene")).toHaveAttribute("data-scene", "balloons");
  await button(page, "Quit").click();
  await expect(page.getByText("You have won 0 of 1 game,")).toBeVisible();
});

test("Tornado asks for the level before every game", async ({ page }) => {
  await open(page, "#/play?rules=tornado");
  await expect(page.getByText("You lose on miss number 5.")).toBeVisible();
  await button(page, "Hard").click();
  expect((await secret(page)).level).toBe("hard");
  await giveUp(page);
  await button(page, "Next word").click();
  await expect(button(page, "Quit")).toBeVisible();
  await button(page, "Easy").click();
  expect((await secret(page)).level).toBe("easy");

  for (const given of ["level=hard", "words=classic"]) {
    await open(page, `#/play?rules=tornado&${given}&letter=1`);
    await expect(status(page)).toHaveText("You are trying to enter a non-letter!");
    await expectGame(page, { "misses-left": 5 });
  }
});

test("the evil host says that it dodges, counts its words and survives a reload", async ({
  page,
}) => {
  await open(page, "#/new");
  await page.getByRole("radio", { name: "Evil" }).check();
  await expect(page.getByLabel("Misses allowed")).toHaveValue("10");
  await page.getByLabel("Misses allowed").selectOption("12");
  await button(page, "Give me a new word!").click();
  await expect(status(page)).toContainText("This host dodges");
  const remaining = async () => Number.parseInt(await page.locator(".labels").innerText(), 10);
  const atFirst = await remaining();

  await tap(page, "QZ");
  await expectGame(page, { wrong: "QZ", "misses-left": 10 });
  await tap(page, "E");
  const later = await remaining();
  expect(later).toBeLessThan(atFirst);
  await page.reload();
  await ready(page);
  expect(await remaining()).toBe(later);

  await giveUp(page);
  await expect(game(page)).toHaveAttribute("data-pattern", /^[^QZ_]+$/);
  await expect(page.locator(".clue")).not.toContainText("Fetching");
});

test("settings change the letters and the look, and survive a reload", async ({ page }) => {
  await open(page, "#/settings");
  await page.getByRole("radio", { name: "QWERTY" }).check();
  await page.getByRole("radio", { name: "Retro" }).check();
  await open(page, "#/play");
  await page.reload();
  await expect(page.locator(".key-row").first()).toHaveText("QWERTYUIOP");
  await expect(page.locator("html")).toHaveAttribute("data-look", "retro");
  expect(await stored(page, "settings")).toMatchObject({ look: "retro", layout: "typewriter" });
});

test("Retro types out text that is already there, until a key skips it", async ({ page }) => {
  await seed(page, "settings", { look: "retro" });
  await open(page, "#/rules");
  const typing = () =>
    page.evaluate(() => document.querySelector("li span")?.getAnimations().length);
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.pause();
  });
  await expect(page.getByRole("listitem").first()).toContainText("Find the hidden word");
  expect(await page.locator("li .typing").count()).toBeGreaterThan(10);
  await page.keyboard.press("Shift");
  await expect.poll(typing).toBe(0);
  await expect(page.locator(".typing")).toHaveCount(0);

  await playWord(page, "otter");
  const drawing = page.locator(".scene pre");
  const before = await drawing.innerText();
  await letter(page, "Z").click();
  await expect(drawing).not.toHaveText(before);
});

test("the Rules page gives each preset's own numbers", async ({ page }) => {
  await open(page, "#/rules");
  for (const [name, misses] of Object.entries({ Standard: 6, Classic: 7, Tornado: 5, Evil: 10 })) {
    const card = page.locator(".card", { has: page.getByRole("heading", { name }) });
    await expect(card).toContainText(`You lose on miss number ${misses}`);
  }
});
