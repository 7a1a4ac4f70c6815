// Drops the second half of a double tap or a double Enter, on every screen. It is here rather than
// in the app because the menu takes taps before the app has started.

/** A double tap takes up to about 400 ms, and its halves land this near each other. */
const DOUBLE_MS = 450;
const SAME_SPOT_PX = 24;

const CONTROL = "a, button, summary, label, input, select, textarea";
/** A wrong letter, under rules that charge for it again. */
const COSTLY = ".repeats-cost .miss";
const FATAL = `[data-misses-left="1"] ${COSTLY}`;
/** Meant to be used again at once. A screen marks others with `data-repeats`. */
const REPEATS = `[data-letter]:not(${FATAL}), [data-repeats], [data-repeats] *, textarea`;
const FIELD = "label, input, select";

/**
 * The last tap or key that could have changed the screen.
 * @typedef {object} First
 * @property {number} time
 * @property {Element} control
 * @property {number[]} [spot] Where a tap landed.
 * @property {Element[]} [controls] What was there when a key went down.
 */

/** @type {First | undefined} */
let first;
let isDroppingTap = false;

/** @param {EventTarget | null} target */
function controlOf(target) {
  return target instanceof Element ? (target.closest("label") ?? target.closest(CONTROL)) : null;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function isSecondTap({ timeStamp, clientX, clientY, target }) {
  if (!first?.spot || timeStamp - first.time > DOUBLE_MS) return false;
  const [x, y] = first.spot;
  if (Math.hypot(clientX - x, clientY - y) > SAME_SPOT_PX) return false;
  // The first tap brought up something else, or moved it here.
  if (controlOf(document.elementFromPoint(x, y)) !== first.control) return true;
  return controlOf(target) === first.control && !first.control.matches(`${REPEATS}, ${FIELD}`);
}

/**
 * @param {KeyboardEvent} event
 * @param {Element} control
 */
function isSecondPress({ timeStamp, repeat }, control) {
  if (!first?.controls || (!repeat && timeStamp - first.time > DOUBLE_MS)) return false;
  if (control === first.control) return !control.matches(REPEATS);
  return repeat || !first.control.isConnected || !first.controls.includes(control);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target, timeStamp } = event;
  if (!event.isTrusted || !(target instanceof Element)) return;
  const isInField = target.matches("input, select, textarea");
  const isPress = key === "Enter" || (key === " " && target.matches("button, summary"));
  if (isPress && isSecondPress(event, target)) return drop(event);
  // A typed letter counts as a first press, as many people follow one with Enter.
  const isLetter = key.length === 1 && !isInField;
  first = undefined;
  if (isPress || isLetter) {
    first = { time: timeStamp, control: target, controls: [...document.querySelectorAll(CONTROL)] };
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click with no count came from a key or a script.
  if (!event.detail) return;
  const control = controlOf(event.target);
  if (isDroppingTap || (event.detail === 2 && control?.matches(COSTLY))) return drop(event);
  const spot = [event.clientX, event.clientY];
  first = control ? { time: event.timeStamp, control, spot } : undefined;
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  isDroppingTap = isSecondTap(event);
  // This also stops the mousedown that would move the focus.
  if (isDroppingTap) drop(event);
  // While the window listens for clicks, a screen reader calls every heading "clickable".
  addEventListener("click", onClick, { capture: true, once: true });
}

/** @param {Event} event Whoever has typed or picked something has seen the screen. */
function onInput({ target }) {
  const isTapped = target instanceof Element && target.matches("[type=checkbox], [type=radio]");
  if (!isTapped) first = undefined;
}

export function guardAgainstSlips() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("keydown", onKey, true);
  addEventListener("input", onInput, true);
}
