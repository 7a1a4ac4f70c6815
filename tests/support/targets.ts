// The oldest browsers that the game supports, and what they lack of a script or a wasm module.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { parse } from "acorn";

/** MDN's browser-compat-data. */
export const bcd = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** `scripts/tools/src/bin/site/minify.rs` builds for the same. */
const TARGETS = { safari_ios: 16, safari: 16, chrome: 105, chrome_android: 105, firefox: 115 };
export const BROWSERS = Object.keys(TARGETS);

/** Whether a target has all of a feature, with no flag. None has one that MDN does not know. */
export function has(browser, feature, prefix = "") {
  const reached = (version) =>
    Number.parseFloat(String(version).replace("≤", "")) <= TARGETS[browser];
  return [feature?.__compat?.support[browser] ?? []]
    .flat()
    .filter((way) => !way.flags && !way.alternative_name && !way.partial_implementation)
    .filter((way) => (way.prefix ?? "") === prefix)
    .some((way) => reached(way.version_added) && !reached(way.version_removed));
}

const isFeature = (entry) => entry?.__compat;
const allHave = (feature) => BROWSERS.every((browser) => has(browser, feature));

const { builtins, classes, regular_expressions } = bcd.javascript;
const INTERFACES = {
  __proto__: null,
  ...bcd.api,
  ...builtins,
  ...builtins.Intl,
  WebAssembly: bcd.webassembly.api,
};
/** The globals whose type is known without running anything. */
const INSTANCES = {
  __proto__: null,
  crypto: ["Crypto"],
  document: ["Document", "Node", "EventTarget"],
  history: ["History"],
  location: ["Location"],
  navigator: ["Navigator"],
  performance: ["Performance"],
};
const MEMBERS = new Map();
for (const members of Object.values(INTERFACES)) {
  for (const [key, feature] of Object.entries(members)) {
    const name = key.replace(/_static$/, "");
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);
  }
}

function* descendants(node, parent?) {
  if (node.type) yield [node, parent];
  for (const child of Object.values(node)) {
    if (child && typeof child === "object") yield* descendants(child, node.type ? node : parent);
  }
}

/** A name for `object.member`, and the features that it may mean. */
function memberMeanings({ object, property: { name } }) {
  const owners = INSTANCES[object.name] ?? [object.name];
  const exact = owners
    .map((owner) => INTERFACES[owner]?.[`${name}_static`] ?? INTERFACES[owner]?.[name])
    .filter(isFeature);
  return exact.length ? [`${object.name}.${name}`, exact] : [`.${name}`, MEMBERS.get(name) ?? []];
}

/** A name for what a node uses, and the features that it may mean. */
function meanings(node, parent) {
  if (node.type === "StaticBlock") return ["static {}", [classes.static.initialization_blocks]];
  if (/\(\?<[=!]/.test(node.regex?.pattern)) {
    return ["lookbehind", [regular_expressions.lookbehind_assertion]];
  }
  if (node.type === "MemberExpression" && !node.computed) return memberMeanings(node);
  const isKey = !parent?.computed && (parent?.property === node || parent?.key === node);
  // Minified names are shorter than any global's.
  if (node.type !== "Identifier" || isKey || node.name.length < 3) return ["", []];
  return [node.name, [INTERFACES[node.name] ?? bcd.api.Window[node.name]].filter(isFeature)];
}

/**
 * What a minified script names that a target lacks. Syntax newer than ES2022 throws.
 *
 * Most objects' types are unknown, so their members count only if a target has that name nowhere.
 */
export function scriptGaps(source) {
  const gaps = new Set();
  const program = parse(source, { ecmaVersion: 2022, sourceType: "module" });
  for (const [node, parent] of descendants(program)) {
    const [name, features] = meanings(node, parent);
    const lacks = (browser) => !features.some((feature) => has(browser, feature));
    if (features.length && BROWSERS.some(lacks)) gaps.add(name);
  }
  return [...gaps];
}

/** Binaryen's names for MDN's features. Any other is refused. */
const WASM_FEATURES = {
  "bulk-memory": bcd.webassembly["bulk-memory-operations"],
  "extended-const": bcd.webassembly["extended-constant-expressions"],
  multivalue: bcd.webassembly["multi-value"],
  "mutable-globals": bcd.webassembly.api.Global,
  "nontrapping-float-to-int": bcd.webassembly["non-trapping-float-to-int-conversions"],
  "reference-types": bcd.webassembly["reference-types"],
  "sign-ext": bcd.webassembly["sign-extension-operations"],
  simd: bcd.webassembly["fixed-width-SIMD"],
  "tail-call": bcd.webassembly["tail-calls"],
};

/** Why a target would refuse the module in a file, or nothing. */
export function wasmComplaint(file) {
  const enabled = Object.keys(WASM_FEATURES).filter((name) => allHave(WASM_FEATURES[name]));
  const options = ["--mvp-features", ...enabled.map((name) => `--enable-${name}`)];
  const { error, status, stderr } = spawnSync("wasm-opt", [file, ...options]);
  if (error) throw error;
  return status === 0 ? "" : `refused: ${stderr}`;
}
