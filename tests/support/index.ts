export { expect } from "@playwright/test";
export { test } from "./fixtures";
export { expectAccessible, open, ready, seed, seedText, stored } from "./page";
