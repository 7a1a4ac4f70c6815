// Inlined at the end of the page, so that it runs even when every download fails. Loads the wasm
// module that the address needs, says what is happening, and offers new releases.

const page = document.documentElement.dataset;
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const reload = () => location.reload();

// Messages

const box = byId("boot");
let crashed = false;

/**
 * @param {"loading" | "failed" | "crashed"} state
 * @param {string} text
 * @param {{ label: string, run: () => void }} [action]
 */
function say(state, text, action) {
  if (crashed) return;
  const message = document.createElement("p");
  message.setAttribute("role", action ? "alert" : "status");
  message.textContent = text;
  box.dataset.state = state;
  box.replaceChildren(message);
  byId("app").after(box);
  if (!action) return;
  const button = document.createElement("button");
  button.className = "button primary";
  button.textContent = action.label;
  button.onclick = action.run;
  box.append(button);
  button.focus();
}

function sayNothing() {
  if (!crashed) box.remove();
}

addEventListener("hangman:panic", () => {
  say("crashed", "Something went wrong and the game stopped. Reload to carry on.", {
    label: "Reload",
    run: reload,
  });
  crashed = true;
});

// Loading

/**
 * The module that is loading or running; none after a failure.
 * @type {string | undefined}
 */
let wanted;
let failures = 0;
/** @type {Promise<unknown> | undefined} */
let starting;

/** The host no longer has this release's files, so only a new page can help. */
class ReleaseGone extends Error {}

/** @param {string} url */
async function compile(url) {
  const response = await fetch(url);
  if (response.status === 404) throw new ReleaseGone();
  // Compiling during the download needs a content type that not every host sends.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** @param {string} href */
function addStyles(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {string} name */
async function download(name) {
  // Browsers remember a failed import, so each new try asks at a new address.
  const url = (/** @type {string} */ file) =>
    `./${page.base}${file}${failures ? `?try=${failures}` : ""}`;
  const wasm = compile(url(`${name}_bg.wasm`));
  const glue = import(url(`${name}.js`));
  const styles = name === "full" && addStyles(url("full.css"));
  // Letting all three end first makes the wasm's error, the most telling, the one reported.
  await Promise.allSettled([wasm, glue, styles]);
  const [module, { default: start }] = await Promise.all([wasm, glue, styles]);
  return () => start({ module_or_path: module });
}

/** @param {string} name */
async function load(name) {
  if (wanted === name || wanted === "full") return;
  if (wanted || failures) say("loading", "Loading…");
  wanted = name;
  try {
    const start = await download(name);
    // The starter must never start after the full module, which replaces it.
    await Promise.allSettled([starting]);
    if (wanted !== name) return;
    starting = start();
    await starting;
  } catch (error) {
    if (wanted !== name) return;
    wanted = undefined;
    failures += 1;
    say("failed", "The game could not be loaded. Check your connection.", {
      label: "Try again",
      run: error instanceof ReleaseGone ? reload : () => load(name),
    });
  }
}

function loadForAddress() {
  if (page.app !== page.needs) load(page.needs ?? "full");
  else if (!wanted) sayNothing();
}

// Offline play and updates

const CACHE_AFTER_MS = 3000;

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate(registration) {
  const offer = byId("update");
  offer.hidden = false;
  offer.children[0].textContent = "A new version is ready.";
  byId("update-later").onclick = () => {
    offer.hidden = true;
  };
  byId("update-now").onclick = () => {
    // Nothing is waiting if another tab has already accepted the update.
    if (!registration.waiting) return reload();
    navigator.serviceWorker.addEventListener("controllerchange", reload);
    registration.waiting.postMessage({ type: "take-over" });
  };
}

async function goOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("sw.js", { updateViaCache: "none" });
  const offerIfWaiting = () => {
    if (registration.waiting && workers.controller) offerUpdate(registration);
  };
  const watchInstall = () =>
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  offerIfWaiting();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);

  // The worker answers only if it holds another release than this page's.
  const greet = () => workers.controller?.postMessage({ type: "hello", base: page.base });
  workers.onmessage = () => offerUpdate(registration);
  workers.addEventListener("controllerchange", greet);
  greet();

  // An installed game may stay open for weeks without a navigation to prompt the check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// Start

// Only a release has a folder of its own, and only a release is cached.
let shouldCache = Boolean(page.base);

new MutationObserver(() => {
  if (page.app === wanted || page.app === "full") sayNothing();
  // Plain HTTP and some private windows have no service workers. The game then needs its network.
  if (shouldCache) setTimeout(() => goOffline().catch(() => {}), CACHE_AFTER_MS);
  shouldCache = false;
}).observe(document.documentElement, { attributeFilter: ["data-app"] });

if (typeof WebAssembly === "object") {
  addEventListener("hangman:need-full", () => load("full"));
  addEventListener("hashchange", loadForAddress);
  loadForAddress();
} else {
  say("failed", "Hangman needs WebAssembly, which this browser lacks or has turned off.");
}
