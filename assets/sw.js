// The service worker. The build defines RELEASE, its folder, FILES, the hash of each file, and
// TRANSLATIONS, the languages that are stored only once they are used.
//
// A page asks only for files in its own release's folder, so releases cannot mix. What is left to
// do here is to store a release whole or not at all, and to keep it while a tab may still need it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the whole origin. No address holds a space, so no other scope has this prefix.
const PREFIX = `hangman:${scope} `;
const CACHE = PREFIX + RELEASE;
const PAGE = `${scope}index.html`;

async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/**
 * The translation whose folder a file or an address is in, if any.
 * @param {string} file
 */
const translationOf = (file) =>
  TRANSLATIONS.find((tag) => tag === file.replace(scope, "").split("/")[1]);

/** What the player has used so far is what a new release must have too. */
async function translationsInUse() {
  const stored = (await otherReleases()).map(async (name) => (await caches.open(name)).keys());
  return (await Promise.all(stored)).flat().flatMap(({ url }) => translationOf(url) ?? []);
}

/**
 * @param {string} file
 * @param {string[]} languages
 */
function isNeeded(file, languages) {
  // Clues in the language of their words go with every interface but the English one.
  if (file.endsWith("-own.txt")) return languages.some((tag) => TRANSLATIONS.includes(tag));
  const translation = translationOf(file);
  return !translation || languages.includes(translation);
}

async function fetchPage() {
  const page = await fetch(PAGE, { cache: "reload" });
  const html = await page.text();
  // During an upload, or behind a CDN, the page may be another release's, or cut short.
  if (!html.includes(`data-base="${RELEASE}"`) || !html.includes("</html>")) {
    throw new Error("index.html is of another release, or not whole");
  }
  // A copy, as some hosts redirect index.html and a redirected response can't answer a navigation.
  return new Response(html, { headers: page.headers });
}

/**
 * Stores whatever the cache lacks: everything at first, and again if something has emptied it.
 * Returns whether there was anything to do.
 * @param {string[]} languages
 */
async function store(languages) {
  const cache = await caches.open(CACHE);
  const stored = (await cache.keys()).map(({ url }) => url);
  // The hash refuses a file that is cut short, or that the host answered with some other page.
  const missing = Object.entries(FILES)
    .filter(([file]) => isNeeded(file, languages))
    .map(([file, integrity]) => new Request(file, { cache: "reload", integrity }))
    .filter(({ url }) => !stored.includes(url));
  if (stored.includes(PAGE) && missing.length === 0) return false;
  const page = await fetchPage();
  await cache.addAll(missing);
  await cache.put(PAGE, page);
  return true;
}

/** @type {Map<string, Promise<boolean>>} */
const mending = new Map();

/** @param {string} language */
function mend(language) {
  const done = mending.get(language) ?? store([language]).finally(() => mending.delete(language));
  mending.set(language, done);
  return done;
}

/**
 * @param {ExtendableMessageEvent["source"]} tab A tab of this release, which asks again later.
 * @param {string} language
 */
async function confirmStored(tab, language) {
  tab?.postMessage({ type: "stored", wasMended: await mend(language) });
  await dropOlderReleases();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const file = address === scope ? PAGE : address;
  const stored = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (stored) return stored;
  for (const cacheName of await otherReleases()) {
    const older = await caches.match(file, { cacheName, ignoreVary: true });
    if (older) return older;
  }
  return fetch(request);
}

/** Called by a tab of this release: if it is the only tab, nothing needs the older releases. */
async function dropOlderReleases() {
  const [others, tabs] = await Promise.all([otherReleases(), worker.clients.matchAll()]);
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(translationsInUse().then(store)));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(answer(request));
  // A language is stored as soon as it is chosen, though the page may go offline or away.
  const translation = request.url.endsWith("/main.json") && translationOf(request.url);
  if (translation) event.waitUntil(mend(translation).catch(() => {}));
});

worker.addEventListener("message", (event) => {
  const { type, base, language } = event.data;
  if (type === "take-over") event.waitUntil(worker.skipWaiting());
  else if (type === "hello" && base === RELEASE) {
    event.waitUntil(confirmStored(event.source, language));
  } else if (type === "hello") event.source?.postMessage({ type: "outdated" });
});
