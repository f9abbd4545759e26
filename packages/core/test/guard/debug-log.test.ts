import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { LOOPBACK_ONLY } from "../support/loopback.ts";
import { serve } from "../support/site.ts";

test("the debug log tells what the worker did, without a secret that only the worker saw", async ({
  onTestFinished,
}) => {
  const site = await serve({ "/": `<input oninput="alert('Got ' + value)">` });
  onTestFinished(site.close);
  const program = `import { createFacade } from "${new URL("../../dist/index.mjs", import.meta.url).href}";
    const secrets = { PW: { value: async () => "hunter2", domains: ["127.0.0.1"] } };
    const facade = createFacade({ secrets, browser: { args: ${JSON.stringify(LOOPBACK_ONLY)} } });
    await facade.call("run", { code: 'await page.goto("${site.origin}"); await page.fill("input", "%PW%")' });
    await facade.close();`;
  const env = { ...process.env, DEBUG: "stagehand-facade:*" };
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    ["--input-type=module", "-e", program],
    { env },
  );
  expect(stderr).toMatch(/stagehand-facade:worker:notice .*Got %PW%/);
  expect(stderr).toMatch(/stagehand-facade:call #1 took \d+ ms: ok/);
  expect([stdout, stderr.includes("hunter2")]).toEqual(["", false]);
});
