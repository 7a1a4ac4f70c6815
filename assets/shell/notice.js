// What the page says without the app: that it is loading, or why it can't.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * @param {string} textContent
 * @param {() => void} onclick
 */
export const button = (textContent, onclick) =>
  element("button", { className: "button primary", textContent, onclick });

const box = byId("boot");

/**
 * @param {"loading" | "failed" | "crashed"} state
 * @param {string} textContent
 * @param {HTMLElement} [wayOn]
 */
export function say(state, textContent, wayOn) {
  if (box.dataset.state === "crashed") return;
  const message = element("p", { textContent });
  message.setAttribute("role", state === "loading" ? "status" : "alert");
  box.dataset.state = state;
  box.replaceChildren(message, wayOn ?? "");
  byId("app").after(box);
  // A download that is only slow must not take the focus from someone who is using the menu.
  if (!document.querySelector("#menu :focus")) wayOn?.focus();
}

export function sayNothing() {
  if (box.dataset.state !== "crashed") box.remove();
}
