import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the model is called the first time, and then only to mend the routine", async () => {
  const example = join(import.meta.dirname, "../../vercel-ai/routine.ts");
  const { stdout } = await promisify(execFile)(process.execPath, [example]);
  const [first, second, changed, mended] = stdout.trim().split("\n");
  expect(first).toMatch(/: \d\d calls.*Cast Iron Teapot for Demo Shopper/);
  expect(second).toMatch(/: 0 calls.*Porcelain Teapot for Zoë Brandt/);
  expect(changed).toMatch(/: [2-5] calls.*Cast Iron Teapot for Omar Haddad/);
  expect(mended).toMatch(/: 0 calls.*Porcelain Teapot for Mei Tanaka/);
});
