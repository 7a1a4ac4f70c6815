// What Orca has said, read from its debug log as that grows.
import { openSync, readFileSync } from "node:fs";

export interface Utterance {
  text: string;
  /** Whether Orca only named the key that was pressed. */
  isEcho: boolean;
}

/** The text may span lines, and its voice follows. Only a key's name has a space on each side of the quote. */
const UTTERANCE = /SPEECH OUTPUT: '(.*?)( ' |' ?)(?:voice=\w+)?(?:\{[^\n]*\}|\[[^\n]*\]|None)\n/gs;

export class SpeechLog {
  readonly #file: number;
  #unread = "";

  constructor(path: string) {
    this.#file = openSync(path, "r");
  }

  /** Whatever was said since the last call. */
  read(): Utterance[] {
    // Given a descriptor, this reads on from where it stopped.
    this.#unread += readFileSync(this.#file, "utf8");
    const found = [...this.#unread.matchAll(UTTERANCE)];
    const last = found.at(-1);
    if (last) this.#unread = this.#unread.slice(last.index + last[0].length);
    return found
      .map(([, text, end]) => ({ text: text.replace(/\s+/g, " ").trim(), isEcho: end === " ' " }))
      .filter(({ text }) => text);
  }
}
