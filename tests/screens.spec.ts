// Every screen, in a language of short words, one of long words and one that reads from the right.
// $LANGUAGES names others, and $PICTURES a folder for a picture of each screen.
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test, violations } from "./support";
import { catalogue } from "./support/catalogue";
import { misfits } from "./support/fit";
import { seedRandom } from "./support/random";
import { setClock } from "./support/record";
import { TOURS, Tour } from "./support/tours";

const { LANGUAGES = "en,de,ar", PICTURES } = process.env;
const SIZES = [
  { width: 320, height: 568 },
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
];

/** What tells one screen from another, whatever words are on it. */
const screenOf = (page: Page) =>
  page.evaluate(() => {
    const address = location.hash.replace(/\d[\w-]*/g, "").match(/[a-z]+/g) ?? ["menu"];
    const marks = ["dialog:modal", ".result", ".notice", "form", "table"];
    const shown = marks.filter((mark) => document.querySelector(`#app ${mark}`));
    return [...address.slice(0, 2), ...shown].join("-").replace(/[.:]/g, "");
  });

async function inspect(page: Page, isNew: boolean): Promise<string[]> {
  const found: string[] = [];
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const here = await page.evaluate(misfits);
    if (isNew) {
      here.push(...(await violations(page)));
      // Only the colours differ in the dark.
      await page.emulateMedia({ colorScheme: "dark" });
      here.push(
        ...(await violations(page, "color-contrast")).map((each) => `in the dark, ${each}`),
      );
      await page.emulateMedia({ colorScheme: "light" });
    }
    found.push(...here.map((each) => `at ${size.width}: ${each}`));
  }
  return found;
}

for (const language of LANGUAGES.split(",")) {
  test.describe(`in ${language}`, () => {
    test.use({ locale: language, contextOptions: { reducedMotion: "reduce" } });

    for (const [place, [name, walk]] of Object.entries(TOURS).entries()) {
      test(`all is in view and accessible in ${name}`, async ({ page }) => {
        test.setTimeout(480_000);
        const [seen, faults] = [new Set<string>(), new Set<string>()];
        const look = async () => {
          const screen = await screenOf(page);
          const isNew = !seen.has(screen);
          seen.add(screen);
          for (const fault of await inspect(page, isNew && !PICTURES))
            faults.add(`${screen} ${fault}`);
          if (isNew && PICTURES) {
            const path = join(PICTURES, language, `${place}-${screen}.png`);
            await page.screenshot({ path, fullPage: true });
          }
        };
        await page.addInitScript(seedRandom, 1);
        await setClock(page, "2026-12-20T12:00Z");
        await walk(new Tour(page, catalogue(language), look), page);
        await look();
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        expect([...faults]).toEqual([]);
      });
    }
  });
}

test("axe finds every fault of a kind, and says what is wrong", async ({ page }) => {
  await page.setContent(`<!doctype html><html lang="en"><title>Faint</title>
    <p style="color: #eee">One</p><p style="color: #ddd">Two</p>`);
  const faint = expect.stringMatching(/^color-contrast at .*insufficient color contrast/s);
  expect(await violations(page)).toEqual([faint, faint]);
  expect(await violations(page, "color-contrast")).toEqual([faint, faint]);
});

test("the check finds text that is cut off, broken or covered", async ({ page }) => {
  await page.setContent(`<!doctype html>
    <p style="width: 20px; overflow: hidden; white-space: nowrap">Long line</p>
    <p style="width: 20px; overflow-wrap: anywhere">Broken</p>
    <button style="position: absolute; top: 200px">Under</button>
    <p class="lid" style="position: absolute; top: 202px; margin: 0; width: 200vw">Over</p>`);
  expect(await page.evaluate(misfits)).toEqual([
    "the page scrolls sideways",
    "“Long line” is cut off",
    "“Broken” is broken in two",
    "“Under” runs into “Over”",
    '“Under” is covered by <p class="lid">',
  ]);
});
