// Walks through every screen, in any language. Controls are named by their messages' ids.
import type { Locator, Page } from "@playwright/test";
import type { Catalogue } from "./catalogue";
import { button, playWord, tap } from "./hangman";
import { hashOf } from "./lists";
import { fillStorage, open, ready, seed, seedText } from "./page";
import { ADDRESSES } from "./routes";

export class Tour {
  /** `look` is called after each step, once its screen has loaded. */
  constructor(
    private page: Page,
    readonly name: Catalogue,
    private look: () => Promise<void> = async () => {},
  ) {}

  box = (id: string): Locator => this.page.getByRole("textbox", { name: this.name(id) });

  async open(hash: string): Promise<void> {
    await open(this.page, hash);
    await this.settle();
  }

  async press(id: string): Promise<void> {
    await this.act(this.page.getByRole("button", { name: this.name(id) }));
  }

  async follow(id: string): Promise<void> {
    await this.act(this.page.getByRole("link", { name: this.name(id) }));
  }

  async fill(id: string, text: string): Promise<void> {
    await this.box(id).fill(text);
  }

  private async act(control: Locator): Promise<void> {
    await control.first().click();
    await this.settle();
  }

  private async settle(): Promise<void> {
    await ready(this.page);
    await this.page
      .getByText(this.name(/_loading$/))
      .first()
      .waitFor({ state: "hidden" });
    await this.look();
  }
}

async function giveUp(tour: Tour): Promise<void> {
  for (const id of ["give_up", "give_up_yes"]) await tour.press(id);
}

/** Shows each screen empty or as a newcomer finds it. */
async function visitEveryScreen(tour: Tour, page: Page): Promise<void> {
  for (const hash of [
    ...ADDRESSES,
    "#/nowhere",
    "#/daily/x",
    "#/daily/2999-01-01",
    "#/shared/1-x",
  ]) {
    await page.goto("about:blank");
    await tour.open(hash);
  }
}

