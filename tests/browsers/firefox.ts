import puppeteer from "puppeteer-core";
import { findProgram } from "../support/chromium";
import type { Driver } from "./driver";
import { startWebDriver } from "./webdriver";

export async function startFirefox(): Promise<Driver> {
  const executablePath = process.env.FIREFOX || findProgram("firefox", "firefox-esr");
  // Puppeteer can't drive a Firefox as old as 115.
  if (process.env.GECKODRIVER) {
    const options = { binary: executablePath, args: ["-headless"] };
    return startWebDriver(process.env.GECKODRIVER, { "moz:firefoxOptions": options });
  }
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.type(key),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    close: () => browser.close(),
  };
}
