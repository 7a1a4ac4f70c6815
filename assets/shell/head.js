// Inlined in the page's head. Runs before the first paint, and so does only what can't wait: it
// gets that paint right, and starts the longest download.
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

if (!("tooOld" in page)) {
  const wasm = { rel: "preload", as: "fetch", crossOrigin: "", href: `${page.base}main.wasm` };
  document.head.append(Object.assign(document.createElement("link"), wasm));
}
