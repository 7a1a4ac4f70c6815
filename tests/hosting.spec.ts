import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, open, test } from "./support";
import { currentRelease } from "./support/releases";
import { REPOSITORY } from "./support/server";

const game = (page: Page) => page.locator('[data-outcome="playing"]');

/** Uses the main module, another part and a pack. A wrong address anywhere would be a console error. */
async function expectItPlays(page: Page, site: string): Promise<void> {
  await page.goto(`${site}#/play?letter=e`);
  await expect(game(page).and(page.locator('[data-pattern*="E"], [data-wrong="E"]'))).toBeVisible();
  await page.goto(`${site}#/rules`);
  await expect(page.getByRole("heading", { name: "Rules", exact: true })).toBeVisible();
}

for (const path of ["/", "/a/deep/sub%20path/"]) {
  test(`the site plays at ${path}`, async ({ page, host }) => {
    host.path = path;
    await expectItPlays(page, host.url);
  });
}

test("the packed archive plays when unpacked", async ({ page, host }, info) => {
  const archive = info.outputPath("site.tar.gz");
  execFileSync(join(REPOSITORY, "scripts/pack"), [currentRelease(), archive], { stdio: "pipe" });
  execFileSync("tar", ["-xzf", archive, "-C", info.outputDir]);
  host.folder = info.outputDir;
  await expectItPlays(page, `${host.url}hangman/index.html`);
});

test("hosts are given a 404 page, and only types of file that they compress", () => {
  const files = readdirSync(currentRelease(), { recursive: true, encoding: "utf8" });
  expect(files).toContain("404.html");
  const endings = new Set(files.map((file) => extname(file)).filter(Boolean));
  expect([...endings].toSorted().join(" ")).toBe(
    ".css .html .js .json .png .svg .txt .wasm .webmanifest",
  );
});

test("the content security policy names no other origin and nothing inline", async ({ page }) => {
  await open(page);
  const meta = page.locator('meta[http-equiv="Content-Security-Policy"]');
  const rules = (await meta.getAttribute("content"))?.split("; ") ?? [];
  expect(rules).toEqual(
    expect.arrayContaining(["default-src 'none'", "base-uri 'none'", "form-action 'none'"]),
  );
  for (const [directive, ...sources] of rules.map((rule) => rule.split(" "))) {
    for (const source of sources) {
      if (directive === "img-src") expect(source).toMatch(/^('self'|data:|blob:)$/);
      else expect(source).toMatch(/^'(none|self|wasm-unsafe-eval|sha256-.+)'$/);
    }
  }
});

test("the policy stops added scripts, styles and foreign requests", async ({
  page,
  host,
  allowProblems,
}) => {
  allowProblems(/Content Security Policy/);
  await open(page);
  // The same server under another name is another origin.
  const foreign = host.url.replace("127.0.0.1", "localhost");
  await page.evaluate((foreign) => {
    const { body } = document;
    addEventListener("securitypolicyviolation", (event) =>
      body.classList.add(event.effectiveDirective),
    );
    body.append(Object.assign(document.createElement("script"), { text: "document.title = 'x'" }));
    body.insertAdjacentHTML("beforeend", '<p style="color: red">');
    fetch(foreign).catch(() => {});
  }, foreign);
  await expect(page.locator("body")).toContainClass("script-src-elem style-src-attr connect-src");
});
