// Opens a homework, spells each word as it was read out, and reaches the result to hand in.
import { pinned } from "../support/homework";
import type { Task } from "./reader";

const SPELLED = /(\p{L}+): \p{Lu}, /u;

export const homework: Task = async (reader) => {
  await reader.visit(`#/shared/${pinned("homework-link.txt")}`, /Finished loading|Week 4/);
  await reader.seek("Tab", /Your name/);
  await reader.type("wren");
  let heard = await reader.press("Return", /miss(es)? left|Ready/);
  let words = 0;
  for (; !/3 of 3/.test(heard); words++) {
    if (!/Ready/.test(heard)) {
      await reader.seek("shift+Tab", /See the word/);
      heard = await reader.press("Return", SPELLED);
    }
    const letters = [...(SPELLED.exec(heard)?.[1] ?? "").toLowerCase()];
    await reader.press("Return");
    for (const letter of letters.slice(0, -1)) await reader.press(letter, /Yes/);
    await reader.press(letters.at(-1) ?? "", /(Next word|See summary) (push )?button/);
    heard = await reader.press("Return", /miss(es)? left|Ready|3 of 3/);
  }
  await reader.seek("Tab", /Result.*(entry|text)/);
  return { "Words spelled": words };
};
