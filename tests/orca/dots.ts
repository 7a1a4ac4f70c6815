// By way of More: picks a column of Dots with the arrow keys, and hears where the dot comes to rest.
import assert from "node:assert/strict";
import { allOf, type Task } from "./reader";

const CELL = /column \d+, row \d+/;

export const dots: Task = async (reader) => {
  await reader.choose("More", /More/);
  await reader.seek("Tab", /\bDots (visited )?link/);
  await reader.press("Return", /Dots/);
  const tabsToColumns = await reader.seek("Tab", /Drop in column 1\b/);
  const odds = await reader.press("Right", allOf(/Drop in column 2\b/, CELL));
  const landing = await reader.press("Return", new RegExp(`rest.*${CELL.source}`));
  const cell = CELL.exec(landing)?.[0] ?? "";
  assert(new RegExp(`${cell}\\b|other cell`).test(odds), `The odds gave ${cell} no chance`);
  return { "Tab presses to the columns": tabsToColumns };
};
