// Opens a homework, spells each word as it was read out, and reaches the result to hand in.
import { pinned } from "../support/homework";
import type { Task } from "./reader";

const WORDS = 3;
const SPELLED = /(\p{L}+): \p{L}, /u;

export const homework: Task = async (reader) => {
  await reader.visit(`#/shared/${pinned("homework-link.txt")}`, /Finished loading|Week 4/);
  await reader.seek("Tab", /Your name/);
  await reader.type("wren");
  for (let word = 0; word < WORDS; word++) {
    const heard = await reader.press("Return", SPELLED);
    const letters = [...(SPELLED.exec(heard)?.[1] ?? "")];
    await reader.press("Return", /Type a letter/);
    for (const letter of letters.slice(0, -1)) await reader.press(letter, /Yes/);
    await reader.press(letters.at(-1) ?? "", /(Next word|See summary) (push )?button/);
  }
  await reader.press("Return", /3 of 3 words.*hand it in/s);
  await reader.seek("b", /Copy link|Share/);
  return { "Words spelled": WORDS };
};
