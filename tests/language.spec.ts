// The interface's language: how it is chosen, what is fetched for it, and what follows it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { expect, expectUsable, open, ready, seed, stored, test } from "./support";
import { catalogue, LANGUAGES } from "./support/catalogue";
import { button, expectGame, game, letter, link, playWord, secret, tap } from "./support/hangman";
import { addResults, missedBy, setHomework } from "./support/homework";
import { box, hashOf, SHARED_LIST } from "./support/lists";
import { doubleTap } from "./support/pace";
import { watchForLatin } from "./support/pseudo";
import { buildRelease } from "./support/releases";
import { REPOSITORY } from "./support/server";
import { Tour } from "./support/tours";

const read = (path: string) => readFileSync(join(REPOSITORY, path), "utf8");
const html = (page: Page) => page.locator("html");
const play = (page: Page) => page.locator("#menu .primary");
const expectLanguage = (page: Page, tag: string) => expect(html(page)).toHaveAttribute("lang", tag);
const [spanish, arabic] = [catalogue("es"), catalogue("ar")];

const ownClue = (tag: string, word: string) =>
  read(`assets/clues/${tag}.tsv`).split(`\n${word}\t`)[1].split("\n")[0];

async function choose(page: Page, name: string | RegExp): Promise<void> {
  await open(page, "#/language");
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name }).first().click(),
  ]);
  await ready(page);
}

async function phoneIn(browser: Browser, locale: string): Promise<Page> {
  const viewport = { width: 360, height: 640 };
  return browser.newPage({ locale, viewport, serviceWorkers: "block" });
}

for (const { locale, tag, words, pupil } of [
  { locale: "es-MX", tag: "es", words: ["niño", "gato"], pupil: "Lucía" },
  { locale: "ar-EG", tag: "ar", words: ["قمر", "بيت"], pupil: "سلمى" },
]) {
  test(`a pupil in ${locale} hands a homework in without meeting an English word`, async ({
    page,
    browser,
  }) => {
    const { address, home } = await setHomework(page, words, words[0]);
    const phone = await phoneIn(browser, locale);
    const met = new Set<string>();
    await phone.exposeFunction("noteLatin", (texts: string[]) => {
      for (const text of texts) met.add(text);
    });
    await phone.addInitScript(watchForLatin);
    await phone.goto(address);

    const tour = new Tour(phone, catalogue(tag));
    await tour.press("study_words");
    await tour.press("homework_start");
    await tour.fill("homework_your_name", pupil);
    await tour.press("homework_start");
    // The first word has a slip, and so comes round again.
    const tries = [words[0].at(-1) + words[0], words[1], words[0]];
    for (const [place, keys] of tries.entries()) {
      await tour.press("spelling_ready");
      await tap(phone, keys.toUpperCase());
      await tour.press(place + 1 < tries.length ? "next_word" : "see_summary");
    }
    const result = await tour.box("homework_result").inputValue();
    const codeInHalves = await phone
      .locator("[data-code] code, [data-code] code *")
      .allTextContents();
    await phone.evaluate(() => document.querySelector("main")?.append("Planted"));
    await expect.poll(() => met.has("Planted")).toBe(true);
    await phone.close();

    const wordsOf = (text: string) => text.toLowerCase().match(/\p{sc=Latin}{2,}/gu) ?? [];
    const files = readdirSync(join(REPOSITORY, "assets/text", tag));
    const source = files.map((file) => read(`assets/text/${tag}/${file}`)).join("\n");
    // What is left is the translators' own words, without comments, ids, arguments and keys.
    const translated = source.replace(/^#.*|^\w+ =|\$\w+|\[[\w-]+\]/gm, "");
    const data = [...words, pupil, result, ...codeInHalves].join(" ");
    const known = new Set(wordsOf(`${translated} ${data}`));
    const shown = new Set(wordsOf([...met].join(" ")));
    expect([...shown].filter((word) => !known.has(word))).toEqual(["planted"]);
    expect(
      [...shown].filter((word) => /^(the|and|you|word|next|hint|hangman)$/.test(word)),
    ).toEqual([]);

    await open(page, `${home}/results`);
    await addResults(page, result);
    await expect.poll(() => missedBy(page)).toEqual({ [pupil]: [words[0]] });
  });
}

test("the first of the browser's languages that the game has is used", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["cy", "PT-pt", "en"] }),
  );
  await open(page);
  await expectLanguage(page, "pt");
  await expect(page).toHaveTitle(catalogue("pt")("name"));
});

