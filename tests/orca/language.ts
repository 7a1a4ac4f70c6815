// From the English menu: chooses Spanish, and starts a game in it.
import type { Task } from "./reader";

export const language: Task = async (reader) => {
  await reader.choose("Language English", /Language/);
  const tabs = await reader.seek("Tab", /Español/);
  await reader.press("Return", /El ahorcado/);
  await reader.seek("Tab", /Jugar/);
  await reader.press("Return", /\d+ letras.*6 fallos/);
  await reader.press("w", /\bW\b.*fallos/);
  return { "Tab presses to Español": tabs };
};
