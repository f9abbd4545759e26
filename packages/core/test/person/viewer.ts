import { chromium, type Browser, type BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { LOOPBACK_ONLY } from "../support/loopback.ts";

/** The person's own browser, which is a second Chromium that real Playwright drives. */
export function useViewer() {
  let browser: Browser;
  beforeAll(async () => {
    const executablePath = process.env.CHROME_PATH ?? "/usr/bin/chromium";
    browser = await chromium.launch({ executablePath, args: LOOPBACK_ONLY });
  });
  afterAll(() => browser.close());

  return async function visit({ url }: { url: string }, options: BrowserContextOptions = {}) {
    const page = await browser.newPage({
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    const picture = page.getByAltText("The current tab");

    return {
      page,
      phase: (name: string) => page.getByRole("heading", { name, level: 1 }).waitFor(),
      /** Of the middle of the picture. */
      colour: () =>
        picture.evaluate((image: HTMLImageElement) => {
          const canvas = new OffscreenCanvas(1, 1).getContext("2d")!;
          canvas.drawImage(image, -image.naturalWidth / 2, -image.naturalHeight / 2);
          const [red = 0, , blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
          return red - blue > 200 ? "red" : blue - red > 200 ? "blue" : "other";
        }),
      /** Where a point of the agent's page is in the person's window. */
      pointAt: async (x: number, y: number): Promise<[number, number]> => {
        await picture.waitFor();
        const box = (await picture.boundingBox())!;
        const scale =
          box.width / (await picture.evaluate((it: HTMLImageElement) => it.naturalWidth));
        return [box.x + x * scale, box.y + y * scale];
      },
    };
  };
}
