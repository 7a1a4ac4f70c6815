// Inlined at the end of the page, so that it runs even when every download fails. Starts the app,
// or says why it can't.
import * as downloads from "./downloads.js";
import { makeUpForFrame } from "./frame.js";
import { ofBrowser, wanted } from "./language.js";
import { button, element, say, sayNothing } from "./notice.js";
import { goOffline } from "./offline.js";
import { guardAgainstSlips } from "./slips.js";
import { playCue } from "./sound.js";
import { showPage, TEXT, translatePage } from "./translate.js";
import { path, storedSettings } from "./visit.js";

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
    showPage();
    if (isLatest()) say("failed", TEXT.boot_slow, button(TEXT.boot_try_again, retry));
  }, PATIENCE_MS);
  await work().catch((cause) => isLatest() && explain(cause));
  clearTimeout(timer);
}

/** A browser remembers a failed import, so this mends the HTTP cache and then takes a new page. */
function retry() {
  say("loading", TEXT.boot_loading);
  downloads.startAfresh();
  attempt(() =>
    Promise.all([downloads.fetchPart("main"), downloads.fetchFile("app.js")]).then(reload),
  );
}

/**
 * As `packs::file` names it.
 * @param {string} words
 * @param {string} language
 */
const packFile = (words, language) =>
  `words/${words}${words === "en" || language === "en" ? "" : "-own"}.txt`;

/** Starts every other download that the address needs, so that none waits for the app to ask. */
function preload() {
  const { choices, look } = storedSettings();
  // The menu works without its part, which must not hold up a tap on Play.
  const address = path() || "play";
  const part = ROUTES.find(([pattern]) => new RegExp(pattern).test(address))?.[1] ?? "main";
  const scene = SCENES.find((name) => name === choices?.scene) ?? SCENES[0];
  // Only a first game, with nothing chosen, makes do with the first words.
  const isAsked = /[?&](rules|words|level|vocabulary)=/.test(location.hash);
  const { code, data } = PARTS[part];
  const [language] = wanted();
  const words = LANGUAGES.some(([tag, , hasPack]) => tag === language && hasPack) ? language : "en";
  // An address's choices are English, as `PlayRequest` says.
  const pack = packFile(isAsked ? "en" : (choices?.language ?? words), language);
  const files = data.map((file) =>
    (isAsked || choices) && file.includes("first") ? pack : file.replace("*", words),
  );
  const drawing = `scenes/${scene}${look === "retro" ? ".retro" : ""}.txt`;
  // A list, or a game under Surprise me, has a scene of its own, which only the app can read.
  const art = part === "runs" || choices?.surprise ? [] : [drawing, `scenes/${scene}.css`];
  if (!path()) art.push("menu.css");
  downloads.preload([...code, `${language}/${part}.json`, ...files, ...art]);
}

async function start() {
  const address = `./${page.base}app.js`;
  // An import does not say why it failed, but fetching the file again does.
  const script = import(address).catch(async (error) => {
    await downloads.fetchFile("app.js");
    throw error;
  });
  const main = translated.then(() => downloads.fetchPart("main"));
  // A failure is told in the player's language too.
  const [{ default: run }] = await Promise.all([script, main]).finally(() => translated);
  await run({ module_or_path: await downloads.fetchFile("main.wasm") });
  sayNothing();
  // Only a release has a folder of its own, and only a release is cached.
  if (page.base) setTimeout(goOffline, CACHE_AFTER_MS);
}

const translated = translatePage();
const languages = () => LANGUAGES;
window.hangman = { ...downloads, playCue, noteDownload() {}, ofBrowser, languages };
guardAgainstSlips();
addEventListener("hangman:panic", () => {
  say("crashed", TEXT.boot_crashed, button(TEXT.boot_reload, reload));
});

if ("tooOld" in page) {
  sayNothing();
} else if (typeof WebAssembly === "object") {
  if (window !== top) makeUpForFrame();
  attempt(start);
  preload();
} else {
  translated.then(() => say("failed", TEXT.boot_no_wasm));
}
