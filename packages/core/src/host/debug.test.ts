import createDebug from "debug";
import { afterEach, expect, test, vi } from "vitest";
import { scriptedStagehand } from "../../test/guard/scripted-stagehand.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** What one call with a failed batch prints, and the settings that the worker was sent. */
async function logged(names: string) {
  vi.stubEnv("DEBUG", names);
  createDebug.enable(names);
  vi.resetModules();
  const { StagehandFacadeTools } = await import("./facade.ts");
  const debug = [{ area: "recovery", text: "ws://browser.test/devtools/key-1\nsaid hunter2" }];
  const { stagehand, seen } = scriptedStagehand(() => ({ outcome: { value: 1, debug } }), {
    failingBatches: 1,
  });
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const secrets = { PW: { value: "hunter2", domains: ["a.test"] } };
  await new StagehandFacadeTools(stagehand, { secrets }).run("'hunter2'");
  const lines = write.mock.calls.map(([line]) =>
    String(line).replace(/^\S+ stagehand-facade:/, ""),
  );
  return { lines, settings: seen.requests[0].settings };
}

test("the log has calls, retries and the worker's lines, one line each and redacted", async () => {
  const { lines, settings } = await logged("express:*,stagehand-facade:*");
  expect(settings.debug).toBe(true);
  expect(lines).toEqual([
    `call #1 run {"code":"'%PW%'"}\n`,
    "retry batch dispatch failed on try 1: Error: The page was not found.\n",
    "worker:recovery ws://browser.test/[redacted] said %PW%\n",
    expect.stringMatching(/^call #1 took \d+ ms: ok\n$/),
  ]);
});

test("a name with a dash is left out", async () => {
  const { lines } = await logged("*,-stagehand-facade:call,-stagehand-facade:worker:*");
  expect(lines).toEqual([expect.stringMatching(/^retry/)]);
});

test.each(["", "express:*", "1"])(
  "with DEBUG=%s nothing is printed or asked for",
  async (names) => {
    const { lines, settings } = await logged(names);
    expect([lines, settings.debug]).toEqual([[], undefined]);
  },
);
