import { existsSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { scriptedStagehand } from "../../../test/guard/scripted-stagehand.ts";
import { token } from "../../../test/support/service.ts";
import { tempDir } from "../../../test/support/temp-dir.ts";
import { connectFacadePool, createFacadePool, facadeHandler, isFacadePool } from "../../index.ts";

/** The code of every run that reached a browser. */
let ran: string[];
/** What a run of the code `slow` waits for. */
let slow: PromiseWithResolvers<object | void>;
const step = (value: string) => ({ kind: "press", url: "https://shop.example/", value });

vi.mock("../browser/launch.ts", () => ({
  launcher: () => ({
    owned: true,
    async acquire() {
      let left: object[] = [];
      const { stagehand } = scriptedStagehand(async ({ op, input, steps }) => {
        if (op === "saveState") return { outcome: { value: { cookies: [], origins: [] } } };
        if (op === "view") return { outcome: { value: { version: 1, tabs: [{ id: "tab" }] } } };
        if (op === "cancel")
          slow.resolve({ outcome: { failure: { kind: "aborted", code: "aborted", message: "" } } });
        if (op === "answer") return left.shift();
        if (op !== "tool") return undefined;
        ran.push(input.code);
        const told = ["A", "B"].map((key) => ({ ask: { for: "steps", steps: [step(key)] } }));
        const outcome = { value: input.code, content: [{ type: "text", text: input.code }] };
        left = [...(steps ? told : []), { outcome }];
        return (input.code === "slow" && (await slow.promise)) || left.shift();
      });
      return { stagehand, close: async () => {} };
    },
  }),
}));

beforeEach(() => {
  ran = [];
  slow = Promise.withResolvers();
});

const url = "http://service.test/any/path/";
const newHandler = (poolOptions = {}, options = {}) =>
  facadeHandler(createFacadePool({ artifactRoot: tempDir(), ...poolOptions }), {
    token,
    ...options,
  });

/** `link.send` carries each request, and a test may replace it. */
async function serve(poolOptions = {}, options = {}) {
  const handler = newHandler(poolOptions, options);
  const link = { send: (request: Request) => handler(request), last: undefined as any };
  const fetch = async (to: string, init: RequestInit) =>
    (link.last = await link.send(new Request(to, init)));
  const pool = await connectFacadePool({ url, token, fetch, retryMs: 5_000 });
  const get = (path: string, given = token) =>
    handler(new Request(url + path, { headers: { authorization: `Bearer ${given}` } }));
  return { handler, link, pool, get, ann: pool.for("ann") };
}

test("whatever is lost, cut or sent twice, calls run once and in order, and each step is told once", async () => {
  const fault = fc.constantFrom("none", "request", "reply", "cut", "twice", "gateway");
  await fc.assert(
    fc.asyncProperty(fc.array(fault, { maxLength: 4 }), async (faults) => {
      ran = [];
      const { handler, link, ann } = await serve();
      link.send = async (request) => {
        const how = faults.shift();
        if (how === "request") throw new TypeError("fetch failed");
        if (how === "twice") void handler(request.clone());
        const response = await handler(request);
        if (how === "reply") throw new TypeError("fetch failed");
        if (how === "gateway") return new Response("Bad gateway", { status: 502 });
        if (how !== "cut") return response;
        return new Response((await response.text()).slice(0, -9), response);
      };
      const steps: unknown[] = [];
      const values = await Promise.all([
        ann.run("one", { onStep: ({ value }) => steps.push(value) }),
        ann.run("two"),
        ann.run("three"),
      ]);
      expect([values, steps]).toEqual([
        ["one", "two", "three"],
        ["A", "B"],
      ]);
      expect(ran).toEqual(values);
    }),
    { seed: 29, numRuns: 30 },
  );
});

test("a call that another service may have run is not sent on, and the next call is", async () => {
  const { handler, link, ann } = await serve();
  const other = newHandler();
  await ann.run("first");
  link.send = async (request) => {
    link.send = other;
    await (await handler(request)).text();
    throw new TypeError("fetch failed");
  };
  expect(await ann.call("run", { code: "pay" })).toMatchObject({ code: "reply_lost" });
  const { content } = await ann.call("run", { code: "next" });
  expect(content).toMatchObject([{ text: expect.stringContaining("new one") }, { text: "next" }]);
  expect(ran).toEqual(["first", "pay", "next"]);
});

test("an abort reaches the browser, and bars a call that it overtakes", async () => {
  const { handler, link, ann } = await serve();
  const stop = new AbortController();
  const running = ann.call("run", { code: "slow" }, { signal: stop.signal });
  await vi.waitUntil(() => ran.length === 1);
  stop.abort();
  expect(await running).toMatchObject({ code: "aborted" });

  const late = new AbortController();
  const aborted = Promise.withResolvers<void>();
  link.send = async (request) => {
    if (request.method === "DELETE") return handler(request).finally(aborted.resolve);
    late.abort();
    await aborted.promise;
    return handler(request);
  };
  await expect(ann.run("pay", { signal: late.signal })).rejects.toMatchObject({ code: "aborted" });
  expect(ran).toEqual(["slow"]);
});

test("a full pool, a full queue and a large request are refused, and counted", async () => {
  const limits = { maxQueued: 1, maxRequestBytes: 1_000 };
  const { pool, link, ann, get } = await serve({ max: 1, waitMs: 10 }, limits);
  const running = ann.run("slow");
  const refusal = async (key: string, code: string) => [
    (await pool.call(key, "run", { code })).code,
    link.last.status,
    link.last.headers.get("retry-after"),
  ];
  expect(await refusal("ann", "1")).toEqual(["queue_full", 429, "1"]);
  expect(await refusal("bob", "1")).toEqual(["pool_full", 503, "5"]);
  expect(await refusal("bob", "1".repeat(1_000))).toEqual(["request_too_large", 413, null]);
  slow.resolve();
  await running;
  expect(ran).toEqual(["slow"]);
  const metrics = await (await get("metrics")).text();
  expect(metrics).toContain(`stagehand_facade_calls_total{method="run",outcome="ok"} 1\n`);
  expect(metrics).toContain(`stagehand_facade_refusals_total{code="pool_full"} 1\n`);
  expect(metrics).toContain("stagehand_facade_browsers 1\n");
  expect(metrics).not.toMatch(/ann|bob/);
});

test("only health needs no token, and a client can set no option", async () => {
  const { handler, get, ann, pool } = await serve({ allowCode: false });
  const statuses = ["health", "metrics", "v1/tools", "v1/files", "v1/watch"].map(
    async (path) => (await get(path, "wrong")).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 401, 401, 401, 401]);
  const fetch = (to: string, init: RequestInit) => handler(new Request(to, init));
  await expect(connectFacadePool({ url, token: "wrong", fetch })).rejects.toMatchObject({
    code: "unauthorized",
  });
  expect(() => newHandler({}, { token: undefined })).toThrow(/token/);
  await expect(ann.run("1", { allowCode: true } as object)).rejects.toThrow(/switched off/);
  await expect(ann.saveStorageState("login.json")).rejects.toThrow(/this process/);
  expect(await pool.call("", "snapshot")).toMatchObject({ code: "invalid_key" });
  expect(isFacadePool(pool)).toBe(true);
});

