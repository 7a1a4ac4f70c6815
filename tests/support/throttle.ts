import type { CDPSession, Page } from "@playwright/test";

const CPU_SLOWDOWN = 4;
const LATENCY_MS = 150;
const BYTES_A_SECOND = 1_600_000 / 8;

/** Slows the page's CPU four times. */
export async function slowCpu(page: Page): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return session;
}

/** Slows the CPU four times, and the network to 150 ms latency and 1.6 Mbit/s. */
export async function slowPhone(page: Page): Promise<void> {
  const session = await slowCpu(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
}
