import { test as base, expect } from "@playwright/test";
import { pauseBetweenTaps } from "./pace";
import { Host } from "./server";

interface Fixtures {
  /** The server of this test alone. */
  host: Host;
  /**
   * Lets matching problems pass, in a test that causes them on purpose:
   * `allowProblems(/Failed to load resource/)`. With no pattern, it lets all pass.
   */
  allowProblems: (pattern?: RegExp) => void;
}

/** Playwright's `test`, on `dist/`. A console error, page error or foreign request fails it. */
export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await Host.start();
    await use(host);
    host.stop();
  },

  baseURL: ({ host }, use) => use(host.url),

  page: ({ page }, use) => {
    pauseBetweenTaps(page);
    return use(page);
  },

  allowProblems: [
    async ({ context, host }, use) => {
      const problems: string[] = [];
      const allowed: RegExp[] = [];
      context.on("console", (message) => {
        if (message.type() !== "error") return;
        problems.push(`console error: ${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => problems.push(`page error: ${error.error().message}`));
      context.on("request", (request) => {
        const { protocol, origin } = new URL(request.url());
        if (protocol === "data:" || origin === new URL(host.url).origin) return;
        problems.push(`foreign request: ${request.url()}`);
      });

      await use((pattern = /^/) => allowed.push(pattern));

      const unexpected = problems.filter((text) => !allowed.some((pattern) => pattern.test(text)));
      expect(unexpected, "problems in the page").toEqual([]);
    },
    { auto: true },
  ],
});
