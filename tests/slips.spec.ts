// One guard serves every screen: see assets/shell/slips.js.
import { expect, open, ready, seed, stored, test } from "./support";
import {
  button,
  expectGame,
  game,
  giveUp,
  letter,
  link,
  playWord,
  status,
  submitWord,
  tap,
} from "./support/hangman";
import { box, draftList, saveList } from "./support/lists";
import { doubleTap, pause } from "./support/pace";
import { expectDay, setClock } from "./support/record";

const OTTER = { category: "animals", level: "easy", clue: "It swims" };
const movesOf = async (page) => (await stored<{ moves: unknown[] }>(page, "p0:game"))?.moves;

test.use({ viewport: { width: 360, height: 640 } });

test("a double tap that starts a game does nothing in it", async ({ page }) => {
  const expectUntouched = async () => {
    await expectGame(page, { outcome: "playing" });
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.getByLabel("Your guess")).toBeHidden();
    await expect(page.getByLabel("Type a letter to guess it")).toBeFocused();
    expect(await movesOf(page)).toEqual([]);
  };
  await open(page);
  await doubleTap(link(page, "Submit word"));
  await expect(page).toHaveURL(/#\/submit$/);
  await open(page, "#/new");
  await doubleTap(button(page, "Give me a new word!"));
  await expectUntouched();
  await button(page, "Quit").click();
  await doubleTap(link(page, "Play again"), 380);
  await expectUntouched();
  await giveUp(page);
  await doubleTap(button(page, "Next word"));
  await expectUntouched();
  await open(page, "#/play?rules=tornado");
  await doubleTap(button(page, "Hard"));
  await expectUntouched();
});

test("a double tap takes one hint, and removes one word", async ({ page }) => {
  await seed(page, "words", ["fjord", "glyph", "quokka"]);
  await playWord(page, "otter", OTTER);
  await doubleTap(button(page, "Hint"));
  expect(await movesOf(page)).toEqual(["clue"]);
  await button(page, "Hint").click();
  await expectGame(page, { "misses-left": 5 });

  await open(page, "#/submit");
  await doubleTap(page.locator(".own-words button").first());
  expect(await stored(page, "words")).toHaveLength(2);
});

test("under Classic rules, a double tap on a wrong letter is one miss", async ({ page }) => {
  await playWord(page, "otter", { preset: "classic" });
  await doubleTap(letter(page, "Q"));
  await tap(page, "ABCD");
  await doubleTap(letter(page, "Z"));
  await expectGame(page, { wrong: "QABCDZ", outcome: "playing" });
  await tap(page, "Z");
  await expectGame(page, { outcome: "lost" });
});

test("a deleted list can be brought back, and a typed word is there, after a reload", async ({
  page,
}) => {
  const reload = () => page.reload().then(() => ready(page));
  await draftList(page, "comet", "Space");
  await saveList(page);
  await button(page, "Delete").click();
  await button(page, "Undo").waitFor();
  await reload();
  await button(page, "Undo").click();
  expect(await stored(page, "lists")).toMatchObject([{ list: { name: "Space" } }]);
  await expect(button(page, "Undo")).toBeHidden();

  await open(page, "#/submit");
  await box(page, "Word").fill("quok");
  await reload();
  await expect(box(page, "Word")).toHaveValue("quok");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a double tap takes one hint, and neighbouring letters are not slowed", async ({ page }) => {
    await playWord(page, "otter", OTTER);
    const boxOf = async (control) => ({ x: 0, y: 0, width: 0, ...(await control.boundingBox()) });
    const [hint, a, b] = await Promise.all(
      [button(page, "Hint"), letter(page, "A"), letter(page, "B")].map(boxOf),
    );
    const session = await page.context().newCDPSession(page);
    const touchTwice = async (...spots: { x: number; y: number }[]) => {
      const start = Date.now() / 1000;
      for (const [count, spot] of spots.entries()) {
        const timestamp = start + count * 0.15;
        await session.send("Input.dispatchTouchEvent", {
          type: "touchStart",
          touchPoints: [spot],
          timestamp,
        });
        await session.send("Input.dispatchTouchEvent", {
          type: "touchEnd",
          touchPoints: [],
          timestamp,
        });
      }
    };
    await touchTwice({ x: hint.x + 30, y: hint.y + 20 }, { x: hint.x + 34, y: hint.y + 23 });
    await pause();
    await touchTwice({ x: a.x + a.width - 6, y: a.y + 20 }, { x: b.x + 6, y: b.y + 20 });
    await expectGame(page, { wrong: "AB", "misses-left": 4 });
  });
});

test("a second Enter neither answers a question nor skips a result", async ({ page }) => {
  await playWord(page, "otter", OTTER);
  const enterTwice = async (name: string) => {
    await pause();
    await button(page, name).focus();
    await page.keyboard.type("\n\n", { delay: 40 });
  };
  await enterTwice("Hint");
  expect(await movesOf(page)).toEqual(["clue"]);
  await enterTwice("Give up");
  await enterTwice("Yes, give up");
  await expect(button(page, "Next word")).toBeFocused();
  await expect(status(page)).toContainText("You lost. The word was OTTER.");

  await open(page, "#/submit");
  await page.getByRole("textbox", { name: "Word", exact: true }).fill("quokka");
  await page.keyboard.type("\n\n", { delay: 40 });
  await expect(status(page)).toContainText(/quokka/i);
  await submitWord(page, "glyph");
  expect(await stored(page, "words")).toHaveLength(2);
});

test("Enter after a typed letter presses no button, and a held Enter presses one", async ({
  page,
}) => {
  await playWord(page, "otter", OTTER);
  await button(page, "Hint").focus();
  await page.keyboard.down("Enter");
  await pause();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("o");
  await pause();
  await page.keyboard.press("Enter");
  await page.keyboard.type("ter\n", { delay: 40 });
  await expect(button(page, "Next word")).toBeFocused();
  await expectGame(page, { pattern: "OTTER", outcome: "won", "misses-left": 6 });
});

test("Give up asks first, and says what it costs", async ({ page }) => {
  await setClock(page, "2026-12-20T12:00Z");
  await open(page, "#/daily");
  await expectDay(page, 20);
  await button(page, "Give up").click();
  await expect(page.getByRole("dialog")).toContainText("The day counts as lost");
  await page.keyboard.press("e");
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Type a letter to guess it")).toBeFocused();
  await expect(game(page)).toHaveAttribute("data-pattern", /^_+$/);
  await expectGame(page, { outcome: "playing", wrong: "" });
  await giveUp(page);
});

test("the question is about one game, and goes when another tab ends it", async ({ page }) => {
  await playWord(page, "otter");
  await button(page, "Give up").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  const other = await page.context().newPage();
  await open(other, "#/play");
  await tap(other, "OTER");
  await expectGame(page, { outcome: "won" });
  await expect(page.getByRole("dialog")).toBeHidden();
});
