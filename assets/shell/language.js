// Which language the interface is in. The page is English until `translate.js` has rewritten it.
import { storedSettings } from "./visit.js";

/** @param {unknown} tag */
const isOurs = (tag) => LANGUAGES.some(([ours]) => ours === tag);

/** The language that the address sets with `ui`, if we have it. */
export function ofAddress() {
  const tag = new URLSearchParams(location.hash.split("?")[1]).get("ui")?.toLowerCase();
  return isOurs(tag) ? tag : undefined;
}

export const ofBrowser = () =>
  navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]).find(isOurs) ?? "en";

/**
 * The best first. A later one is used if the earlier can't be fetched.
 * @returns {string[]}
 */
export const wanted = () => [ofAddress(), storedSettings().interface, ofBrowser()].filter(isOurs);
