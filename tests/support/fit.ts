// Whether everything on a screen can be read and reached.

/** Runs in the page. Names what is cut off, covered, broken in mid-word or off the side. */
export function misfits(): string[] {
  const SLACK = 1.5;
  /** Longer than any word: an address or a code, which may break anywhere. */
  const LONGEST_WORD = 26;
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  /** What players wrote may be of any length, and is cut short on purpose. */
  const OF_PLAYERS = "b[dir=auto], strong[dir=auto], .greeting, textarea, option";

  const root = document.documentElement;
  const layer = document.querySelector("dialog:modal") ?? document.body;
  const found = root.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  if (document.querySelector(".game") && innerHeight >= 640 && root.scrollHeight > innerHeight) {
    if (!document.querySelector(".notice")) found.push("the game needs scrolling");
  }
  const quote = (node: Node) => `“${node.textContent?.trim().slice(0, 40)}”`;
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(element).every((each) => getComputedStyle(each).clipPath !== "inset(50%)");

  function lineage(element: Element | null): Element[] {
    if (!element || element === document.body) return [];
    return [element, ...(element === layer ? [] : lineage(element.parentElement))];
  }

  /** What sticks or floats has the rest scroll under it, and the word to look at lies on its blanks. */
  const sheetOf = (element: Element | null) =>
    lineage(element).find(
      (each) => each.matches(".look") || /sticky|fixed/.test(getComputedStyle(each).position),
    );

  function boxes(node: Node, start = 0, end = node.textContent?.length ?? 0): DOMRect[] {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    // A font's box is taller than its ink, and than a close-set line.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  const overlap = (one: DOMRect, other: DOMRect) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;

  /** Whether a line of text is whole, cut off, or out of sight in something that scrolls. */
  function place(line: DOMRect, element: Element): "whole" | "cut" | "scrolled" {
    for (const each of lineage(element)) {
      const { overflowX, overflowY, display } = getComputedStyle(each);
      if (["inline", "contents"].includes(display)) continue;
      const box = each.getBoundingClientRect();
      const isBeside = line.left < box.left - SLACK || line.right > box.right + SLACK;
      const isBeyond = line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;
      if (!isBeside && !isBeyond) continue;
      const overflow = isBeside ? overflowX : overflowY;
      if (["auto", "scroll"].includes(overflow)) return "scrolled";
      if (overflow !== "visible" || each.matches("button, .button, .chip, .card")) return "cut";
    }
    return line.left < -SLACK || line.right > innerWidth + SLACK ? "cut" : "whole";
  }

  const lines: { node: Node; line: DOMRect; sheet?: Element }[] = [];
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const element = node.parentElement as Element;
    const text = node.textContent ?? "";
    if (!text.trim() || element.closest(`svg, ${OF_PLAYERS}`) || !isShown(element)) continue;
    for (const line of boxes(node)) {
      const where = place(line, element);
      if (where === "cut") found.push(`${quote(node)} is cut off`);
      if (where === "whole") lines.push({ node, line, sheet: sheetOf(element) });
    }
    for (const { 0: word, index } of text.matchAll(/\S+/g)) {
      if (word.length > LONGEST_WORD || !/^\P{L}?\p{L}+\P{L}?$/u.test(word)) continue;
      const [first, ...rest] = boxes(node, index, index + word.length);
      if (rest.some(({ top }) => top > first.bottom)) found.push(`“${word}” is broken in two`);
    }
  }
  for (const [at, { node, line, sheet }] of lines.entries()) {
    const other = lines
      .slice(at)
      .find((each) => each.node !== node && each.sheet === sheet && overlap(each.line, line));
    if (other) found.push(`${quote(node)} runs into ${quote(other.node)}`);
  }

  for (const control of layer.querySelectorAll(CONTROLS)) {
    const [box] = control.getClientRects();
    if (!box || !isShown(control) || control.closest("[inert]")) continue;
    // It takes no taps yet, or it is the keyboard's cursor on a board.
    if (getComputedStyle(control).pointerEvents === "none") continue;
    const middle = new DOMRect(box.x + box.width / 2, box.y + box.height / 2);
    const top = document.elementFromPoint(middle.x, middle.y);
    const isCovered = top && !(control.closest("label") ?? control).contains(top);
    if (isCovered && sheetOf(top) === sheetOf(control) && place(middle, control) === "whole") {
      found.push(`${quote(control)} is covered by <${top.localName} class="${top.className}">`);
    }
  }
  return [...new Set(found)];
}
