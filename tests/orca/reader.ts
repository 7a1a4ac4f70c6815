// A blind player's ears and keyboard. The tasks learn nothing about the page by any other way.
import { setTimeout as sleep } from "node:timers/promises";
import type { Desktop } from "./desktop";
import { SpeechLog } from "./speech";

const PATIENCE_MS = 30_000;
/** A key cuts speech off, so each waits for this much silence. It also outlasts a double Enter. */
const SILENCE_MS = 600;
const MOST_PRESSES = 30;

const ANYTHING = /./;
const A_CONTROL = /\b(link|button|entry|box|slider|tool bar|panel)\b/;
const RUN_TOGETHER = /\p{L}+[.!?][\p{L}\d]+|\p{Ll}+\p{Lu}\p{Ll}+/u;

/** Does something that a player would, and returns the figures that it counted on the way. */
export type Task = (reader: Reader) => Promise<Record<string, string | number>>;

/** Matches speech that has every part, in any order: a move of the focus and a message may race. */
export function allOf(...parts: RegExp[]): RegExp {
  return new RegExp(`^${parts.map(({ source }) => `(?=.*(?:${source}))`).join("")}`);
}

export class Reader {
  readonly #desktop: Desktop;
  readonly #log: SpeechLog;
  readonly #site: string;
  /** The transcript: a line for each key, with all that was said in answer. */
  readonly lines: string[] = [];

  constructor(desktop: Desktop, site: string) {
    this.#desktop = desktop;
    this.#log = new SpeechLog(desktop.speechLog);
    this.#site = site;
  }

  /** Opens an address in a new browser, as on a first visit. */
  async visit(hash: string, expected: RegExp): Promise<string> {
    await this.#desktop.closeBrowser();
    this.#log.read();
    this.#desktop.openBrowser(this.#site + hash);
    return this.#listen("(open)", expected);
  }

  /** Presses a key, waits to hear `expected`, and returns all that was said. */
  async press(key: string, expected = ANYTHING): Promise<string> {
    this.#desktop.press(key);
    return this.#listen(key, expected);
  }

  /** Types into a text box, where Orca says nothing but the letters. */
  async type(letters: string): Promise<void> {
    for (const letter of letters) {
      this.#desktop.press(letter);
      await this.#listen(letter, new RegExp(`^${letter}$`), { withEchoes: true });
    }
  }

  /** Presses a key until it leads to `wanted`, and returns how many presses that took. */
  async seek(key: string, wanted: RegExp): Promise<number> {
    for (let presses = 1; presses <= MOST_PRESSES; presses++) {
      if (wanted.test(await this.press(key, key.endsWith("Tab") ? A_CONTROL : ANYTHING))) {
        return presses;
      }
    }
    throw new Error(`${MOST_PRESSES} presses of ${key} did not lead to ${wanted}`);
  }

  /** Opens the menu and follows one of its links. */
  async choose(link: string, expected: RegExp): Promise<string> {
    // Without a fragment, Orca would first read the whole page, which its log leaves out.
    await this.visit("#/", /Finished loading/);
    await this.seek("Tab", new RegExp(`\\b${link} (visited )?link`));
    return this.press("Return", expected);
  }

  async #listen(cause: string, expected: RegExp, { withEchoes = false } = {}): Promise<string> {
    const deadline = Date.now() + PATIENCE_MS;
    const heard: string[] = [];
    const isAnswered = () => expected.test(heard.join(" "));
    let lastHeard = Date.now();
    while (Date.now() < deadline && !(isAnswered() && Date.now() - lastHeard > SILENCE_MS)) {
      await sleep(25);
      for (const { text, isEcho } of this.#log.read()) {
        if (withEchoes || !isEcho) heard.push(text);
        lastHeard = Date.now();
      }
    }

    const line = `${cause.padEnd(10)}${heard.join(" | ") || "(silence)"}`;
    this.lines.push(line);
    console.log(line);

    const speech = heard.join(" ");
    const joined = RUN_TOGETHER.exec(speech);
    if (joined) throw new Error(`Two sentences ran together: "${joined[0]}"`);
    if (!isAnswered()) throw new Error(`After ${cause}, Orca did not say ${expected}`);
    return speech;
  }
}
