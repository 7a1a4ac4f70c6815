// A list's tools, its clue and the guess box share little room, and none may cover another.
import type { Page } from "@playwright/test";
import { expect, open, test } from "./support";
import { button } from "./support/hangman";
import { addVoice, draftList, hashOf, project, saveList } from "./support/lists";

const CLUE = "A long and winding clue that goes on about the word. ".repeat(4).slice(0, 190);

/** The controls and clues of which some part is under something else, or off the side. */
const covered = (page: Page) =>
  page.locator(".game :is(.clue, input, a, button:not(.read-out)):visible").evaluateAll((all) =>
    all.flatMap((each) => {
      each.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { x, y, width, height } = each.getBoundingClientRect();
      const isOnTop = (across: number, down: number) =>
        each.contains(document.elementFromPoint(x + width * across, y + height * down));
      const steps = [0.15, 0.5, 0.85];
      return steps.every((a) => steps.every((d) => isOnTop(a, d))) ? [] : [each.outerHTML];
    }),
  );

test("nothing covers a control or the clue, with every tool out", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await addVoice(page);
  // A window that is full screen can't be resized.
  await page.addInitScript(() => Object.assign(Element.prototype, { requestFullscreen() {} }));
  await draftList(page, `troublemaking\t${CLUE}`, "Week 4 spelling words");
  await page.getByLabel("Show clues from the start").check();
  const hash = hashOf(await saveList(page));
  await button(page, "Delete").click();
  await open(page, hash);

  for (const name of ["", "Projector view", "4 teams", "Guess the word"]) {
    if (name === "4 teams") {
      await button(page, "Keep this list").click();
      await button(page, "Open your copy").click();
      await project(page, name);
    } else if (name) await button(page, name).click();
    for (const [width, height] of [
      [375, 553],
      [360, 640],
      [640, 360],
      [1280, 720],
    ]) {
      const where = `${width}×${height} after ${name}`;
      await page.setViewportSize({ width, height });
      expect.soft(await covered(page), where).toEqual([]);
      for (const tool of await page.locator(".run-tools button:visible").all()) {
        const { width, height } = await tool.boundingBox();
        expect.soft(Math.min(width, height), where).toBeGreaterThanOrEqual(44);
      }
      const size = await page
        .locator("html")
        .evaluate((all) => [all.scrollWidth, all.scrollHeight]);
      // The two shortest windows scroll rather than hide part of so long a clue.
      expect.soft(size, where).toEqual([width, height >= 640 || !name ? height : size[1]]);
    }
  }
});
