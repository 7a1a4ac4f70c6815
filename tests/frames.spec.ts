// The game inside another site's page, in a sandbox that allows little.
import type { FrameLocator, Page } from "@playwright/test";
import { expect, test } from "./support";
import { BARE_PAGE } from "./support/server";

async function framed(page: Page, address: string, sandbox: string): Promise<FrameLocator> {
  await page.goto(BARE_PAGE);
  await page.setContent(
    `<iframe title="Game" sandbox="${sandbox}" src="${address}" width="400" height="640">`,
  );
  return page.frameLocator("iframe");
}

test("without allow-forms, a form is sent once by its button and by Enter", async ({
  page,
  host,
}) => {
  const frame = await framed(page, `${host.url}#/submit`, "allow-scripts allow-same-origin");
  const box = frame.getByRole("textbox", { name: "Word" });
  await box.fill("quokka");
  await frame.getByRole("button", { name: "Submit" }).click();
  await expect(frame.getByRole("status")).toContainText("Added “quokka”");
  await box.fill("numbat");
  await box.press("Enter");
  await expect(frame.getByRole("status")).toContainText("Added “numbat”");
});

test("without allow-downloads, no download is claimed and the text is offered", async ({
  page,
  host,
  allowProblems,
}) => {
  allowProblems(/Download is disallowed/);
  const frame = await framed(page, `${host.url}#/backup`, "allow-scripts allow-same-origin");
  await frame.getByRole("button", { name: "Download backup" }).click();
  await expect(frame.getByRole("dialog")).toContainText("may block downloads");
  const text = await frame.getByRole("textbox", { name: "The file’s text" }).inputValue();
  expect(JSON.parse(text).format).toBe("hangman-backup");
  await frame.getByRole("button", { name: "Close" }).click();
  await expect(frame.getByRole("status")).toContainText("If it arrives");
});

test("without allow-same-origin, it names the cause and gives its own address", async ({
  page,
  host,
  allowProblems,
}) => {
  allowProblems(/CORS|Failed to load resource/);
  const address = `${host.url}#/play`;
  const frame = await framed(page, address, "allow-scripts");
  await expect(frame.getByRole("alert")).toContainText(
    "The page around this game does not let it load",
  );
  await expect(frame.getByRole("link", { name: address })).toHaveAttribute("target", "_blank");
});

test("without allow-same-origin, it plays from memory on a host that allows any origin", async ({
  page,
  host,
}) => {
  host.headers = { "access-control-allow-origin": "*" };
  const frame = await framed(page, `${host.url}#/play?rules=classic`, "allow-scripts");
  await frame.locator('[data-letter="Z"]').click();
  await expect(frame.locator("[data-wrong]")).toHaveAttribute("data-wrong", "Z");
  await expect(frame.getByRole("alert")).toContainText("nothing will be kept");
  for (const name of ["Menu", "More", "Dots"]) await frame.getByRole("link", { name }).click();
  await expect(frame.locator("[data-board]")).toBeVisible();
});
