// Inlined in the page's head. Runs before the first paint, and so does only what can't wait: it
// gets that paint right, and starts the downloads that it or the app waits longest for.
import { ofAddress, wanted } from "./language.js";
import { path, storedSettings } from "./visit.js";

const page = document.documentElement.dataset;

function followAddress() {
  page.screen = path() ? "other" : "menu";
  document.documentElement.toggleAttribute("data-embedded", path().startsWith("embed/"));
}

const { look } = storedSettings();
if (["light", "dark", "retro"].includes(look)) page.look = look;
followAddress();
addEventListener("hashchange", followAddress);
addEventListener("hashchange", () => {
  const { lang } = document.documentElement;
  if ((ofAddress() ?? lang) !== lang) location.reload();
});

/** @param {string} file */
function preload(file) {
  const link = { rel: "preload", as: "fetch", crossOrigin: "", href: page.base + file };
  document.head.append(Object.assign(document.createElement("link"), link));
}

const [language] = wanted();
if (language !== "en") {
  page.translating = "";
  preload(`${language}/main.json`);
}
if (!("tooOld" in page)) preload("main.wasm");