export const TOURS: Record<string, (tour: Tour, page: Page) => Promise<void>> = {
  "every screen, on a first visit": visitEveryScreen,

  async "games, and what follows them"(tour, page) {
    await playWord(page, "кит-рыба", { language: "ru", clue: "Плавает" });
    await tap(page, "КЯЯ");
    for (const name of ["hint", "hint", "guess_the_word"]) await tour.press(name);
    await page.keyboard.type("1\nслон\nслон\n");
    await tour.open("#/play?rules=tornado&lang=ru");
    await tour.press("replace_game_yes");
    await tour.press("level_name");
    await tap(page, "ОА");
    await giveUp(tour);
    for (const hash of [
      "review",
      "challenge/last",
      "stats",
      "goodbye",
      "play?rules=evil&lang=ru",
    ]) {
      await tour.open(`#/${hash}`);
    }
    await tour.press("hint");
    await tour.open("#/daily");
    await giveUp(tour);
    await tour.press("share");
    await tour.open("#/daily/calendar");
  },

  async "lists, teams and two players"(tour, page) {
    await tour.open("#/lists/new");
    await tour.fill("editor_words", "Неделя:\n\nкот - мяу\nкот\nд1\nпёс - гав");
    await page.locator(".list-table input:checked").last().click();
    await page.locator(".list-table input:enabled").last().click();
    await tour.press("editor_save");
    await tour.press("sharing_enlarge");
    await page.keyboard.press("Escape");
    await tour.follow("list_projector");
    await tour.press("projector_start");
    for (const name of [
      "give_up",
      "give_up_yes",
      "next_word",
      "give_up",
      "give_up_yes",
      "see_summary",
      "practise_missed_together",
    ])
      await tour.press(name);
    await tour.open("#/lists");
    await page.locator(".kept-name").click();
    await tour.press("list_delete");
    await tour.press("lists_undo");
    await tour.open("#/duel");
    for (const word of ["1", "кит"]) {
      await page.locator("#secret").fill(word);
      await tour.press("duel_hide");
    }
    await giveUp(tour);
  },

  async "homework, its results and its sheets"(tour, page) {
    const read = (name: string) => tour.box(name).inputValue();
    await tour.open("#/lists/new");
    await tour.fill("editor_words", "Неделя:\n\nкот - мяу\nуж");
    await page.getByLabel(tour.name("list_in_order")).check();
    await tour.press("editor_save");
    await tour.press("list_homework");
    const home = hashOf(page.url());
    await tour.open(hashOf(await read("homework_link")));
    for (const name of ["study_words", "homework_start"]) await tour.press(name);
    await tour.fill("homework_your_name", "Аня");
    await tour.press("homework_start");
    for (const keys of ["КАОТ", "УЖ"]) {
      await tap(page, keys);
      await tour.press("next_word");
    }
    await giveUp(tour);
    await tour.press("see_summary");
    const result = await read("homework_result");
    await tour.open(`${home}/results`);
    await tour.fill("roll_box", "Боря");
    await tour.press("roll_save");
    await tour.fill("results_box", `${result}\n${result}\n${result.slice(0, -3)}`);
    for (const name of ["results_add", "results_delete_all", "cancel"]) await tour.press(name);
    await button(page, "Аня").click();
    await tour.press("pupil_rename");
    await tour.open(`${home}/print`);
    for (const sheet of await page.getByRole("radio").all()) await sheet.check();
    await tour.open(home);
    await tour.press("list_duplicate");
    await tour.open("#/lists");
    for (const name of ["combine_open", "combine_action"]) await tour.press(name);
  },

  async "the Journey"(tour, page) {
    const choices = {
      preset: "standard",
      words: "all",
      level: null,
      language: "ru",
      short: false,
      evil_misses: 10,
      scene: null,
    };
    await seedText(page, "settings", JSON.stringify({ version: 1, data: { choices } }));
    await tour.open("#/journey");
    await tour.press("journey_start");
    await page.locator("[data-category]").first().click();
    await giveUp(tour);
    await tour.press("journey_see_result");
    await tour.press("share");
  },

  async "Learn, and the ready-made lists"(tour, page) {
    const cards = ["ru 3 2026-12-01 3 да", "+uk 0 2026-12-20 0 кит\tПлаває"];
    await seed(page, "p0:cards", cards, 2);
    await tour.open("#/learn");
    await page.getByLabel(tour.name("learn_clues")).selectOption("uk");
    await tour.press("learn_start");
    await tap(page, "ДА");
    for (const name of ["next_word", "spelling_ready"]) await tour.press(name);
    await giveUp(tour);
    await tour.open("#/learn");
    await page.locator(".also-due button").click();
    await page.getByText(tour.name("learn_words")).click();
    await page.locator(".learn-words button").click();
    await tour.press("learn_remove_yes");
    await tour.open("#/library/colours/ru/uk");
    await page.getByLabel(tour.name("library_words")).selectOption("10");
    await tour.press("library_homework");
  },

  async "players, words, the backup and storage trouble"(tour, page) {
    await seedText(page, "words", "{");
    await tour.open("#/players");
    for (const name of ["Аня", "Аня"]) {
      await tour.fill("players_new", name);
      await tour.press("players_add");
    }
    await page.locator(".roster .quiet").first().click();
    await tour.press("cancel");
    await tour.open("#/backup");
    const download = page.waitForEvent("download");
    await tour.press("backup_download");
    await page.locator("[type=file]").setInputFiles(await (await download).path());
    await tour.press("restore_confirm");
    await tour.press("erase_everything");
    await tour.press("cancel");
    await tour.open("#/submit");
    await fillStorage(page);
    for (const word of ["1", "a", "quokka"]) {
      await tour.fill("submit_word", word);
      await tour.press("submit_button");
    }
  },

  async "Dots and the computer's guesses"(tour, page) {
    await tour.open("#/dots");
    for (const box of await page.getByRole("checkbox").all()) await box.check();
    await tour.press("dots_drop_in");
    await tour.press("dots_step");
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "я", mimeType: "text/plain", buffer: Buffer.from("^\nя") });
    await tour.press("dots_new_board");
    await tour.open("#/solver");
    await tour.press("solver_length");
    for (let miss = 0; miss < 6; miss++) await tour.press("solver_no");
  },
};
