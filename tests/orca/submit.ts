// From the menu: submits a word that is too short, hears why it was refused, and mends it.
import type { Task } from "./reader";

export const submit: Task = async (reader) => {
  await reader.choose("Submit word", /Submit word/);
  const tabsToBox = await reader.seek("Tab", /\bWord entry/);
  await reader.type("orc");
  await reader.press("Return", /Word must be between 4 and 8 characters/);
  await reader.type("a");
  await reader.press("Return", /Added.*orca/i);
  await reader.seek("Tab", /Remove orca/i);
  return { "Tab presses to the Word box": tabsToBox };
};
