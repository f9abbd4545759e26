import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as Version1Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as Version1Transport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { facadeInstructions, facadeTools } from "@stagehand-facade/core";
import { reportsSessionLoss } from "@stagehand-facade/mcp";
import { expect, test, vi } from "vitest";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { bin, Executable, run } from "./executable.ts";

const info = { name: "test", version: "0" };
const endless = (site) => `await page.goto("${site.url}/interrupt"); while (true);`;

test.each([
  ["a version 1 client", () => new Version1Client(info), Version1Transport],
  [
    "a client of the 2026 revision",
    () => new Client(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    StdioClientTransport,
  ],
])("%s is served, and the handshake launches no browser", async (_, create, Transport) => {
  const browsers = new MarkedBrowsers();
  const client = create();
  await client.connect(
    new Transport({ command: process.execPath, args: [bin, ...browsers.flags] }),
  );
  try {
    expect(client.getInstructions()).toBe(facadeInstructions());
    expect((await client.listTools()).tools).toMatchObject(facadeTools());
    expect(browsers.running()).toEqual([]);
    expect(await client.callTool({ name: "run", arguments: {} })).toMatchObject({ isError: true });
  } finally {
    await client.close();
  }
});

test.each([
  ["stdin closes", (child) => child.stdin.end(), 0],
  ["SIGTERM", (child) => child.kill("SIGTERM"), 0],
  ["SIGKILL", (child) => child.kill("SIGKILL"), null],
])("no Chromium remains after %s, while run code loops", async (_, end, exitCode) => {
  const browsers = new MarkedBrowsers();
  await using site = await startTeaRoom();
  await using server = new Executable([...browsers.flags, "--run-timeout-ms=600000"]);
  const client = await server.connect();
  // The request that reaches the site is the last thing that the code does before it spins.
  const code = `await page.goto("${site.url}"); page.evaluate(() => fetch("/interrupt")); await page.title(); while (true);`;
  run(client, code).catch(() => {});
  await site.interrupted;
  expect(browsers.running()).toHaveLength(1);
  end(server.process);
  expect(await server.exitCode).toBe(exitCode);
  await browsers.gone();
  expect(server.stderr).toBe("");
  for (const line of server.stdout.trim().split("\n")) expect(JSON.parse(line).jsonrpc).toBe("2.0");
});

test("a message of 11 MB is refused, and the server goes on until its client leaves", async () => {
  await using server = new Executable([]);
  const client = await server.connect();
  await expect(run(client, "1;".repeat(5_500_000))).rejects.toThrow("nothing ran");
  expect((await run(client, "(")).text).toContain("syntax_error");
  server.process.stdin.end();
  expect(await server.exitCode).toBe(0);
});

test("--restart-on-loss fails queued calls, then gives a new browser and says so", async () => {
  const browsers = new MarkedBrowsers();
  await using site = await startTeaRoom();
  const files = ["--storage-state=login.json", "--trace=trace.html"];
  await using server = new Executable([...browsers.flags, ...files, "--restart-on-loss"]);
  const client = await server.connect();
  const calls = [run(client, endless(site)), run(client, "return 'queued'")];
  await site.interrupted;
  browsers.kill();
  for (const result of await Promise.all(calls)) {
    expect(result.text).toContain("session_lost");
    expect(reportsSessionLoss(result)).toBe(true);
  }

  const next = await run(client, "return 'served'");
  expect(next.isError).toBe(false);
  expect(next.text).toContain("served");
  expect(next.text).toMatch(/new (browser|one)/);
  expect((await run(client, "return 'served'")).text).not.toMatch(/new (browser|one)/);

  server.process.stdin.end();
  expect(await server.exitCode).toBe(0);
  expect(JSON.parse(server.stderr)).toMatchObject({
    event: "session_lost",
    tool: "run",
    provider: "local",
  });
  expect(readdirSync(server.folder).sort()).toEqual(["login.json", "trace-2.html", "trace.html"]);
});

test("flags and variables reach the browser", async () => {
  await using site = await startTeaRoom();
  const files = ["--storage-state=login.json", "--trace=trace.html"];
  await using server = new Executable(
    [
      ...new MarkedBrowsers().flags,
      ...files,
      "--viewport",
      "900x500",
      "--secret",
      "TEA=127.0.0.1",
      "--max-screenshot-base64-bytes=6000",
    ],
    { TEA: "oolong-1234", STAGEHAND_FACADE_BLOCKED_DOMAINS: "localhost" },
  );
  const client = await server.connect();
  await run(client, `await page.goto("${site.url}/?guest=one")`);
  expect((await run(client, "return page.evaluate(() => innerWidth)")).text).toContain("900");
  const { content } = await client.callTool({ name: "screenshot", arguments: {} });
  expect(content.find(({ type }) => type === "image").data.length).toBeLessThanOrEqual(6000);

  await run(
    client,
    `await page.getByLabel("Tea").fill("%TEA%"); await page.getByRole("button").click(); await page.getByRole("status").waitFor()`,
  );
  const blocked = await run(
    client,
    `await page.goto("${site.url.replace("127.0.0.1", "localhost")}/order?tea=blocked")`,
  );
  expect(blocked.isError).toBe(true);
  expect(site.orders).toEqual(["oolong-1234"]);

  // Codex kills its servers, so the login and the trace must reach the disk with no close.
  const read = (name) => readFileSync(join(server.folder, name), "utf8");
  await vi.waitFor(() => read("login.json"), { timeout: 60_000 });
  server.process.kill("SIGKILL");
  await server.exitCode;
  expect(JSON.parse(read("login.json")).cookies).toMatchObject([{ name: "guest", value: "one" }]);
  expect(read("trace.html")).toContain("innerWidth");
  expect(read("trace.html") + server.stdout).not.toContain("oolong-1234");
});
