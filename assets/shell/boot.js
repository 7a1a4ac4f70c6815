// Inlined at the end of the page, so that it runs even when every download fails. Starts the app,
// or says why it can't.
import { makeUpForFrame } from "./frame.js";
import { button, element, say, sayNothing } from "./notice.js";
import { goOffline } from "./offline.js";

/** As long as the app waits for a download before it offers another try. */
const PATIENCE_MS = 8000;
const CACHE_AFTER_MS = 3000;

const page = document.documentElement.dataset;
const reload = () => location.reload();
let attempts = 0;

/** @param {unknown} cause */
function explain(cause) {
  if (location.protocol === "file:") return say("failed", TEXT.boot_from_file);
  // A frame that is denied an origin may fetch nothing from most hosts.
  if (origin === "null") {
    const { href } = location;
    const link = element("a", { href, target: "_blank", textContent: href });
    return say("failed", TEXT.boot_framed, link);
  }
  if (cause === "outdated")
    return say("failed", TEXT.boot_outdated, button(TEXT.boot_reload, reload));
  const message = cause === "connection" ? TEXT.boot_connection : TEXT.boot_broken;
  say("failed", message, button(TEXT.boot_try_again, retry));
}

/** @param {() => Promise<void>} work */
async function attempt(work) {
  const number = ++attempts;
  const isLatest = () => number === attempts;
  const timer = setTimeout(() => {
    if (isLatest()) say("failed", TEXT.boot_slow, button(TEXT.boot_try_again, retry));
  }, PATIENCE_MS);
  await work().catch((cause) => isLatest() && explain(cause));
  clearTimeout(timer);
}

/** A browser remembers a failed import, so this mends the HTTP cache and then takes a new page. */
function retry() {
  say("loading", TEXT.boot_loading);
  hangman.startAfresh();
  attempt(() => Promise.all([hangman.fetchPart("main"), hangman.fetchFile("app.js")]).then(reload));
}

async function start() {
  const address = `./${page.base}app.js`;
  // An import does not say why it failed, but fetching the file again does.
  const script = import(address).catch(async (error) => {
    await hangman.fetchFile("app.js");
    throw error;
  });
  const [{ default: run }] = await Promise.all([script, hangman.fetchPart("main")]);
  await run({ module_or_path: await hangman.fetchFile("main.wasm") });
  sayNothing();
  // Only a release has a folder of its own, and only a release is cached.
  if (page.base) setTimeout(goOffline, CACHE_AFTER_MS);
}

addEventListener("hangman:panic", () => {
  say("crashed", TEXT.boot_crashed, button(TEXT.boot_reload, reload));
});

if ("tooOld" in page) {
  sayNothing();
} else if (typeof WebAssembly === "object") {
  if (window !== top) makeUpForFrame();
  attempt(start);
} else {
  say("failed", TEXT.boot_no_wasm);
}
