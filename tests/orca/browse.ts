// Leaves a game's letters for a question, and then for the page, and goes back to guessing each time.
import assert from "node:assert/strict";
import { OPENING } from "./guessing";
import { allOf, type Task } from "./reader";

const letterKey = (letter: string) => new RegExp(`\\b${letter} (push )?button`);

export const browse: Task = async (reader) => {
  await reader.choose("Play", allOf(OPENING, /Escape/));
  await reader.press("Tab", letterKey("A"));
  await reader.press("Right", letterKey("B"));
  await reader.press("Return", /\bB\b.*miss(es)? left/);
  // Orca itself drops a message that is the same as the last, unless the page takes care.
  await reader.press("b", /Already entered/);
  await reader.press("b", /Already entered/);

  await reader.seek("Tab", /Give up (push )?button/);
  await reader.press("Return", /Give up.*\?/);
  await reader.press("Escape", /Focus mode/);
  await reader.press("e", /\bE\b.*miss(es)? left/);

  // H is the proof of browsing: Orca omits "Browse mode" if it thinks that the page is still loading.
  await reader.press("Escape", /heading level 1/);
  const heading = await reader.press("h", /heading level 1/);
  assert.doesNotMatch(heading, /miss(es)? left/, "H was also taken as a guess");
  const linesToWord = await reader.seek("Down", /\d+ letters: /);

  const tabsToLetters = await reader.seek("Tab", /Focus mode/);
  await reader.press("h", /\bH\b.*miss(es)? left/);

  await reader.seek("Tab", /Quit (push )?button/);
  await reader.press("Return", /Goodbye/);
  await reader.press("h", /heading level 1/);
  await reader.seek("k", /Menu (visited )?link/);
  await reader.press("Return", /Hangman/);
  return {
    "Down presses to the word": linesToWord,
    "Tab presses back to the letters": tabsToLetters,
  };
};
