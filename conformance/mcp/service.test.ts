import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { connectFacadePool } from "@stagehand-facade/core/client";
import { afterAll, expect, test } from "vitest";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { Executable, run } from "./executable.ts";

const token = "made-up-token-0123456789";
const headers = { authorization: `Bearer ${token}` };
const site = await startTeaRoom();
const browsers = new MarkedBrowsers();
const flags = ["--http", "--port=0", "--allow-private", "--approve=click"];
const server = new Executable([...browsers.flags, ...flags, "--storage-state={key}.json"], {
  STAGEHAND_FACADE_TOKEN: token,
});
const { origin } = new URL(await server.url());
const pool = await connectFacadePool({ url: origin, token });
const ann = new Client({ name: "test", version: "0" });
await ann.connect(
  new StreamableHTTPClientTransport(new URL("/mcp/ann", origin), { requestInit: { headers } }),
);

afterAll(async () => {
  await Promise.all([ann.close(), pool.close()]);
  await server[Symbol.asyncDispose]();
  await site[Symbol.asyncDispose]();
});

test("MCP and the service share a key's browser, and a step waits for the service's client", async () => {
  await run(ann, `await page.goto("${site.url}"); await page.getByLabel("Tea").fill("sencha")`);
  const code = `await page.getByRole("button").click(); await page.getByRole("status").waitFor()`;
  const { waiting } = await pool.call("ann", "run", { code });
  expect(site.orders).toEqual([]);
  expect((await pool.for("ann").resume(waiting.id, true)).isError).toBe(false);
  expect(site.orders).toEqual(["sencha"]);
});

test("health needs no token, and metrics do", async () => {
  expect((await fetch(`${origin}/health`)).status).toBe(200);
  expect((await fetch(`${origin}/metrics`)).status).toBe(401);
  expect(await (await fetch(`${origin}/metrics`, { headers })).text()).toMatch(/_browsers 1$/m);
});

test("no page or code reaches the server, though private addresses are allowed", async () => {
  for (const url of [`${origin}/health`, `${origin.replace("127.0.0.1", "localhost")}/health`]) {
    expect((await run(ann, `await page.goto("${url}")`)).isError).toBe(true);
    expect((await run(ann, `await page.request.get("${url}")`)).isError).toBe(true);
  }
});

test("by default a browser is kept from private addresses, and with no token the service is off", async () => {
  await using plain = new Executable([...new MarkedBrowsers().flags, "--http", "--port=0"]);
  const url = new URL(await plain.url());
  const client = new Client({ name: "test", version: "0" });
  await client.connect(new StreamableHTTPClientTransport(url));
  const { text } = await run(client, `await page.goto("${site.url}/order?tea=private")`);
  await client.close();
  expect(text).toMatch(/allow-?private/i);
  expect(site.orders).not.toContain("private");
  expect((await fetch(new URL("/v1/tools", url), { headers })).status).toBe(401);
  expect(plain.stderr).toContain("STAGEHAND_FACADE_TOKEN");
});

test("SIGTERM finishes the calls under way, refuses new ones and saves every login", async () => {
  const signIn = (name) => `await page.goto("${site.url}/order?tea=${name}");
    await page.waitForTimeout(3_000); await page.goto("${site.url}/?guest=${name}"); return "done"`;
  await pool.for("bob").warm();
  const calls = [
    run(ann, signIn("ann")).then(({ text }) => text),
    pool.for("bob").run(signIn("bob")),
  ];
  await expect
    .poll(() => site.orders, { timeout: 60_000 })
    .toEqual(expect.arrayContaining(["ann", "bob"]));
  server.process.kill("SIGTERM");
  await expect.poll(async () => (await fetch(`${origin}/health`)).status).toBe(503);
  expect((await run(ann, "return 1")).text).toContain("service_draining");
  for (const text of await Promise.all(calls)) expect(text).toMatch(/^done/);
  expect(await server.exitCode).toBe(0);
  for (const name of ["ann", "bob"]) {
    const { cookies } = JSON.parse(readFileSync(join(server.folder, `${name}.json`), "utf8"));
    expect(cookies).toMatchObject([{ name: "guest", value: name }]);
  }
  await browsers.gone();
});
