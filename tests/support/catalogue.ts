// Finding a control by its message, in any language.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Message, type Pattern, parse, SelectExpression, TextElement } from "@fluent/syntax";
import { REPOSITORY } from "./server";

const TEXT = join(REPOSITORY, "assets/text");
export const LANGUAGES = readdirSync(TEXT);

/** Matches the whole of a message with any arguments, or of any message whose id matches. */
export type Catalogue = (id: string | RegExp) => RegExp;

const literal = (text: string) =>
  text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&").replace(/\s+/g, "\\s+");

function expression({ elements }: Pattern): string {
  const parts = elements.map((element) => {
    if (element instanceof TextElement) return literal(element.value);
    if (!(element.expression instanceof SelectExpression)) return ".*";
    // A variant that is only an argument would match anything.
    const variants = element.expression.variants.map(({ value }) => expression(value));
    return `(?:${variants.filter((each) => each !== ".*").join("|")})`;
  });
  return parts.join("");
}

export function catalogue(tag: string, edit = (source: string) => source): Catalogue {
  const messages = readdirSync(join(TEXT, tag))
    .flatMap((file) => parse(edit(readFileSync(join(TEXT, tag, file), "utf8")), {}).body)
    .filter((entry) => entry instanceof Message);
  return (id) => {
    const isWanted = (name: string) => (id instanceof RegExp ? id.test(name) : id === name);
    const found = messages.filter((message) => isWanted(message.id.name));
    if (found.length === 0) throw new Error(`${tag} has no message ${id}`);
    return new RegExp(`^(?:${found.map(({ value }) => value && expression(value)).join("|")})$`);
  };
}
