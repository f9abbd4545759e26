import { expect, test } from "vitest";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { Executable } from "./executable.ts";

async function outcome(args, variables) {
  await using executable = new Executable(args, variables);
  const code = await executable.exitCode;
  return { code, stdout: executable.stdout, stderr: executable.stderr };
}

test("--help lists the flags", async () => {
  const { code, stdout } = await outcome(["--help"]);
  expect(code).toBe(0);
  expect(stdout).toContain("--restart-on-loss");
});

test.each([
  [["--heded"], "There is no flag --heded"],
  [["--cdp-url", "nowhere"], "must be an http, https, ws or wss URL"],
  [["--restart-on-loss", "--cdp-url", "nowhere"], "must be an http, https, ws or wss URL"],
  [["--http", "--host", "0.0.0.0"], "Set STAGEHAND_FACADE_TOKEN"],
  [["--http", "--storage-state", "login.json"], "{key}"],
])("%j gives one line and no stack trace", async (args, words) => {
  const { code, stdout, stderr } = await outcome(args);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(words)]);
});

test("a port that is taken is named", async () => {
  await using site = await startTeaRoom();
  const { port } = new URL(site.url);
  const { code, stderr } = await outcome(["--http", "--port", port]);
  expect(code).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(`port ${port} (EADDRINUSE)`)]);
});

test("doctor makes a real call, and leaves no browser", async () => {
  const browsers = new MarkedBrowsers();
  const { code, stdout } = await outcome(["doctor", ...browsers.flags]);
  expect(stdout.match(/^\w+ +\w+/gm).map((line) => line.split(/ +/))).toEqual(
    ["Node", "Stagehand", "Browser", "Call"].map((name) => ["ok", name]),
  );
  expect(stdout).toMatch(/Chrome\/\d+/);
  expect(code).toBe(0);
  await browsers.gone();
});

test("doctor says how to mend a missing browser", async () => {
  const { code, stdout, stderr } = await outcome([
    "doctor",
    "--executable-path",
    "no-such-chromium",
  ]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
  expect(stdout).toMatch(/^FAILED +Browser: .*Install Chrome or Chromium.*\n$/m);
});