test("a drain finishes the call under way, refuses the next, and saves the login", async () => {
  const folder = tempDir();
  const { handler, get, ann } = await serve({ storageState: join(folder, "{key}.json") });
  const running = ann.run("slow");
  await vi.waitUntil(() => ran.length === 1);
  const drained = handler.drain();
  expect((await get("health")).status).toBe(503);
  const fetch = (to: string, init: RequestInit) => handler(new Request(to, init));
  const hasty = await connectFacadePool({ url, token, fetch, retryMs: 0 });
  expect(await hasty.call("bob", "snapshot")).toMatchObject({ code: "service_draining" });
  slow.resolve();
  expect(await running).toBe("slow");
  await drained;
  expect(existsSync(join(folder, "ann.json"))).toBe(true);
});

test("files, tools and the view are each key's own, whatever its name", async () => {
  const key = "Zoë/../?&%";
  const { pool, ann } = await serve({ optionsFor: (it: string) => ({ allowCode: it !== key }) });
  const zoe = await pool.get(key);
  expect([zoe, ann].map((it) => it.instructions().includes("run's code"))).toEqual([false, true]);

  const name = "März & 100%.csv";
  await zoe.addFile({ name, stream: () => new Blob(["1,2"]).stream() });
  const file = await zoe.getFile(name);
  expect([file.name, file.type, await file.text()]).toEqual([name, "text/csv", "1,2"]);
  const served = await zoe.serveFile(name);
  expect(served.headers.get("content-disposition")).toMatch(/^attachment/);
  expect(await served.text()).toBe("1,2");
  await expect(ann.getFile(name)).rejects.toMatchObject({ code: "unknown_file" });

  for await (const { tabs } of zoe.watch({ frames: false })) {
    expect(tabs).toEqual([{ id: "tab" }]);
    break;
  }
  const phase = async (facade = zoe) =>
    (await facade.view.next({ state: 0, frame: 0 })).state?.phase;
  await expect(zoe.view.act({ type: "input", inputs: [] })).rejects.toThrow("Take over first");
  await zoe.view.act({ type: "take-over" });
  expect([await phase(), await phase(ann)]).toEqual(["yours", "idle"]);
  await pool.close();
  expect(await ann.call("snapshot")).toMatchObject({ code: "closed", terminal: true });
});
