// Releases made by the build's own post-build hook, around the wasm that it last linked.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { DIST, REPOSITORY, releaseFolder } from "./server";

const TARGET = resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? "target");
const MINIFIERS = join(REPOSITORY, "scripts/tools/node_modules/.bin");

/** A new text for each source file that is to differ, or to be added. */
type Edits = Record<string, (text: string) => string>;

/** Builds a release from edited sources, and returns its folder. */
export function buildRelease(name: string, edits: Edits = {}): string {
  const source = test.info().outputPath(`${name}-source`);
  const site = test.info().outputPath(name);
  for (const path of ["assets", "style", "index.html"]) {
    cpSync(join(REPOSITORY, path), join(source, path), { recursive: true });
  }
  for (const [path, edit] of Object.entries(edits)) {
    const file = join(source, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, edit(existsSync(file) ? readFileSync(file, "utf8") : ""));
  }
  cpSync(join(source, "index.html"), join(site, "index.html"));
  const env = { TRUNK_SOURCE_DIR: source, TRUNK_STAGING_DIR: site, TRUNK_PROFILE: "release" };
  const PATH = MINIFIERS + delimiter + process.env.PATH;
  execFileSync(join(TARGET, "debug/site"), ["assemble", join(TARGET, "linked")], {
    env: { ...env, PATH },
    stdio: "pipe",
  });
  return site;
}

/** dist/, or after a debug build a release made from it. */
export const currentRelease = () => (releaseFolder() ? DIST : buildRelease("current"));

/** Waits until a service worker has stored the site and answers for this page. */
export async function cached(page: Page): Promise<void> {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 30_000 }).toBe("activated");
}

/** Empties the HTTP cache, so that it can't stand in for the service worker. */
export async function clearHttpCache(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
}
