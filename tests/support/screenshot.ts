// The program behind scripts/screenshot.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium";
import { open, seed } from "./page";
import { Host } from "./server";

const { values: options, positionals: addresses } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "360x640,1280x720" },
    look: { type: "string", default: "light" },
    language: { type: "string", default: "en-GB" },
    seed: { type: "string", multiple: true, default: [] },
    click: { type: "string", multiple: true, default: [] },
    keys: { type: "string", default: "" },
    full: { type: "boolean", default: false },
    out: { type: "string", default: "target/screenshots" },
  },
});

const host = await Host.start();
const browser = await chromium.launch(launchOptions);
try {
  for (const address of addresses.length > 0 ? addresses : ["#/"]) {
    for (const look of options.look.split(",")) await photograph(address, look);
  }
} finally {
  await browser.close();
  host.stop();
}

async function photograph(address: string, look: string): Promise<void> {
  const page = await browser.newPage({
    baseURL: host.url,
    locale: options.language,
    colorScheme: look === "dark" ? "dark" : "light",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  page.on("pageerror", console.error);
  // With no settings stored, the words are in the interface's language.
  if (look === "retro") await seed(page, "settings", { look });
  for (const pair of options.seed) {
    const [key, json] = pair.split(/=(.*)/s);
    await seed(page, key, JSON.parse(json));
  }
  await open(page, address);
  await page.waitForLoadState("networkidle");
  for (const selector of options.click) await page.locator(selector).first().click();
  await page.keyboard.type(options.keys);

  const name = address.match(/\w+/g)?.join("-").slice(0, 40) ?? "menu";
  for (const size of options.size.split(",")) {
    const [width, height] = size.split("x").map(Number);
    const path = join(options.out, `${name}-${look}-${size}.png`);
    await page.setViewportSize({ width, height });
    await page.screenshot({ path, fullPage: options.full, animations: "disabled" });
    console.log(path);
  }
  await page.close();
}
