// A teacher's whole week, from a pasted list to a mark book on a new device.
import type { Page } from "@playwright/test";
import { expect, open, ready, test } from "./support";
import { button } from "./support/hangman";
import {
  addResults,
  doHomework,
  downloadCsv,
  missedBy,
  pupilAt,
  saveClass,
  setHomework,
} from "./support/homework";
import { box, hashOf, said } from "./support/lists";
import { scan } from "./support/qr";
import { downloadBackup, openBackup } from "./support/record";

const WORDS = `accident believe calendar decide earth famous grammar heart island
  knowledge library minute natural often peculiar`.split(/\s+/);
const SLIPS = {
  Wren: { calendar: "calendear" },
  Finch: { believe: "beleieve", calendar: "calendear", island: "ilsland" },
  Jay: { calendar: "calaendar", peculiar: "peculiear" },
};

async function expectMarkBook(page: Page): Promise<void> {
  await expect(page.locator("[data-pupil]")).toHaveCount(45);
  const missed = Object.entries(SLIPS).map(([name, slips]) => [name, Object.keys(slips)] as const);
  expect(await missedBy(page)).toEqual(Object.fromEntries(missed));
  await expect(page.locator(".missing b")).toHaveText(["Robin"]);
  expect((await downloadCsv(page)).split("\r\n")).toEqual([
    `\ufeffName,Attempt,Rules,Score,Out of,${WORDS}`,
    ...missed.map(
      ([name, words]) =>
        `${name},1,spelling,${15 - words.length},15,${WORDS.map((word) => (words.includes(word) ? 0 : 1))}`,
    ),
    `Robin${",".repeat(19)}`,
    "",
  ]);
}

test("three pupils hand in by link, QR code and short code, and the marks last", async ({
  page,
  browser,
  baseURL,
}) => {
  test.setTimeout(240_000);
  const { address, home } = await setHomework(page, WORDS);
  const poster = await scan(page, 1280);
  expect(poster).toBe(address);
  await open(page, `${home}/results`);
  await saveClass(page, "Wren\nFinch\nJay\nRobin");

  const wren = await pupilAt(browser, address);
  const { link } = await doHomework(wren, "Wren", WORDS, SLIPS.Wren);
  await expect(said(wren, "You spelled 14 of 15 words right first time.")).toBeVisible();
  await addResults(page, `Good morning! Here it is: “${link}”. Thanks`);
  await expect(said(page, "Added Wren: 14 of 15.")).toBeVisible();

  const finch = await pupilAt(browser, poster);
  await doHomework(finch, "finch", WORDS, SLIPS.Finch);
  await button(finch, "Enlarge for your teacher").click();
  await open(page, hashOf(await scan(finch, 360)));
  await expect(said(page, "Added finch: 12 of 15.")).toBeVisible();

  const jay = await pupilAt(browser, address);
  const { code } = await doHomework(jay, "Jay", WORDS, SLIPS.Jay);
  expect(code).toMatch(/^[2-9A-Z]{9}$/);
  const beside = box(page, "Short code from Jay");
  await beside.fill(code.replace(/^./, (first) => (first === "X" ? "Y" : "X")));
  await beside.press("Enter");
  await expect(said(page, "No mark was added.")).toBeVisible();
  await beside.fill(code.toLowerCase());
  await beside.press("Enter");

  await expectMarkBook(page);
  await expect(page.locator(".hardest li").first()).toHaveText(
    /calendar missed by 3 of 3\s*E for A, letter 7 \(×2\)/,
  );
  await page.reload();
  await ready(page);
  await expectMarkBook(page);

  const backup = await downloadBackup(page);
  const newDevice = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await openBackup(newDevice, backup);
  await button(newDevice, "Restore").click();
  await open(newDevice, "#/lists");
  await newDevice.locator("a.kept-name").click();
  await newDevice.getByRole("link", { name: "Results (3)" }).click();
  await expectMarkBook(newDevice);

  await button(newDevice, "Make a list of these").click();
  await expect(newDevice.locator(".list-words b")).toHaveText([
    "calendar",
    "believe",
    "island",
    "peculiar",
  ]);
  for (const each of [wren, finch, jay, newDevice]) await each.close();
});