for (const tag of LANGUAGES.filter((each) => each !== "en")) {
  test.describe(`in ${tag}`, () => {
    test.use({ locale: tag });

    test("one tap gives a game with its own words and clue, from one catalogue", async ({
      page,
      host,
    }) => {
      const name = catalogue(tag);
      await open(page);
      await expect(html(page)).toHaveAttribute("dir", tag === "ar" ? "rtl" : "ltr");
      await page.getByRole("link", { name: name("menu_play") }).click();
      const { word } = await secret(page);
      await expect(page.locator(".keyboard")).toHaveAttribute("lang", tag);
      await page.getByRole("button", { name: name("hint") }).click();
      await expect(page.locator(`.clue[lang=${tag}]`)).toHaveText(ownClue(tag, word));
      const catalogues = host.sent.flatMap(
        ({ file }) => file.match(/(\w+)\/\w+\.json$/)?.[1] ?? [],
      );
      expect(new Set(catalogues)).toEqual(new Set([tag]));
    });
  });
}

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-ES" });

  test("the menu shows no English while its language comes, and waits for no wasm", async ({
    page,
  }) => {
    const held = new Promise<() => void>((hold) => {
      page.route(/es\/main\.json/, (route) => hold(() => route.continue()));
    });
    await page.route(/main\.wasm/, () => {});
    await page.goto("./", { waitUntil: "commit" });
    await expect(play(page)).toBeAttached();
    await expect(page.locator("main")).toBeHidden();
    (await held)();
    await expect(play(page)).toBeVisible();
    await expect(play(page)).toHaveText(spanish("menu_play"));
    await expect(page.getByRole("navigation")).toHaveAccessibleName(spanish("menu_main_label"));
    await expect(page.locator("#boot p")).toHaveText(spanish("boot_loading"));
    const manifest = await page.locator("[rel=manifest]").getAttribute("href");
    expect((await (await page.request.get(manifest ?? "")).json()).name).toMatch(spanish("name"));
  });

  test("a failure to start is told in Spanish", async ({ page, allowProblems }) => {
    allowProblems();
    await page.route(/\.wasm|app\.js/, (route) => route.abort());
    await page.goto("./#/play");
    await expect(page.getByRole("alert")).toHaveText(spanish("boot_connection"));
    await expect(page.locator("#boot button")).toHaveText(spanish("boot_try_again"));
  });

  test("without its catalogue, the game plays in English", async ({ page, allowProblems }) => {
    allowProblems(/Failed to load resource/);
    await page.route(/\/es\//, (route) => route.abort());
    await open(page, "#/play");
    await expect(button(page, "Give up")).toBeVisible();
    await expectLanguage(page, "en");
  });

  test("a message that is missing is shown in English", async ({ page, host }) => {
    host.folder = buildRelease("gappy", {
      "assets/text/es/game.ftl": (text) => text.replace(/^give_up =.*/m, ""),
      "assets/text/es/shell.ftl": (text) => text.replace(/^menu_rules =.*/m, ""),
    });
    await open(page);
    await expect(link(page, "Rules")).toBeVisible();
    await play(page).click();
    await expect(button(page, "Give up")).toBeVisible();
    await expect(page.getByRole("button", { name: spanish("hint") })).toBeVisible();
  });

  test("words that were chosen stay, and so do an address's", async ({ page }) => {
    await open(page, "#/play?words=animals");
    await expect(page.locator(".keyboard")).toHaveAttribute("lang", "en");
    await open(page, "#/new");
    await page.getByLabel(spanish("new_game_language")).selectOption("de");
    await choose(page, "Français");
    expect(await stored(page, "settings")).toMatchObject({ choices: { language: "de" } });
  });

  test("a ready-made Spanish list has Spanish clues", async ({ page }) => {
    await open(page, "#/library");
    await page.locator('a[href="#/library/animals/es/es"]').click();
    await expect(page.locator('dt:text-is("gato") + dd')).toContainText(ownClue("es", "gato"));
  });

  test("typed words that could be Spanish get its alphabet", async ({ page }) => {
    await open(page, "#/lists/new");
    await page.locator("#list-words").fill("gato\nperro");
    await expect(page.locator(".alphabet-choice select")).toHaveValue("es");
  });

  test("a choice outranks the browser until it is given up", async ({ page }) => {
    await choose(page, "English");
    await page.reload();
    await expect(play(page)).toHaveText("Play");
    await choose(page, "Same as this browser (Español)");
    await expect(play(page)).toHaveText(spanish("menu_play"));
  });
});

test("the language is changed from the menu, and the next word follows it", async ({
  page,
  context,
}) => {
  await playWord(page, "otter", { category: "animals", level: "easy" });
  await tap(page, "OTE");
  await open(page);
  await link(page, "Language English").click();
  await expectUsable(page);
  await expect(button(page, "Same as this browser (English)")).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await doubleTap(button(page, "Українська"));
  await expectLanguage(page, "uk");
  await ready(page);
  expect(hashOf(page.url())).toBe("#/");

  await play(page).click();
  await expectGame(page, { pattern: "OTTE_" });
  await expect(page.locator(".labels")).toContainText(/^Англійська · /i);
  await tap(page, "R");
  await page.getByRole("button", { name: catalogue("uk")("next_word") }).click();
  await expect(page.locator(".keyboard")).toHaveAttribute("lang", "uk");

  const other = await context.newPage();
  await open(other, "#/settings");
  await other.getByRole("link", { name: catalogue("uk")("language_current") }).click();
  await expect(button(other, "Українська")).toHaveAttribute("aria-pressed", "true");
});

