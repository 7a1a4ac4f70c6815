// An address for each row of the app's own table of routes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pinned } from "./homework";
import { SHARED_JOURNEY } from "./journey";
import { SHARED_LIST } from "./lists";
import { REPOSITORY } from "./server";

const TABLE = readFileSync(join(REPOSITORY, "src/route/table.rs"), "utf8");

const filled = (path: string) =>
  ({
    "calendar/*": "#/calendar/ru",
    "collections/*": "#/collections/animals",
    "daily/*": "#/daily/2026-12-02",
    "library/*": "#/library/food/ru/uk",
    "shared/*": SHARED_LIST,
    "embed/*": SHARED_LIST.replace("shared", "embed"),
    "result/*": `#/result/${pinned("result-link.txt")}`,
    "journey/*": SHARED_JOURNEY,
  })[path] ?? `#/${path.replace("*", "7")}`;

export const ADDRESSES = [...TABLE.matchAll(/= "(.*)" =>/g)].map(([, path]) => filled(path));
if (!ADDRESSES.includes("#/play")) throw new Error("The table of routes could not be read");
