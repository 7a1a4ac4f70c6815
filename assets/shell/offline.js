// Has the service worker store the release, says when it has, and offers new releases.
import { byId } from "./notice.js";
import { TEXT } from "./translate.js";

const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 300_000;

const page = document.documentElement.dataset;
const reload = () => location.reload();
// Plain HTTP, some private windows and some frames have no service workers.
const findWorkers = () => (origin === "null" ? undefined : navigator.serviceWorker);
const register = () => navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });

/** @param {ServiceWorkerRegistration} registration */
function switchRelease({ waiting }) {
  // Nothing is waiting if another tab has already accepted the update.
  if (!waiting) return reload();
  navigator.serviceWorker.addEventListener("controllerchange", reload);
  waiting.postMessage({ type: "take-over" });
}

/**
 * Reloads into the host's release, for a link that needs it. Resolves if this page is of that
 * release already, and rejects if it could not be fetched.
 */
async function takeNewRelease() {
  const leaving = new Promise(() => {});
  let isAnswered = true;
  if (findWorkers()?.controller) {
    const registration = await register();
    isAnswered = await registration.update().then(Boolean, () => false);
    const { installing } = registration;
    if (installing) {
      await new Promise((settle) => installing.addEventListener("statechange", settle));
      isAnswered = false;
    }
    if (registration.waiting) {
      switchRelease(registration);
      return leaving;
    }
  }
  // With no worker this is the host's page, and with one it may be what another tab accepted.
  const html = await (await fetch(location.pathname, { cache: "reload" })).text();
  const release = /<html[^>]* data-base="(.*?)"/.exec(html)?.[1];
  if (release !== undefined && release !== page.base) {
    reload();
    return leaving;
  }
  if (release === undefined || !isAnswered) throw "connection";
}
Object.assign(window, { takeNewRelease });

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate(registration) {
  const offer = byId("update");
  // Later means later.
  if (offer.children[0].textContent) return;
  offer.hidden = false;
  offer.children[0].textContent = TEXT.update_ready;
  byId("update-later").onclick = () => {
    offer.hidden = true;
  };
  byId("update-now").onclick = () => switchRelease(registration);
}

/** @param {boolean} isNews Whether the last visit could not have said so. */
function sayReady(isNews) {
  page.offline = "ready";
  if (isNews) byId("offline").textContent = TEXT.offline_ready;
}

/**
 * Registers the worker, and asks it whether this release is stored whole.
 * @param {ServiceWorkerContainer} workers
 * @param {boolean} isFirstVisit
 */
async function connect(workers, isFirstVisit) {
  const registration = await register();
  const hello = { type: "hello", base: page.base, language: document.documentElement.lang };
  const greet = () => registration.active?.postMessage(hello);
  const offerIfWaiting = () => {
    if (registration.waiting && workers.controller) offerUpdate(registration);
  };
  registration.onupdatefound = () =>
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.installing?.addEventListener("statechange", offerIfWaiting);
  offerIfWaiting();

  workers.onmessage = ({ data }) => {
    if (data.type === "stored") sayReady(isFirstVisit || data.wasMended);
    // A page that came past the worker, by a forced reload, is the newer of the two.
    else if (workers.controller) offerUpdate(registration);
  };
  workers.oncontrollerchange = greet;
  greet();

  // An installed game may stay open for weeks without a navigation to prompt the check.
  document.onvisibilitychange = () => {
    if (!document.hidden) registration.update().catch(() => {});
  };
}

export function goOffline() {
  const workers = findWorkers();
  if (!workers) return;
  const isFirstVisit = !workers.controller;
  const tryOnce = () => page.offline || connect(workers, isFirstVisit).catch(() => {});
  const keepTrying = (wait = FIRST_RETRY_MS) => {
    if (page.offline) return;
    tryOnce();
    setTimeout(keepTrying, wait, Math.min(wait * 2, LONGEST_RETRY_MS));
  };
  addEventListener("online", tryOnce);
  keepTrying();
}
