import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";
import { expect, open, test } from "./support";
import { DIST, releaseFolder } from "./support/server";
import { styleGaps } from "./support/style-gaps";
import { scriptGaps, wasmComplaint } from "./support/targets";

/** What some target lacks, in whole or in part, and why the game can do without it. */
const HARMLESS_STYLES = {
  ":marker": "Safari takes only a colour and a size, and only a colour is set",
  "@page": "Safari before 18.2 prints with its own margins, and a sheet shrinks to fit them",
  "accent-color": "Safari does not adjust the tick's contrast",
  "contain-intrinsic-height": "goes with content-visibility",
  "contain-intrinsic-size": "goes with content-visibility",
  "content-visibility": "only saves time",
  "cursor: default": "iOS has its own pointer",
  "cursor: pointer": "iOS has its own pointer",
  "forced-color-adjust": "Safari never forces colours",
  outline: "has square corners before Safari 16.4",
  "paint-order": "Chrome before 123 lacks it for HTML text, and it is set on SVG text",
  resize: "iOS has no handle to drag",
  "scrollbar-width": "the bar keeps its usual width",
  "text-shadow: color-mix()": "Retro's text does not glow",
  "text-size-adjust": "only phones enlarge text, and each has one of the three spellings",
  "-moz-text-size-adjust": "as text-size-adjust",
  "-webkit-text-size-adjust": "as text-size-adjust",
  "text-wrap": "lines break less evenly",
  "-webkit-tap-highlight-color": "the others draw no highlight",
};
const HARMLESS_NAMES = {
  ".detached": "wasm-bindgen allows for its absence",
  "navigator.vibrate": "is called only where it exists",
  ".fullscreenElement": "its absence reads as not in full screen",
  ".isComposing": "Safari has it, but clears it one key early",
  ".share": "the text is copied where there is no share sheet",
  ".locale": "a message of the shell, and the attribute that it is put in",
  ".memory": "the wasm's export, not performance.memory",
  ".messages": "a field of the game's own JSON",
};

const read = (file) => readFileSync(join(DIST, file), "utf8");
const built = (ending) =>
  readdirSync(DIST, { recursive: true }).filter((file) => file.endsWith(ending));
const inline = (tag) =>
  [...read("index.html").matchAll(RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))].map(
    ([, text]) => text,
  );
const distinct = (names) => [...new Set(names)].sort();

