import { execFile } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as Version1Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as Version1Transport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { createFacadePool } from "@stagehand-facade/core";
import { serveHttp } from "@stagehand-facade/mcp";
import { afterAll, describe, expect, test } from "vitest";
import { askClaude } from "../adapters/drivers/claude.ts";
import { startModelServer } from "../model-server/index.ts";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { Executable, run } from "./executable.ts";

const info = { name: "test", version: "0" };
const browsers = new MarkedBrowsers();
const server = new Executable([
  ...browsers.flags,
  "--http",
  "--allow-private",
  "--port=0",
  "--run-timeout-ms=600000",
]);
const url = await server.url();

afterAll(() => server[Symbol.asyncDispose]());

async function connect(path, mode) {
  const client = new Client(info, { versionNegotiation: { mode } });
  await client.connect(new StreamableHTTPClientTransport(new URL(url + path)));
  return client;
}

/** Not `fetch`, which will not send another Host header. */
async function initialize(endpoint, headers) {
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: info };
  const sent = request(endpoint, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      ...headers,
    },
  }).end(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params }));
  const [response] = await once(sent, "response");
  return response.resume().statusCode;
}

test.each(["server-initialize", "ping", "tools-list", "dns-rebinding-protection"])(
  "the protocol's conformance scenario %s passes",
  async (scenario) => {
    const suite = fileURLToPath(
      import.meta.resolve("@modelcontextprotocol/conformance/dist/index.js"),
    );
    const args = [suite, "server", "--url", url, "--scenario", scenario];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: server.folder });
    expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  },
);

describe("guards", () => {
  test("it listens on loopback, and checks Host and Origin", async () => {
    expect(new URL(url).hostname).toBe("127.0.0.1");
    expect(await initialize(url, { origin: "http://localhost:3000" })).toBe(200);
    expect(await initialize(url, { host: "other.test" })).toBe(403);
    expect(await initialize(url, { origin: "https://other.test" })).toBe(403);
    expect(await initialize(url, { origin: "null" })).toBe(403);
  });

  test("an unknown path or session is not found", async () => {
    expect(await initialize(`${url}/a/b`)).toBe(404);
    expect(await initialize(url, { "mcp-session-id": "made-up" })).toBe(404);
  });

  test("a message of 11 MB is refused", async () => {
    const headers = {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    };
    const sent = request(url, { method: "POST", headers });
    // The server hangs up while the rest is being written.
    sent.on("error", () => {}).on("socket", (socket) => socket.on("error", () => {}));
    const [response] = await once(sent.end(JSON.stringify("1;".repeat(5_500_000))), "response");
    expect(response.resume().statusCode).toBe(413);
  });

  test("a token is checked, and required beyond loopback", async () => {
    await using pool = createFacadePool();
    await using guarded = await serveHttp(pool, {
      token: "tea",
      allowedHosts: ["https://Proxy.test/"],
    });
    expect(await initialize(guarded.url)).toBe(401);
    expect(await initialize(guarded.url, { authorization: "Bearer coffee" })).toBe(401);
    expect(await initialize(guarded.url, { authorization: "Bearer tea" })).toBe(200);
    expect(await initialize(guarded.url, { authorization: "Bearer tea", host: "proxy.test" })).toBe(
      200,
    );
    for (const host of ["0.0.0.0", "::", ""])
      await expect(serveHttp(pool, { host })).rejects.toThrow("needs a token");
  });
});

describe("clients", () => {
  const count =
    "return 'visit ' + await page.evaluate(() => (window.visits = (window.visits ?? 0) + 1))";
  const modern = { pin: "2026-07-28" };

  test("each has its own browser, which closes with its session", async () => {
    const first = new Version1Client(info);
    const transport = new Version1Transport(new URL(url));
    await first.connect(transport);
    const visit = async () =>
      (await first.callTool({ name: "run", arguments: { code: count } })).content[0].text;
    const second = await connect("", "auto");
    for (const expected of ["visit 1", "visit 2"]) {
      const [one, two] = await Promise.all([visit(), run(second, count)]);
      expect(one).toContain(expected);
      expect(two.text).toContain(expected);
    }
    expect(browsers.running()).toHaveLength(2);
    await Promise.all([transport.terminateSession(), second.transport.terminateSession()]);
    await Promise.all([first.close(), second.close()]);
    await browsers.gone();
  });

  test("one that cannot be told apart is asked for a name", async () => {
    const { message } = await connect("", modern).catch((error) => error);
    expect(message).toMatch(/\/mcp\/NAME|2026-07-28/);
  });

  test("a name keeps its browser across connections, revisions and cancelled calls", async () => {
    for (const [index, mode] of [modern, "legacy"].entries()) {
      await using site = await startTeaRoom();
      const client = await connect("/tea", mode);
      const abort = new AbortController();
      const code = `await page.evaluate(() => { fetch("${site.url}/interrupt", { mode: "no-cors" }) }); while (true) await page.title()`;
      if (index === 0) await run(client, `await page.goto("${site.url}")`);
      const call = client.callTool({ name: "run", arguments: { code } }, { signal: abort.signal });
      await site.interrupted;
      abort.abort(new Error("Cancelled."));
      await expect(call).rejects.toThrow("Cancelled.");
      expect((await run(client, count)).text).toContain(`visit ${index + 1}`);
      await client.close();
    }
  });

  test("Claude Code gets a browser of its own without a name", async () => {
    await using model = await startModelServer(({ results }) =>
      results.length < 2
        ? { calls: [{ name: "run", input: { code: count } }] }
        : { text: results[1].text },
    );
    const options = {
      mcpServers: { browser: { type: "http", url } },
      allowedTools: ["mcp__browser__*"],
    };
    expect(await askClaude(model.url, options)).toContain("visit 2");
  });
});

test("SIGTERM closes every client's browser", async () => {
  await run(await connect("/tea", "auto"), "return 1");
  expect(browsers.running()).not.toEqual([]);
  server.process.kill("SIGTERM");
  expect(await server.exitCode).toBe(0);
  await browsers.gone();
});
