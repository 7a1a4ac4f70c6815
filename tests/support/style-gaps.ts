// What the oldest supported browsers lack of a style sheet.
import { find, findAll, generate, parse, property as splitProperty, walk } from "css-tree";
import { BROWSERS, bcd, has } from "./targets";

const { properties, selectors, types, "at-rules": atRules } = bcd.css;

/** Units too old for MDN to list. */
const FIRST_UNITS = /^(px|pt|cm|mm|in|m?s|deg|turn|fr)$/;
const UNIT_FAMILIES = [
  [/^cq/, types.length.container_query_length_units],
  [/^dv/, types.length.viewport_percentage_units_dynamic],
  [/^lv/, types.length.viewport_percentage_units_large],
  [/^sv/, types.length.viewport_percentage_units_small],
];
const KEYWORDS = { ...types.global_keywords, currentColor: types.color.currentcolor };
const FUNCTIONS = {
  ...properties["grid-template-columns"],
  ...types["basic-shape"],
  ...types["easing-function"],
  ...types["filter-function"],
  ...types["transform-function"],
  ...types.color,
  ...types.gradient,
  ...types.image,
  ...types,
  rgba: types.color.rgb,
  linear: types["easing-function"]["linear-function"],
};

/** Something that a sheet uses. MDN's `features` are the ways in which a browser may have it. */
const use = (name, ...features) => ({
  name,
  worksIn: (browser) => features.some((feature) => has(browser, feature)),
});

function keywordUses(property, keyword) {
  const own = properties[property]?.[keyword] ?? KEYWORDS[keyword];
  const longhands = Object.keys(properties).filter(
    (name) => name.startsWith(`${property}-`) || name === property.replace(/^place/, "align"),
  );
  const features = own ? [own] : longhands.flatMap((name) => properties[name][keyword] ?? []);
  return features.length ? [use(keyword, ...features)] : [];
}

function valueUses(property, node) {
  if (node.type === "Identifier") return keywordUses(property, node.name);
  if (node.type === "Raw" && node.value.trim()) return [use(`unparsed ${node.value}`)];
  if (node.type === "Dimension" && !FIRST_UNITS.test(node.unit)) {
    const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(node.unit))?.[1];
    return [use(node.unit, family ?? types.length[node.unit])];
  }
  if (node.type === "Function") {
    const isRelative = node.children.first?.name === "from";
    const feature = FUNCTIONS[node.name];
    return [use(`${node.name}()`, isRelative ? feature?.relative_syntax : feature)];
  }
  if (property === "content" && node.type === "Operator" && node.value === "/") {
    return [use("alternative text", properties.content.alt_text)];
  }
  return [];
}

function declarationUses({ property, value }) {
  const { basename, vendor, custom } = splitProperty(property);
  const isKnown = (browser) =>
    custom || has(browser, properties[property]) || has(browser, properties[basename], vendor);
  // MDN's keywords are those of the property without its prefix.
  const inValue = findAll(value, (node) => !(vendor && node.type === "Identifier"))
    .flatMap((node) => valueUses(basename, node))
    .map(({ name, worksIn }) => ({
      name: `${property}: ${name}`,
      worksIn: (browser) => !isKnown(browser) || worksIn(browser),
    }));
  return [{ name: property, worksIn: isKnown }, ...inValue];
}

function nodeUses(node, { rule, atrule } = {}) {
  const nesting = rule ? [use("nesting", selectors.nesting)] : [];
  switch (node.type) {
    case "Declaration":
      return declarationUses(node);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [use(`:${node.name}`, selectors[node.name])];
    case "Nth":
      return node.selector ? [use(":nth-child(of)", selectors["nth-child"].of_syntax)] : [];
    case "Rule":
      return nesting;
    case "Atrule":
      return [use(`@${node.name}`, atRules[node.name]), ...nesting];
    case "Feature":
      return [use(`(${node.name})`, atRules.media[node.name.replace(/^(min|max)-/, "")])];
    case "FeatureRange":
      return atrule?.name === "media" ? [use("media range", atRules.media.range_syntax)] : [];
    case "FeatureFunction":
    case "GeneralEnclosed":
      return node.feature === "selector" ? [] : [use(generate(node))];
    case "Raw":
      return node.value.trim() ? [use(`unparsed ${node.value}`)] : [];
    default:
      return [];
  }
}

const worksIn = (browser, uses) => uses.every((each) => each.worksIn(browser));

/** Whether a browser goes into an `@supports` block. With `not` or `or`, it is taken to. */
function enters(browser, condition) {
  if (/\b(not|or)\b/.test(generate(condition))) return true;
  const uses = findAll(condition, () => true).flatMap((node) => nodeUses(node));
  return worksIn(browser, uses);
}

/** Whether a browser that drops a declaration has another for the same property. */
function hasFallback(browser, declaration, block) {
  const { basename, custom } = splitProperty(declaration.property);
  // These are not dropped: they win, and fail only when they are used.
  const failsLate = custom || find(declaration, (node) => node.name === "var");
  return block?.children.some(
    (other) =>
      other.type === "Declaration" &&
      splitProperty(other.property).basename === basename &&
      !(failsLate && other.property === declaration.property) &&
      worksIn(browser, declarationUses(other)),
  );
}

/** What a sheet uses, with no guard or fallback, that a target lacks or MDN does not know. */
export function styleGaps(source) {
  const gaps = new Set();
  const audiences = [BROWSERS];
  const isGuard = (node) => node.type === "Atrule" && node.name === "supports";
  walk(parse(source, { parseCustomProperty: true }), {
    enter(node) {
      if (node.type === "AtrulePrelude" && isGuard(this.atrule)) return walk.skip;
      const isDeclaration = node.type === "Declaration";
      const browsers = audiences
        .at(-1)
        .filter((browser) => !(isDeclaration && hasFallback(browser, node, this.block)));
      for (const { name, worksIn } of nodeUses(node, this)) {
        if (!browsers.every(worksIn)) gaps.add(name);
      }
      if (isGuard(node)) audiences.push(browsers.filter((each) => enters(each, node.prelude)));
    },
    leave(node) {
      if (isGuard(node)) audiences.pop();
    },
  });
  return [...gaps];
}
