import { createRequire } from "node:module";
import type { Locator, Page } from "@playwright/test";

const decodeQr = createRequire(import.meta.url)("jsqr");

/** What a decoder reads from a screenshot of the window or a `part`, shrunk to `width` as distance would. */
export async function scan(page: Page, width: number, part?: Locator): Promise<string | undefined> {
  const picture = [...(await (part ?? page).screenshot())];
  const pixels = await page.evaluate(
    async ([picture, resizeWidth]) => {
      const file = new Blob([new Uint8Array(picture)]);
      const bitmap = await createImageBitmap(file, { resizeWidth, resizeQuality: "high" });
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      canvas?.drawImage(bitmap, 0, 0);
      return canvas?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? [];
    },
    [picture, width] as const,
  );
  return decodeQr(pixels, width, pixels.length / 4 / width)?.data;
}
