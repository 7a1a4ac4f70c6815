// Pack words and saved games, for the tests and the benchmark of the solver.
import { readFileSync } from "node:fs";

export interface PackWord {
  word: string;
  category: string;
  level: string;
  familiarity: number;
  clue: string;
}

export function packWords(language: string): PackWord[] {
  const text = readFileSync(new URL(`../../assets/words/${language}.tsv`, import.meta.url), "utf8");
  const [, ...rows] = text.trim().split("\n");
  return rows.map((row) => {
    const [word, category, level, familiarity, clue] = row.split("\t");
    return { word, category, level, familiarity: Number(familiarity), clue };
  });
}

/** A game as the app stores it. A move of one character is a letter; many words make it evil. */
export function savedGame(
  words: Partial<PackWord>[],
  moves: Iterable<string | object>,
  { language = "en", misses = 6 } = {},
) {
  const preset = words.length > 1 ? "evil" : "standard";
  return {
    id: 1,
    language,
    rules: { preset, misses, blank: "_", repeats_cost: false, hints: true, clue_shown: false },
    words,
    moves: [...moves].map((move) =>
      typeof move === "string" && move.length === 1 ? { letter: move } : move,
    ),
  };
}
