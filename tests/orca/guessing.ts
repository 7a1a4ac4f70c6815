// Plays one word by ear, knowing the English pack as a player knows English.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "../support/server";
import { allOf, type Reader } from "./reader";

const COMMONEST_FIRST = [..."EAIORTNSLCUDPMHGBFYWKVXZJQ"];

/** The first words of a game: "8 letters: 8 blanks. 6 misses left." */
export const OPENING = /\d+ letters?: .*? miss(es)? left/;
const PATTERN =
  /(?:^|[.:] )((?:(?:\d+ blanks|blank|space|hyphen|apostrophe|\p{Lu})(?:, |(?=\. \d+ miss)))+)\. /u;
const GAPS: Record<string, string> = { space: " ", hyphen: "-", apostrophe: "'" };
const ENDING = /You (won|lost)\b.*?The word was ([^.]+)\./;
/** The focus moves on when a game ends, and a key pressed before that would go astray. */
const WAY_ON = /(Next word|See summary) (push )?button/;
/** What Orca says when it keeps a letter for moving about the page. */
const TAKEN = /No more |Not in a |Wrapping to /;
const ANSWER = new RegExp(`miss(es)? left|${TAKEN.source}|${allOf(ENDING, WAY_ON).source}`);

const [COLUMNS, ...ROWS] = readFileSync(join(REPOSITORY, "assets/words/en.tsv"), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));
export const PACK = ROWS.map((row) => ({
  word: row[COLUMNS.indexOf("word")].toUpperCase(),
  category: row[COLUMNS.indexOf("category")],
  clue: row[COLUMNS.indexOf("clue")],
}));

export interface Played {
  isWon: boolean;
  word: string;
  /** The answer to each letter but the last. */
  replies: string[];
  /** What was said at the end. */
  ending: string;
}

/** Types letters until the game ends. `opening` is the speech that described it. */
export async function playWord(reader: Reader, opening: string): Promise<Played> {
  const category = /Category: (\w+)/.exec(opening)?.[1].toLowerCase();
  const words = PACK.filter((entry) => entry.category === category).map(({ word }) => word);
  const tried: string[] = [];
  const replies: string[] = [];
  let pattern = patternIn(opening);

  for (;;) {
    const candidates = words.filter((word) => mask(word, tried) === pattern);
    assert(!category || candidates.length, `No word of the pack fits ${pattern}, as it was spoken`);
    const letter = likeliest(candidates, tried);
    tried.push(letter);

    const said = await reader.press(letter.toLowerCase(), ANSWER);
    assert(!TAKEN.test(said), `Orca kept the letter ${letter} for itself`);

    const [, outcome, word] = ENDING.exec(said) ?? [];
    if (outcome) return { isWon: outcome === "won", word, replies, ending: said };
    pattern = patternIn(said);
    assert.deepEqual(placesIn(said), placesOf(letter, pattern), `The places of ${letter}`);
    replies.push(said);
  }
}

/** `___E_` for "3 blanks, E, blank". */
export function patternIn(speech: string): string {
  const spoken = PATTERN.exec(speech)?.[1];
  assert(spoken, "The word's pattern was not spoken");
  assert(!/blanks?, (\d+ )?blank/.test(spoken), "A run of blanks was not counted");
  const tiles = (part: string) =>
    part.includes("blank") ? "_".repeat(parseInt(part, 10) || 1) : (GAPS[part] ?? part);
  return spoken.split(", ").map(tiles).join("");
}

function placesIn(speech: string): number[] {
  return /Places? [^.]*/.exec(speech)?.[0].match(/\d+/g)?.map(Number) ?? [];
}

/** Places count letters alone, and a key also finds its letter with a mark on it. */
function placesOf(letter: string, pattern: string): number[] {
  const tiles = [...pattern.replace(/[ '-]/g, "")];
  return tiles.flatMap((tile, at) => (tile.normalize("NFD")[0] === letter ? [at + 1] : []));
}

function mask(word: string, tried: string[]): string {
  return word.replace(/\p{L}/gu, (letter) => (tried.includes(letter) ? letter : "_"));
}

/** The untried letter that is in the most candidates. */
function likeliest(candidates: string[], tried: string[]): string {
  const count = (letter: string) => candidates.filter((word) => word.includes(letter)).length;
  const untried = COMMONEST_FIRST.filter((letter) => !tried.includes(letter));
  return untried.reduce((best, letter) => (count(letter) > count(best) ? letter : best));
}
