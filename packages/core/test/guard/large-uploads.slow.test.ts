import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { tempDir } from "../support/temp-dir.ts";

const open = useBrowser();
const SIZE = 26 * 2 ** 20;

test(
  "moving large files to the page does not count as waiting for the element",
  { timeout: 600_000 },
  async () => {
    const uploadRoot = tempDir();
    const files = [1, 2, 3, 4, 5].map((number) => `${number}.bin`);
    for (const [index, name] of files.entries())
      writeFileSync(join(uploadRoot, name), Buffer.alloc(SIZE, index + 1));
    const timeouts = { elementMs: 3_000, runMs: 300_000 };
    const { tools } = await open(`<input type="file" multiple>`, { uploadRoot, timeouts });
    const held = () =>
      tools.run(`return page.locator("input").evaluate((input) => Promise.all([...input.files].map(
      async (file) => [file.size, (await file.slice(-1).bytes())[0]])))`);

    await tools.run(`await page.locator("input").setInputFiles(${JSON.stringify(files)})`);
    expect(await held()).toEqual(files.map((_, index) => [SIZE, index + 1]));
    const id = /\[(\d+-\d+)\]/.exec(await tools.snapshot())![1]!;
    await tools.runActions([{ op: "upload", id, files: ["5.bin"] }]);
    expect(await held()).toEqual([[SIZE, 5]]);
  },
);