/** Writes a file for this test alone, and returns its path. */
function scratch(name, content) {
  mkdirSync(test.info().outputDir, { recursive: true });
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

test("the styles need nothing that the oldest browsers lack", () => {
  const sheets = [...inline("style"), ...built(".css").map(read)];
  expect(distinct(sheets.flatMap(styleGaps))).toEqual(Object.keys(HARMLESS_STYLES).sort());
});

test("the style check finds what is too new", () => {
  const samples = {
    "a{color:light-dark(red,blue)}": "color: light-dark()",
    "a{--ink:color-mix(in srgb,red,blue)}": "--ink: color-mix()",
    "a{color:rgb(from red r g b)}": "color: rgb()",
    "a{& b{color:red}}": "nesting",
    "a{@media print{color:red}}": "nesting",
    "a:not(:has(b)){color:red}": ":has",
    "a:nth-child(2 of b){color:red}": ":nth-child(of)",
    "a{field-sizing:content}": "field-sizing",
    "a{user-select:none}": "user-select",
    "a{height:calc(1dvh + 1px)}": "height: dvh",
    "a{grid-template-rows:subgrid}": "grid-template-rows: subgrid",
    "a{place-content:safe center}": "place-content: safe",
    'a{content:"*"/""}': "content: alternative text",
    "@starting-style{a{color:red}}": "@starting-style",
    "@media (width>=1px){a{color:red}}": "media range",
    "@media (scripting:none){a{color:red}}": "(scripting)",
    "@container style(--a:1){a{color:red}}": "style(--a:1)",
    "a{height:1vh;height:calc(var(--a)*1dvh)}": "height: dvh",
    "a{--a:1vh;--a:1dvh}": "--a: dvh",
    "@supports (display:grid){a{height:1dvh}}": "height: dvh",
    "@supports not (height:1dvh){a{height:1dvh}}": "height: dvh",
    "@supports (height:1dvh){a{color:red}}a{height:1dvh}": "height: dvh",
  };
  for (const [sheet, gap] of Object.entries(samples))
    expect(styleGaps(sheet), sheet).toContain(gap);
});

test("the style check honours guards and fallbacks", () => {
  for (const sheet of [
    "a{height:1vh;height:1dvh}",
    "a{-webkit-user-select:none;user-select:none}",
    "@supports (height:1dvh){a{height:1svh}}",
    "@supports selector(:has(a)){a:has(b){color:red}}",
  ]) {
    expect(styleGaps(sheet), sheet).toEqual([]);
  }
});

test("the scripts need nothing that the oldest browsers lack", () => {
  const scripts = [...inline("script"), ...built(".js").map(read)];
  expect(distinct(scripts.flatMap(scriptGaps))).toEqual(Object.keys(HARMLESS_NAMES).sort());
});

test("the script check finds what is too new", () => {
  const samples = {
    "a.toSorted()": ".toSorted",
    "a.showPopover()": ".showPopover",
    "Object.groupBy(a,b)": "Object.groupBy",
    "URL.parse(a)": "URL.parse",
    "new Intl.Segmenter": "Intl.Segmenter",
    "navigator.wakeLock": "navigator.wakeLock",
    "new CompressionStream(a)": "CompressionStream",
    "requestIdleCallback(a)": "requestIdleCallback",
    "class A{static{}}": "static {}",
    "/(?<=a)b/": "lookbehind",
  };
  for (const [script, gap] of Object.entries(samples)) expect(scriptGaps(script)).toEqual([gap]);
  expect(() => scriptGaps("/[a--b]/v")).toThrow(SyntaxError);
});

test("the first script, which turns older browsers away, is ES5", () => {
  const parseAsEs5 = (script) => () => parse(script, { ecmaVersion: 5 });
  const [gate] = inline("script");
  expect(gate).toContain("data-too-old");
  expect(parseAsEs5(gate)).not.toThrow();
  expect(parseAsEs5("window.CSS?.supports")).toThrow(SyntaxError);
});

test("every wasm module is valid in the oldest browsers", () => {
  test.slow();
  const files = built(".wasm");
  expect(files).toContain(`${releaseFolder()}main.wasm`);
  for (const file of files) {
    const bytes = readFileSync(join(DIST, file));
    // A part's file is several modules joined.
    const index = file.replace(/(\w+)\.wasm$/, "en/$1.json");
    const places = built(".json").includes(index) ? JSON.parse(read(index)).places : undefined;
    const ranges = Object.values(places ?? {});
    for (const range of ranges.length ? ranges : [[0]]) {
      const module = scratch("module.wasm", bytes.subarray(...range));
      expect(wasmComplaint(module), `${file} from ${range[0]}`).toBe("");
    }
  }
});

test("the wasm check finds what is too new", () => {
  const complaint = (body) => wasmComplaint(scratch("sample.wat", `(module (func $f ${body}))`));
  expect(complaint("(drop (i32.extend8_s (i32.const 0)))")).toBe("");
  expect(complaint("(drop (i32x4.splat (i32.const 0)))")).toContain("features should be allowed");
  expect(complaint("(return_call $f)")).toMatch(/tail.call|features should be allowed/);
});

test("each look has its colours, though light-dark() is rewritten", async ({ page }) => {
  const [light, dark, retro] = ["rgb(253, 246, 233)", "rgb(23, 26, 43)", "rgb(4, 16, 7)"];
  await open(page, "#/new");
  await page.getByRole("radio", { name: "Tornado", exact: true }).check();
  await page.locator(".sticky-action .button").click();
  const root = page.locator("html");
  for (const [colorScheme, system] of Object.entries({ light, dark })) {
    await page.emulateMedia({ colorScheme });
    for (const [look, paper] of Object.entries({ system, light, dark, retro })) {
      await root.evaluate((root, look) => root.setAttribute("data-look", look), look);
      await expect(root, `${look} on ${colorScheme}`).toHaveCSS("background-color", paper);
      // A scene's sheet is built apart from the one that tells light from dark.
      const dust = paper === light ? "rgb(234, 217, 181)" : "rgb(143, 143, 174)";
      await expect(page.locator(".dust").first()).toHaveCSS("fill", dust);
    }
  }
});

test("a browser without container queries is told so, and downloads no game", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (...query) => !query.join().includes("container") && supports(...query);
  });
  for (const hash of ["#/", "#/play", "#/dots"]) {
    await page.goto("about:blank");
    await page.goto(`./${hash}`, { waitUntil: "networkidle" });
    await expect(page.getByRole("alert")).toContainText("This browser is too old");
    await expect(page.locator("#menu")).toBeHidden();
    await expect(page.locator("body")).toHaveText(/^This browser is too old.* newer\.$/, {
      useInnerText: true,
    });
  }
  expect(host.sent.filter(({ file }) => /\.(wasm|js)$/.test(file))).toEqual([]);
});
