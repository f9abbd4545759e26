import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { serverFor } from "../create-facade-server.ts";
import { Sessions } from "./sessions.ts";

const info = { name: "test", version: "0" };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function open(sessions = new Sessions()) {
  const onEnd = vi.fn(async () => {});
  const headers = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  const work = Promise.withResolvers();
  const facade = {
    call: () => work.promise,
    toolDefinitions: () => [{ name: "run", description: "", inputSchema: { type: "object" } }],
    instructions: () => "",
  };
  const send = (init) =>
    sessions.handle(new Request("http://127.0.0.1/mcp", { headers, ...init }), (key, running) => ({
      server: serverFor({ facade, key }, { running }),
      onEnd,
    }));
  const post = (method, params) =>
    send({ method: "POST", body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }) });
  const greeting = await post("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: info,
  });
  headers["mcp-session-id"] = greeting.headers.get("mcp-session-id");

  /** Opens the event stream, and gives a way to break it. */
  async function listen() {
    const connection = new AbortController();
    const response = await send({ signal: connection.signal });
    expect(response.status).toBe(200);
    return async () => {
      connection.abort();
      await response.body.cancel();
    };
  }
  return {
    onEnd,
    listen,
    work,
    call: () => post("tools/call", { name: "run", arguments: {} }),
    ping: async () => (await post("ping")).status,
  };
}

test("a session ends soon after its client's event stream breaks", async () => {
  const { onEnd, listen, ping } = await open();
  await (
    await listen()
  )();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(onEnd).toHaveBeenCalledOnce();
  expect(await ping()).toBe(404);
});

test.each([
  ["stays for its answer keeps its browser", true],
  ["has gone loses its browser after the call", false],
])("when the event stream breaks during a call, a client that %s", async (_, stays) => {
  const { onEnd, listen, work, call } = await open();
  const breakStream = await listen();
  const response = await call();
  await breakStream();
  if (!stays) await response.body.cancel();
  await vi.advanceTimersByTimeAsync(45_000);
  expect(onEnd).not.toHaveBeenCalled();
  work.resolve({ content: [{ type: "text", text: "brewed" }], isError: false });
  if (stays) expect(await response.text()).toContain("brewed");
  await vi.advanceTimersByTimeAsync(45_000);
  expect(onEnd).toHaveBeenCalledTimes(stays ? 0 : 1);
});

test("a caller that rejects fails its call, and the session goes on", async () => {
  const { work, call, ping } = await open();
  const response = await call();
  await vi.advanceTimersByTimeAsync(1);
  work.reject(new Error("No kettle."));
  expect(await response.text()).toMatch(/No kettle.*"isError":true/);
  expect(await ping()).toBe(200);
});

test("a client that reconnects, or never listens, keeps its session", async () => {
  const [returning, silent] = [await open(), await open()];
  await (
    await returning.listen()
  )();
  await vi.advanceTimersByTimeAsync(3_000);
  await returning.listen();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([await returning.ping(), await silent.ping()]).toEqual([200, 200]);
});

test("past the limit, the least recently used session ends", async () => {
  const sessions = new Sessions();
  const [first, second] = [await open(sessions), await open(sessions)];
  await first.ping();
  for (let count = 2; count <= 1000; count++) await open(sessions);
  expect([await first.ping(), await second.ping()]).toEqual([200, 404]);
}, 60_000);
