// Inlined in the page's head. Runs before the first paint, to get that paint right and to start
// every download that the address needs at once.
import * as downloads from "./downloads.js";

const page = document.documentElement.dataset;

/** Trimmed as `Route::parse` trims it. */
const path = () => location.hash.replace(/\?.*/, "").replace(/^#*\/*|\/*$/g, "");

function followAddress() {
  page.screen = path() ? "other" : "menu";
}

function storedSettings() {
  try {
    return JSON.parse(localStorage.getItem("hangman:settings") ?? "").data ?? {};
  } catch {
    // Missing, blocked or damaged settings leave the defaults. The app tells the player.
    return {};
  }
}

/** @param {{ scene?: string }} [choices] None before the first game. */
function preload(choices) {
  const scene = SCENES.find((name) => name === choices?.scene) ?? SCENES[0];
  const part = ROUTES.find(([pattern]) => new RegExp(pattern).test(path()))?.[1] ?? "main";
  downloads.preloadPart("main");
  const script = document.createElement("link");
  document.head.append(Object.assign(script, { rel: "modulepreload", href: `${page.base}app.js` }));
  downloads.preloadPart(part);
  // Only a first game, with nothing chosen, makes do with the first words.
  const needsPack = choices || /[?&](rules|words|level)=/.test(location.hash);
  const data = PARTS[part].data.map((file) => (needsPack ? file.replace("-first", "") : file));
  downloads.preload([...data, `scenes/${scene}.txt`, `scenes/${scene}.css`]);
}

const { look, choices } = storedSettings();
if (["light", "dark", "retro"].includes(look)) page.look = look;
followAddress();
addEventListener("hashchange", followAddress);
window.hangman = { ...downloads, noteDownload() {} };
if (!("tooOld" in page)) preload(choices);
