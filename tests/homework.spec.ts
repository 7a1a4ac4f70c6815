// The pupil's side.
import { expect, expectUsable, open, ready, test } from "./support";
import { button, expectGame, game } from "./support/hangman";
import { doHomework, pinned, setHomework, spell, start } from "./support/homework";
import { box, hashOf, said } from "./support/lists";
import { doubleTap } from "./support/pace";

const HOMEWORK = `#/shared/${pinned("homework-link.txt")}`;
const WORDS = ["because", "friend", "island"];

test("it asks for a name, and keeps the name and the place through reloads", async ({ page }) => {
  await open(page, HOMEWORK);
  await button(page, "Start").click();
  await expect(said(page, "Type the name first.")).toBeVisible();
  await button(page, "Study the words").click();
  await expect(page.locator(".study b")).toHaveText(WORDS);
  await expectUsable(page);
  await box(page, "Your name").fill("Wren");
  await page.reload();
  await expect(box(page, "Your name")).toHaveValue("Wren");

  await doubleTap(button(page, "Start"));
  await expectGame(page, { pattern: "_______", "misses-left": 3 });
  await expect(button(page, "Projector view")).toHaveCount(0);
  await button(page, "Ready").click();
  await page.keyboard.type("bex");
  await page.reload();
  await expectGame(page, { pattern: "BE_____", "misses-left": 2 });
});

test("the result is the pinned one, in a second tab too, and its name can be corrected", async ({
  page,
  context,
}) => {
  await open(page, HOMEWORK);
  const { link, code } = await doHomework(page, "Wern", WORDS, { friend: "freiend" });
  expect(code).toBe(pinned("code.txt"));
  await expectUsable(page);
  await open(page, "#/lists");
  await expect(page.getByText("is ready to hand in")).toBeVisible();
  await page.getByRole("link", { name: "Continue" }).click();
  const other = await context.newPage();
  await open(other, HOMEWORK);
  await expect(box(other, "Result")).toHaveValue(link);

  await page.getByText("Is the name wrong?").click();
  await box(page, "The right name").fill("Wren");
  await button(page, "Correct it").click();
  await expect(box(other, "Result")).not.toHaveValue(link);
  await open(other, hashOf(await box(other, "Result").inputValue()));
  await expect(other.getByText(/Wren.*2 of 3/)).toBeVisible();
});

test("a second pupil on the device is warned, and loses nothing by going back", async ({
  page,
}) => {
  await open(page, HOMEWORK);
  await start(page, "Wren");
  await spell(page, "because");
  await page.getByRole("button", { name: /^Not .?Wren/ }).click();
  await expect(page.getByRole("alert")).toContainText("hand it in first");
  await button(page, "Go back to it").click();
  await expectGame(page, { outcome: "won" });

  await page.getByRole("button", { name: /^Not .?Wren/ }).click();
  await start(page, "Jay");
  await expectGame(page, { pattern: "_______" });
});

test("a teacher can set the list's own rules in place of Spelling", async ({ page }) => {
  await setHomework(page, ["banana"]);
  await page.getByRole("radio", { name: /^Standard/ }).check();
  await expectUsable(page);
  await open(page, hashOf(await box(page, "Homework link").inputValue()));
  await ready(page);
  await start(page, "Wren");
  await game(page).press("a");
  await expectGame(page, { pattern: "_A_A_A" });
});
