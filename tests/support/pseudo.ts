// A release in a made-up language: English in Cyrillic letters. Any Latin word on its screens has
// come from somewhere other than the catalogue.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, serialize, type TextElement, Transformer } from "@fluent/syntax";
import { buildRelease } from "./releases";
import { REPOSITORY } from "./server";

/** Bulgarian has the plural forms of English, and makes `Intl` write dates in Cyrillic too. */
export const PSEUDO = "bg";
const ENGLISH = join(REPOSITORY, "assets/text/en");
const SHIFT = { upper: 0x410 - 0x41, lower: 0x430 - 0x61 };

/** What English `text` reads as in the made-up language. */
const pseudo = (text: string): string =>
  text.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + SHIFT[letter < "a" ? "upper" : "lower"]),
  );

class Disguise extends Transformer {
  visitTextElement(element: TextElement): TextElement {
    element.value = pseudo(element.value);
    return element;
  }
}

export const translate = (source: string) =>
  serialize(new Disguise().visit(parse(source, {})), {})
    .replace(/^(language|locale) = .*/gm, `$1 = ${PSEUDO}`)
    .replace(/^direction = .*/m, "direction = ltr");

export function buildPseudoRelease(): string {
  const files = readdirSync(ENGLISH).map((file) => [
    `assets/text/${PSEUDO}/${file}`,
    () => translate(readFileSync(join(ENGLISH, file), "utf8")),
  ]);
  return buildRelease("pseudo", Object.fromEntries(files));
}

/** Runs in the page. Notes every Latin word that is ever shown or spoken, by calling `noteLatin`. */
export function watchForLatin(): void {
  const WORDED = [
    "aria-label",
    "aria-valuetext",
    "aria-roledescription",
    "title",
    "placeholder",
    "alt",
  ];
  const look = () => {
    // The tests' own blank page is not the game.
    if (!document.querySelector(":root:not([data-translating]) #app")) return;
    const texts = [document.title];
    for (const element of document.querySelectorAll("body *:not(script, noscript, style)")) {
      texts.push(...WORDED.map((name) => element.getAttribute(name) ?? ""));
      // A drawing in characters is not text, a meaning from the glossary is data, and each
      // language goes by its own name.
      if (element.matches("pre, .meaning .clue[lang], .languages [lang], .link-language option"))
        continue;
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    }
    const found = texts.filter((text) => /[a-z]{2}/i.test(text));
    if (found.length > 0) Reflect.get(window, "noteLatin")(found);
  };
  new MutationObserver(look).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: WORDED,
  });
}