test("a language that can't be fetched changes nothing, and says so", async ({
  page,
  host,
  allowProblems,
}) => {
  allowProblems(/Failed to load resource/);
  await open(page, "#/language");
  host.online = false;
  await button(page, "Polski").click();
  await expect(page.getByRole("alert")).toHaveText(
    "That language could not be loaded. Check your connection.",
  );
  expect(await stored(page, "settings")).toBeUndefined();
  host.online = true;
  await button(page, "Try again").click();
  await expectLanguage(page, "pl");
});

test("with storage blocked, the address carries the choice", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await choose(page, "Svenska");
  await expectLanguage(page, "sv");
});

test("a list's maker sets the language of its links, for that visit alone", async ({
  page,
  browser,
}) => {
  const { address, home } = await setHomework(page, ["otter", "heron"]);
  await page.getByLabel("Language of the buttons").selectOption("Français");
  await expect(box(page, "Homework link")).toHaveValue(`${address}?ui=fr`);
  await page.reload();
  await expect(box(page, "Homework link")).toHaveValue(`${address}?ui=fr`);
  await button(page, "Send").click();
  await expect(box(page, "Link")).toHaveValue(/\?ui=fr$/);
  await button(page, "Delete").click();
  await button(page, "Undo").click();
  await open(page, home);
  await button(page, "Embed").click();
  await expect(page.locator("#embed")).toHaveValue(/\?ui=fr"/);

  const phone = await phoneIn(browser, "de");
  await phone.goto(`${address}?ui=fr`);
  await expect(
    phone.getByRole("textbox", { name: catalogue("fr")("homework_your_name") }),
  ).toBeVisible();
  await phone.reload();
  await expectLanguage(phone, "fr");
  await phone.goto(address.replace(/#.*/, ""));
  await expectLanguage(phone, "de");
  await phone.close();
});

test("a link's language applies in a tab that is open, and an unknown one is passed over", async ({
  page,
}) => {
  await open(page, `${SHARED_LIST}?ui=../xx`);
  await expect(button(page, "Give up")).toBeVisible();
  await page.goto(`./${SHARED_LIST}?ui=el`);
  await expect(page.getByRole("button", { name: catalogue("el")("give_up") })).toBeVisible();
  await page.goto("about:blank");
  await seed(page, "settings", { interface: "xx" }, 2);
  await open(page);
  await expect(play(page)).toHaveText("Play");
});

test.describe("in an Arabic browser", () => {
  test.use({ locale: "ar" });
  const left = async (page: Page, selector: string) =>
    (await page.locator(selector).first().boundingBox())?.x ?? Number.NaN;

  test("an English word, its keys and its clue still run from the left", async ({ page }) => {
    await playWord(page, "otter", { category: "animals", level: "easy", clue: "It swims." });
    await page.getByRole("button", { name: arabic("hint") }).click();
    expect(await left(page, ".back")).toBeGreaterThan(await left(page, "#app h1"));
    expect(await left(page, ".tile")).toBeLessThan(await left(page, ".tile:last-child"));
    expect(await left(page, '[data-letter="A"]')).toBeLessThan(
      await left(page, '[data-letter="B"]'),
    );
    await expect(page.locator(".clue[lang=en]")).toHaveCSS("direction", "ltr");
    await letter(page, "A").press("ArrowRight");
    await expect(letter(page, "B")).toBeFocused();
    await expect(game(page)).toHaveAttribute("data-pattern", "_____");
  });

  test("an English pattern runs from the left on the menu, in a review and for the computer", async ({
    page,
  }) => {
    await playWord(page, "otter", { category: "animals", level: "easy" });
    await tap(page, "O");
    await open(page);
    await expect(page.locator(".menu-pattern")).toHaveCSS("direction", "ltr");
    await open(page, "#/play");
    await tap(page, "TER");
    await page.getByRole("link", { name: arabic("review") }).click();
    await expect(page.locator(".so-far").first()).toHaveCSS("direction", "ltr");
    await open(page, "#/solver");
    await page.locator(".lengths button").first().click();
    await expect(page.locator(".places")).toHaveCSS("direction", "ltr");
  });

  test("each number of misses has its own plural form", async ({ page }) => {
    await playWord(page, "otter");
    const forms = new Set<string>();
    for (const keys of ["ABC", "D", "F"]) {
      await tap(page, keys);
      await expectGame(page, { wrong: "ABCDF".slice(0, forms.size + 3) });
      forms.add((await page.locator(".misses-left").innerText()).replace(/\d/g, ""));
    }
    expect(forms.size).toBe(3);
  });
});
