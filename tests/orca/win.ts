// From the menu: takes a hint, and wins a game by typing letters.
import assert from "node:assert/strict";
import { OPENING, PACK, patternIn, playWord } from "./guessing";
import { allOf, type Task } from "./reader";

const MOST_WORDS = 5;
const MOST_TABS_TO_HINT = 4;

/** Leaves out what Orca adds when the focus moves. */
const wordsInAnswer = (speech: string) =>
  /\b(Yes|No)\b.*left/.exec(speech)?.[0].split(" ").length ?? 0;

export const win: Task = async (reader) => {
  let opening = await reader.choose("Play", allOf(OPENING, /[Tt]ype a letter/));
  const again = await reader.press("question", OPENING);
  assert.equal(patternIn(again), patternIn(opening), "The game, read again");

  const tabsToHint = await reader.seek("Tab", /\bHint\b.*button/);
  assert(tabsToHint <= MOST_TABS_TO_HINT, `Hint is ${tabsToHint} Tab presses away`);
  const hint = await reader.press("Return", /miss(es)? left/);

  for (let words = 1; words <= MOST_WORDS; words++) {
    const { isWon, word, replies } = await playWord(reader, opening);
    if (words === 1) {
      const isItsClue = PACK.some((entry) => entry.word === word && hint.includes(entry.clue));
      assert(isItsClue, `The hint was not the clue of ${word}`);
    }
    if (isWon) {
      return {
        "Tab presses to Hint": tabsToHint,
        "Words played": words,
        "Letters typed for the win": replies.length + 1,
        "Most words in the answer to a letter": Math.max(...replies.map(wordsInAnswer)),
      };
    }
    opening = await reader.press("Return", OPENING);
  }
  throw new Error(`Lost ${MOST_WORDS} words in a row`);
};
