// Every fetch of the release's files, for the app and for the page. A failure is one of the three
// strings of `Cause`.

/** @typedef {"connection" | "outdated" | "broken"} Cause */

const base = document.documentElement.dataset.base;
/**
 * Downloads that are under way or done, and early ones whose failure nobody has heard of yet.
 * @type {Map<string, Promise<any>>}
 */
const started = new Map();
/** @type {Record<string, unknown>} */
const messages = {};
/** @type {Set<string>} */
const inForce = new Set();
let abort = new AbortController();
let retries = 0;
let language = "en";

/** @param {string} tag The language whose messages are fetched from now on. */
export function useLanguage(tag) {
  language = tag;
}

/**
 * Asks the host for the page again, to learn what is really wrong.
 * @param {Cause} apparent
 * @returns {Promise<never>}
 */
async function diagnose(apparent) {
  const html = await fetch(location.pathname, { cache: "no-store", signal: abort.signal })
    .then((response) => response.text())
    .catch(() => "");
  const release = /<html[^>]* data-base="(.*?)"/.exec(html)?.[1];
  // A captive portal answers with a page of its own.
  if (release === undefined) throw "connection";
  throw release === base ? apparent : "outdated";
}

/** @param {string} path */
async function fetchBytes(path) {
  const cache = retries ? "reload" : "default";
  const dropped = () => Promise.reject("connection");
  const response = await fetch(base + path, { cache, signal: abort.signal }).catch(dropped);
  // Some hosts answer for a missing file with index.html.
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  return response.ok && !isPage ? response.arrayBuffer().catch(dropped) : diagnose("broken");
}

/** @param {string} path */
function addStyles(path) {
  const link = document.createElement("link");
  const href = base + path + (retries ? `?try=${retries}` : "");
  return new Promise((resolve, reject) => {
    const onload = () => resolve(inForce.add(path));
    abort.signal.addEventListener("abort", () => reject("connection"));
    const onerror = () => {
      link.remove();
      diagnose("connection").catch(reject);
    };
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {string} path */
function start(path) {
  const download = started.get(path) ?? (path.endsWith(".css") ? addStyles : fetchBytes)(path);
  started.set(path, download);
  return download;
}

/** @param {string[]} paths */
export function preload(paths) {
  for (const path of paths) start(path).catch(() => {});
}

/**
 * A file's bytes, or for a style sheet, once it is in force. After a failure, it is fetched anew.
 * @param {string} path
 * @returns {Promise<ArrayBuffer>}
 */
export function fetchFile(path) {
  const download = start(path);
  return download.catch((cause) => {
    if (started.get(path) === download) started.delete(path);
    throw cause;
  });
}

/** @param {string} path */
export const fetchText = async (path) => new TextDecoder().decode(await fetchFile(path));

/** @param {string} name */
export async function fetchPart(name) {
  const index = fetchText(`${language}/${name}.json`);
  const [json] = await Promise.all([index, ...PARTS[name].code.map(fetchFile)]);
  const part = JSON.parse(json);
  Object.assign(messages, part.messages);
  return part;
}

/** @param {string} name */
export const fetchPartAhead = (name) => fetchPart(name).catch(() => {});

/**
 * A part's pieces of wasm, by name: the small ones inside its own file, and the large ones beside it.
 * @param {string} name
 * @returns {Promise<[string, ArrayBuffer][]>}
 */
export async function piecesOf(name) {
  const { places } = await fetchPart(name);
  const [own, ...large] = PARTS[name].code.filter((file) => file.endsWith(".wasm"));
  const joined = await fetchFile(own);
  /** @type {[string, ArrayBuffer][]} */
  const pieces = Object.entries(places).map(([piece, [start, end]]) => [
    piece,
    joined.slice(start, end),
  ]);
  for (const file of large) pieces.push([file, await fetchFile(file)]);
  return pieces;
}

/** @param {string} key */
export const message = (key) => messages[key];

/** Forgets what was fetched, since it may be what is wrong, and stops what is being fetched. */
export function startAfresh() {
  retries += 1;
  abort.abort();
  abort = new AbortController();
  // Adding a style sheet twice would change which of two rules wins.
  for (const path of started.keys()) if (!inForce.has(path)) started.delete(path);
}
