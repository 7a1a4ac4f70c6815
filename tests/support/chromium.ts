import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** The first of the named programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const executablePath =
  process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");

/** The Chromium in `$CHROMIUM` or on PATH, or else Playwright's own. */
export const launchOptions: LaunchOptions = {
  ...(executablePath ? { executablePath } : { channel: "chromium" }),
  args: ["--disable-gpu", "--disable-quic"],
};
