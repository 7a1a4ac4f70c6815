// For a page inside another, whose sandbox may forbid forms and downloads without a word.
import { button, element } from "./notice.js";
import { TEXT } from "./translate.js";

/**
 * A sandbox drops the submit event but not the click before it, which Enter in a field fires too.
 * @param {MouseEvent} click
 */
function submitByHand(click) {
  const pressed = /** @type {Element} */ (click.target).closest("button");
  if (pressed?.type !== "submit" || !pressed.form) return;
  click.preventDefault();
  if (pressed.form.noValidate || pressed.form.reportValidity()) {
    pressed.form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  }
}

/** @param {string} value The text of the file. */
function offerToCopy(value) {
  const dialog = element("dialog", { className: "confirm", onclose: () => dialog.remove() });
  const text = element("textarea", { value, readOnly: true, rows: 4 });
  text.setAttribute("aria-label", TEXT.frame_file_text);
  dialog.setAttribute("aria-labelledby", "frame-note");
  dialog.append(
    element("p", { id: "frame-note", textContent: TEXT.frame_download }),
    text,
    button(TEXT.frame_close, () => dialog.close()),
  );
  document.body.append(dialog);
  dialog.showModal();
  text.select();
}

export function makeUpForFrame() {
  addEventListener("click", submitByHand);
  hangman.noteDownload = offerToCopy;
}
