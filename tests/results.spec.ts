// The teacher's side.
import type { Page } from "@playwright/test";
import { everything, expect, expectUsable, fillStorage, open, test } from "./support";
import { button, link } from "./support/hangman";
import {
  addResults,
  downloadCsv,
  missedBy,
  pinned,
  resultLink,
  saveClass,
  setHomework,
} from "./support/homework";
import { box, said, saveList } from "./support/lists";
import { doubleTap } from "./support/pace";

const WORDS = ["because", "friend", "island"];
const WREN = `#/result/${pinned("result-link.txt")}`;
const CODE = pinned("code.txt");
const from = (name: string, marks = "+ + +", began = 1) =>
  resultLink({ name, marks, began, list: "Week 4", words: WORDS });
const expectMissed = (page: Page, missed: object) =>
  expect.poll(() => missedBy(page)).toEqual(missed);

async function openResults(page: Page): Promise<string> {
  const { home } = await setHomework(page, WORDS);
  await link(page, "Results").click();
  return home;
}

test("a heap of messages gives each result once, and keeps what it could not read", async ({
  page,
  context,
}) => {
  const home = await openResults(page);
  const other = await context.newPage();
  await open(other, `${home}/results`);
  const [jay, damaged] = [from("Jay"), from("Robin").replace(/(1-.{9})./, "$1~")];
  const stranger = resultLink({ name: "Lark", marks: "+", list: "Rivers", words: ["otter"] });
  await box(page, "Results").fill(
    [
      `Hello! Here is Wren's: "${WREN}". Thanks`,
      `> On Monday you wrote:\n> ${jay.slice(0, 40)}\n> ${jay.slice(40)}`,
      `Sorry, again: ${WREN}`,
      `Finch: ${CODE.toLowerCase()}`,
      damaged,
      stranger,
    ].join("\n\n"),
  );
  await page.reload();
  await doubleTap(button(page, "Add results"));

  await expect(said(page, "Added 3 results. 1 was a repeat.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("no mark was added");
  await expect(page.getByRole("alert")).toContainText(/another list, “.?Rivers/);
  await expect(box(page, "Results")).toHaveValue(new RegExp(stranger));
  for (const tab of [page, other]) {
    await expectMissed(tab, { Finch: ["friend"], Jay: [], Wren: ["friend"] });
  }
  await expectUsable(page);
});

test("a typed code stays beside its pupil when another is added", async ({ page }) => {
  await openResults(page);
  await saveClass(page, "Wren\nFinch\nJay\nRobin");
  const beside = (name: string) => box(page, `Short code from ${name}`);
  await beside("Jay").fill("half");
  await beside("Wren").fill(CODE);
  await beside("Wren").press("Enter");
  await expect(beside("Finch")).toBeFocused();
  await expect(beside("Finch")).toHaveValue("");
  await expect(beside("Jay")).toHaveValue("half");
  await expect(beside("Robin")).toHaveValue("");
  await expectMissed(page, { Wren: ["friend"] });
});

test("a long class is all on the page, with the words over each part", async ({ page }) => {
  await openResults(page);
  await addResults(page, Array.from({ length: 31 }, (_, at) => from(`Pupil ${at}`)).join("\n"));
  await expect(page.locator(".marks .words")).toHaveCount(3);
  const hidden = (grid: Element) => grid.scrollHeight - grid.clientHeight;
  expect(await page.locator(".marks").evaluate(hidden)).toBe(0);
  await expectUsable(page);
});

test("two names are merged, and the second attempt stands beside the first", async ({ page }) => {
  await openResults(page);
  await saveClass(page, "Wren\nJay");
  await addResults(page, `${from("Wrenny", "+ + +", 9)}\n${from("wren", "- + -", 2)}`);
  await expect(page.locator(".marks tbody th").last()).toContainText("not on class list");
  await page.getByText("Merge two names").click();
  await page.getByLabel("Is the same pupil as").selectOption("Wren");
  await button(page, "Merge").click();
  await expectMissed(page, { Wren: ["because", "island"] });
  await expect(page.locator(".marks .score")).toHaveText(["1 → 3"]);
  await expect(page.locator('[data-latest="right"]')).toHaveCount(3);

  await button(page, "Wren").click();
  await expectUsable(page);
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).first().click();
  await button(page, "Yes, delete").click();
  await expectMissed(page, { Wren: [] });
});

test("a result for an older wording is said to be, and is kept apart", async ({ page }) => {
  const home = await openResults(page);
  await open(page, `${home}/edit`);
  await box(page, "Words").fill("because\nfriend\nislands");
  await saveList(page);
  await link(page, "Results").click();
  await addResults(page, `Finch ${CODE}`);
  await expect(page.getByRole("alert")).toContainText("an older wording of this list");
  await expectMissed(page, {});
  await page.getByLabel("Wording").selectOption({ label: "Older wording 1 (1)" });
  await expectMissed(page, { Finch: ["friend"] });
});

test("a device without the list stores nothing until it is asked to", async ({ page }) => {
  await open(page, WREN);
  await expect(said(page, "This device does not have that list.")).toBeVisible();
  await expectUsable(page);
  expect(JSON.stringify(await everything(page))).not.toContain("Wren");
  await doubleTap(button(page, "Keep the list and this result"));
  await expectMissed(page, { Wren: ["friend"] });
  expect(page.url()).toMatch(/results$/);

  await open(page, WREN);
  await expect(said(page, "is here already")).toBeVisible();
  await open(page, WREN.slice(0, -12));
  await expect(page.getByRole("alert")).toContainText("cut off, so no mark was added");
});

test("names stay text in the page and in the CSV", async ({ page }) => {
  const names = ["<img src=x onerror=alert(1)>", '=1+1,"x"'];
  await openResults(page);
  await addResults(page, names.map((name) => from(name)).join("\n"));
  await expect(page.locator(".marks tbody th")).toHaveText(names);
  expect((await downloadCsv(page)).split("\r\n")[2]).toBe(`"'=1+1,""x""",1,spelling,3,3,1,1,1`);
});

test("with storage full, nothing is said to be added and the paste stays", async ({ page }) => {
  await openResults(page);
  await fillStorage(page);
  await addResults(page, WREN);
  await expect(said(page, /full/)).toBeVisible();
  await expect(box(page, "Results")).toHaveValue(WREN);
  await expectMissed(page, {});
});

for (const [what, deletes] of [
  ["results", ["Delete all results", "Yes, delete"]],
  ["list", ["Delete", "Yes, delete both"]],
] as const) {
  test(`deleting the ${what} asks, and leaves no name behind`, async ({ page }) => {
    await openResults(page);
    await addResults(page, WREN);
    if (what === "list") await page.goBack();
    await doubleTap(button(page, deletes[0]));
    expect(JSON.stringify(await everything(page))).toContain("Wren");
    await button(page, deletes[1]).click();
    await expect.poll(async () => JSON.stringify(await everything(page))).not.toContain("Wren");
  });
}
