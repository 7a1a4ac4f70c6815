// Puts the page round the app in the player's language.
import { fetchText, useLanguage } from "./downloads.js";
import { wanted } from "./language.js";

const root = document.documentElement;

/** The messages of `shell.ftl`, in the language in use. */
export const TEXT = { ...ENGLISH };

/** @param {Record<string, string>} messages */
function rewritePage(messages) {
  Object.assign(TEXT, messages);
  // The build writes each message into a text node or a label of its own, so the English finds it.
  const translations = new Map(Object.keys(ENGLISH).map((id) => [ENGLISH[id], TEXT[id]]));
  /** @param {Node} node */
  const translate = (node) => {
    const text = node.textContent ?? "";
    const translation = translations.get(text.trim());
    if (translation) node.textContent = translation + text.slice(text.trimEnd().length);
  };
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) translate(texts.currentNode);
  for (const labelled of root.querySelectorAll("[aria-label]")) {
    translate(/** @type {Attr} */ (labelled.getAttributeNode("aria-label")));
  }

  root.lang = TEXT.language;
  root.dir = TEXT.direction;
  root.dataset.locale = TEXT.locale;
  root.querySelector("[rel=manifest]")?.setAttribute("href", `manifest-${root.lang}.webmanifest`);
  // The drawn letters are English, so only the gallows is kept.
  root.querySelector(".logo svg")?.setAttribute("viewBox", "0 0 100 116");
  root.style.setProperty("--name-letters", String(TEXT.name.length));
}

async function fetchAndRewrite() {
  for (const tag of wanted()) {
    if (tag === "en") break;
    useLanguage(tag);
    const main = await fetchText(`${tag}/main.json`)
      .then(JSON.parse)
      .catch(() => {});
    if (main) return rewritePage(main.shell);
  }
  useLanguage("en");
}

export const showPage = () => root.removeAttribute("data-translating");

/** It never fails: English is in the page. */
export const translatePage = () => fetchAndRewrite().finally(showPage);
