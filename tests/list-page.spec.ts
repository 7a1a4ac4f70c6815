import type { Page } from "@playwright/test";
import { expect, expectUsable, open, stored, test } from "./support";
import { button, expectGame, giveUp, link, tap } from "./support/hangman";
import { box, draftList, said, saveAndPlay, saveList } from "./support/lists";
import { doubleTap } from "./support/pace";
import { BARE_PAGE } from "./support/server";

const names = (page: Page) => page.locator(".kept-name strong");

async function keep(page: Page, words: string, name: string): Promise<void> {
  await draftList(page, words, name);
  await saveList(page);
}

test("lists are duplicated, searched and combined", async ({ page }) => {
  await keep(page, "otter\nheron - a grey fisher", "Rivers");
  await doubleTap(button(page, "Duplicate"));
  await expect(page.getByRole("heading", { name: "Rivers (2)" })).toBeVisible();
  await keep(page, "comet\notter", "Space");
  await open(page, "#/lists");
  await expect(names(page)).toHaveText(["Space", "Rivers (2)", "Rivers"]);
  await page.getByRole("searchbox").fill("HERON");
  await expect(names(page)).toHaveText(["Rivers (2)", "Rivers"]);
  await page.getByRole("searchbox").fill("");

  await button(page, "Combine").click();
  await page.getByRole("checkbox").last().check();
  await button(page, "Make one list").click();
  await expect(said(page, "Tick at least two lists.")).toBeVisible();
  await page.getByRole("checkbox").first().check();
  await page.getByRole("searchbox").fill("heron");
  await expect(page.getByRole("checkbox", { name: "Rivers (2)" })).not.toBeChecked();
  await expect(page.getByRole("checkbox").last()).toBeChecked();
  await expectUsable(page);
  await doubleTap(button(page, "Make one list"));
  await expect(page.getByRole("heading", { name: "Rivers + Space" })).toBeVisible();
  await expect(page.locator(".list-words b")).toHaveText(["otter", "heron", "comet"]);
  expect(await stored(page, "lists")).toHaveLength(4);
});

test("the first list has a harmless scene, and the next starts from its set-up", async ({
  page,
}) => {
  await draftList(page, "otter");
  await expect(page.getByRole("radio", { name: "Balloons" })).toBeChecked();
  await page.getByRole("radio", { name: "Rocket" }).check();
  await page.getByLabel("In order").check();
  await saveList(page);
  const facts = await page.locator(".facts").innerText();
  expect(facts).toMatch(/Rocket/);
  await keep(page, "heron", "Next");
  await expect(page.locator(".facts")).toHaveText(facts, { useInnerText: true });
});

test("named teams end on a podium, and practise together on the projector", async ({ page }) => {
  await draftList(page, "banana\nfig");
  await page.getByLabel("In order").check();
  await saveList(page);
  await link(page, "Projector").click();
  await box(page, "Name of team 1").fill("Owls");
  await box(page, "Name of team 2").fill("Owls");
  await button(page, "Start the game").click();
  await expect(said(page, "Two teams are called")).toBeVisible();
  await box(page, "Name of team 2").fill("<b>Foxes");
  await page.getByLabel("Colour of team 2").selectOption("purple");
  await page.reload();
  await expect(box(page, "Name of team 2")).toHaveValue("<b>Foxes");
  await expectUsable(page);
  await page.setViewportSize({ width: 1280, height: 720 });
  await doubleTap(button(page, "Start the game"));

  await tap(page, "BAN");
  await button(page, "Next word").click();
  await giveUp(page);
  await button(page, "See summary").click();
  await expect(page.locator(".podium li")).toHaveText([/Owls 6 points/, /<b>Foxes 3 points/]);
  await expect(page.locator(".podium li").last()).toHaveAttribute("data-colour", "purple");

  await button(page, "Practise the ones we missed").click();
  await expectGame(page, { pattern: "___" });
  await expect(page.locator(".run.projector .scoreboard bdi")).toHaveText(["Owls", "<b>Foxes"]);
});

test("a phone has no projector controls", async ({ page }) => {
  await draftList(page, "banana");
  await saveAndPlay(page);
  await expect(button(page, "Projector view")).toBeVisible();
  for (const [width, height] of [
    [360, 640],
    [915, 412],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(button(page, "Projector view")).toBeHidden();
  }
});

test("the embed code plays its list with storage blocked, and has no way out", async ({ page }) => {
  await keep(page, "fig", 'A "fruit" <list>');
  await button(page, "Embed").click();
  const code = await box(page, "Embed code").inputValue();
  await expectUsable(page);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await page.goto(BARE_PAGE);
  await page.setContent(code);
  await expect(page.locator("iframe")).toHaveAttribute("title", /A "fruit" <list>/);

  const frame = page.frameLocator("iframe");
  const press = async (name: string) => {
    await expect(frame.getByRole("button", { name })).toBeVisible();
    await expect(frame.getByRole("link")).toHaveCount(0);
    await frame.getByRole("button", { name }).click();
  };
  await press("Give up");
  await frame.getByRole("button", { name: "Yes, give up" }).click();
  await press("See summary");
  await press("Practise the ones I missed");
  for (const key of "FIG") await frame.locator(`[data-letter="${key}"]`).click();
  await expect(frame.locator("[data-outcome]")).toHaveAttribute("data-outcome", "won");
  expect(page.frames()[1].url()).toContain("#/embed/");
});
