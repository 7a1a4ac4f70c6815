// Opens a shared link, and plays its words to the summary. They are Spanish, so most are lost.
import assert from "node:assert/strict";
import { SHARED_LIST } from "../support/lists";
import { OPENING, playWord } from "./guessing";
import { allOf, type Task } from "./reader";

const RESULT = /(\d+) of (\d+) words/;

export const list: Task = async (reader) => {
  const opening = await reader.visit(SHARED_LIST, allOf(OPENING, /[Tt]ype a letter/));
  const games = [await playWord(reader, opening)];
  while (games.at(-1)?.ending.includes("Next word")) {
    games.push(await playWord(reader, await reader.press("Return", OPENING)));
  }

  const summary = await reader.press("Return", RESULT);
  const won = games.filter(({ isWon }) => isWon).length;
  assert.deepEqual(RESULT.exec(summary)?.slice(1).map(Number), [won, games.length], "The summary");
  await reader.seek("h", /Missed|Guessed/);
  await reader.seek("Down", new RegExp(games.map(({ word }) => word).join("|"), "i"));
  return { "Words played": games.length, "Words won": won };
};
