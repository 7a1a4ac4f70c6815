// Starts Learn, hears a new word with its meaning, and guesses it.
import type { Task } from "./reader";

export const learn: Task = async (reader) => {
  await reader.visit("#/learn", /Finished loading|Learn/);
  const tabs = await reader.seek("Tab", /Start learning/);
  await reader.press("Return", /hola.*hello|hello.*hola/i);
  await reader.press("Return", /4 letters/);
  for (const letter of "hol") await reader.press(letter, /Yes/);
  await reader.press("a", /You won/);
  return { "Tab presses to Start learning": tabs };
};
