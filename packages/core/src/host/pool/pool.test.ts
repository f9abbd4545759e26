import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scriptedStagehand } from "../../../test/guard/scripted-stagehand.ts";
import { tempDir } from "../../../test/support/temp-dir.ts";
import { watchWarnings } from "../../../test/support/warnings.ts";
import { createFacade, createFacadePool, isFacadePool } from "../../index.ts";
import { UploadFolder } from "../files/uploads.ts";
import { optionsOfKey, slugOf } from "../options/pool-options.ts";

let browsers: { options: any; open: boolean; state: any; seen: any }[];
/** What a run of the code `slow` waits for. */
let slow: PromiseWithResolvers<void>;
let launchesToRefuse = 0;

vi.mock("../browser/launch.ts", () => ({
  launcher: (options: any) => ({
    owned: true,
    async acquire() {
      if (launchesToRefuse-- > 0) throw new Error("The provider is busy.");
      const text = `browser ${browsers.length}`;
      const { stagehand, state, seen } = scriptedStagehand(async ({ op, input }) => {
        if (op === "saveState") return { outcome: { value: { cookies: [], origins: [], text } } };
        if (op === "view") return { outcome: { value: { version: 1, tabs: [] } } };
        if (input?.code === "slow") await slow.promise;
        return { outcome: { content: [{ type: "text", text }] } };
      });
      const browser = { options, open: true, state, seen };
      browsers.push(browser);
      async function close() {
        browser.open = false;
        if (state.failsToClose) throw new Error("The provider refused.");
      }
      return { stagehand, close };
    },
  }),
}));

beforeEach(() => {
  browsers = [];
  slow = Promise.withResolvers();
  vi.useFakeTimers();
});
afterEach(() => void vi.useRealTimers());

const open = () => browsers.map((browser) => browser.open);
async function use(pool: any, key: string, code = "1", signal?: AbortSignal) {
  const { content } = await pool.call(key, "run", { code }, { signal });
  return content.map((part: any) => part.text).join("\n");
}

test("each key has one browser, however its calls arrive", async () => {
  const pool = createFacadePool();
  const texts = await Promise.all(["a", "b", "a"].map((key) => use(pool, key)));
  expect(texts).toEqual(["browser 0", "browser 1", "browser 0"]);
  expect(await pool.get("a")).toBe(await pool.get("a"));
  expect([isFacadePool(pool), isFacadePool(createFacade())]).toEqual([true, false]);
  expect(await use(pool, "")).toContain("invalid_key");
});

test("a key waits for a place, for a bounded time", async () => {
  const pool = createFacadePool({ max: 1, waitMs: 100 });
  await use(pool, "a");
  const late = pool.call("b", "snapshot");
  await vi.advanceTimersByTimeAsync(100);
  expect(await late).toMatchObject({ isError: true, terminal: false });
  expect(JSON.stringify(await late)).toContain("pool_full");

  const served = use(pool, "b");
  await pool.release("a");
  expect(await served).toBe("browser 1");
  expect(open()).toEqual([false, true]);
});

test("a waiter that is aborted takes no place", async () => {
  const pool = createFacadePool({ max: 1 });
  await use(pool, "a");
  const stop = new AbortController();
  const [aborted, next] = [use(pool, "b", "1", stop.signal), use(pool, "c")];
  await vi.advanceTimersByTimeAsync(1);
  stop.abort();
  expect(await aborted).toContain("aborted");
  await pool.release("a");
  expect(await next).toBe("browser 1");
});

test.each([
  ["before", true],
  ["after", false],
])("a key whose launch failed yields to one that came %s the failure", async (_, early) => {
  const pool = createFacadePool({ max: 1, waitMs: 100 });
  launchesToRefuse = 1;
  const failing = pool.call("a", "snapshot");
  if (!early) await failing;
  const next = use(pool, "b");
  expect(await failing).toMatchObject({ isError: true, terminal: false });
  expect(JSON.stringify(await failing)).toContain("launch_failed");
  await vi.advanceTimersByTimeAsync(100);
  expect(await next).toBe("browser 0");
  await pool.release("b");
  expect(await use(pool, "a")).toBe("browser 1");
});

test("a key whose second launch worked keeps its place", async () => {
  const pool = createFacadePool({ max: 1, waitMs: 100 });
  launchesToRefuse = 1;
  const facade = await pool.get("a");
  await expect(facade.snapshot()).rejects.toMatchObject({ code: "launch_failed" });
  await vi.advanceTimersByTimeAsync(1);
  expect(await facade.call("snapshot")).toMatchObject({ isError: false });
  const late = use(pool, "b");
  await vi.advanceTimersByTimeAsync(100);
  expect(await late).toContain("pool_full");
});

test("an idle browser is closed, a busy one is not, and the model is told once", async () => {
  const pool = createFacadePool({ idleMs: 1_000 });
  await use(pool, "idle");
  const busy = use(pool, "busy", "slow");
  await vi.advanceTimersByTimeAsync(5_000);
  expect(open()).toEqual([false, true]);
  slow.resolve();
  await busy;
  await vi.advanceTimersByTimeAsync(1_000);
  expect(open()).toEqual([false, false]);
  expect(await use(pool, "idle")).toMatch(/idle.*\nbrowser 2/);
  expect(await use(pool, "idle")).toBe("browser 2");
});

test("after a loss the key gets a new browser, and the model is told", async () => {
  const pool = createFacadePool({ max: 2 });
  await Promise.all([use(pool, "a"), use(pool, "b")]);
  browsers[0]!.state.connected = false;
  expect(await pool.call("a", "snapshot")).toMatchObject({ isError: true, terminal: true });
  expect(await use(pool, "a")).toMatch(/was lost.*\nbrowser 2/);
  expect(await use(pool, "b")).toBe("browser 1");
  expect(open()).toEqual([false, true, true]);
});

test("close closes every browser, fails waiters, and reports what would not close", async () => {
  const pool = createFacadePool({ max: 2 });
  await Promise.all([use(pool, "a"), use(pool, "b")]);
  browsers[0]!.state.failsToClose = true;
  const waiting = pool.call("c", "snapshot");
  await expect(pool.close()).rejects.toMatchObject({ code: "cleanup_failed" });
  expect(await waiting).toMatchObject({ isError: true, terminal: true });
  await expect(pool.get("a")).rejects.toMatchObject({ code: "closed" });
  expect(open()).toEqual([false, false]);
});

test("keys get their own files, inside the folder that was named", async () => {
  const dir = tempDir();
  const pool = createFacadePool({
    artifactRoot: dir,
    storageState: join(dir, "{key}.json"),
    trace: join(dir, "trace.html"),
  });
  await use(pool, "a");
  await use(pool, "../b");
  await pool.release("a");
  await use(pool, "a");
  await pool.close();
  const b = slugOf("../b");
  expect(readdirSync(dir).toSorted()).toEqual(
    ["a.json", `${b}.json`, "trace.a.html", "trace.a.2.html", `trace.${b}.html`].toSorted(),
  );
  expect(readFileSync(join(dir, `${b}.json`), "utf8")).toContain("browser 1");
  expect(browsers[1]!.options.artifactRoot).toBe(join(dir, b));
});

test("keys that differ only in case or punctuation get different names", () => {
  const keys = ["ann", "Ann", "a.b", "a/b", "a_b", "..", "\ud800", "\ud801", "x".repeat(500)];
  expect(new Set(keys.map((key) => slugOf(key).toLowerCase())).size).toBe(keys.length);
  for (const key of keys) expect(slugOf(key)).toMatch(/^[\w~-]{1,64}$/);
});

test("keys never share a login by accident", async () => {
  expect(() => createFacadePool({ storageState: "state.json" })).toThrow("{key}");
  expect(() => createFacadePool({ browser: { userDataDir: "profile" } })).toThrow("{key}");
  const pool = createFacadePool({ max: 2, optionsFor: () => ({ browser: { userDataDir: "p" } }) });
  await use(pool, "a");
  for (const key of ["b", "c"]) expect(await use(pool, key)).toContain("the same path");
  expect(browsers).toHaveLength(1);
});

test("a key's own options replace the pool's, but undefined lifts nothing", async () => {
  const pool = createFacadePool({
    allowedDomains: ["a.example"],
    optionsFor(key) {
      if (key === "broken") throw new Error("postgres://user:hunter2@db");
      return { allowedDomains: key === "b" ? ["b.example"] : undefined };
    },
  });
  await use(pool, "a");
  await use(pool, "b");
  expect(browsers.map(({ options }) => options.allowedDomains)).toEqual([
    ["a.example"],
    ["b.example"],
  ]);
  expect(await use(pool, "broken")).not.toContain("hunter2");
});

test("for(key) stands for whichever facade the key has", async () => {
  const pool = createFacadePool();
  const ann = pool.for("ann");
  expect([ann.toolDefinitions(), browsers]).toEqual([pool.toolDefinitions(), []]);
  expect((await ann.call("run", { code: "1" })).content).toMatchObject([{ text: "browser 0" }]);
  await pool.release("ann");
  expect((await ann.call("run", { code: "1" })).content).toMatchObject([{ text: "browser 1" }]);
});

test("spares are started ahead, go to one key each, and stay within max", async () => {
  const pool = createFacadePool({ max: 3, spare: 2 });
  expect(open()).toEqual([true, true]);
  expect([await use(pool, "a"), await use(pool, "b")]).toEqual(["browser 0", "browser 1"]);
  expect(open()).toEqual([true, true, true]);
  await pool.release("a");
  expect(open()).toEqual([false, true, true, true]);
  browsers[2]!.state.connected = false;
  expect(await use(pool, "a")).toBe("browser 4");
  await pool.get("never calls");
  await pool.close();
  expect(open()).toEqual(Array(5).fill(false));
});

test("a key with a browser of its own gets no spare, and a spare makes room for it", async () => {
  const browser = { locale: "de" };
  const pool = createFacadePool({ max: 1, spare: 1, optionsFor: () => ({ browser }) });
  expect(await use(pool, "a")).toBe("browser 1");
  expect([open(), browsers[1]!.options.browser]).toEqual([[false, true], browser]);
  expect(() => createFacadePool({ spare: 1, browser: { userDataDir: "{key}" } })).toThrow(/spare/);
});

test("warm starts the browser once, and leaves a failure to the next call", async () => {
  const facade = createFacade();
  launchesToRefuse = 1;
  await facade.warm();
  await Promise.all([facade.warm(), facade.warm()]);
  expect(open()).toEqual([true]);
  expect((await facade.call("snapshot")).isError).toBe(false);
  await facade.close();
  await facade.warm();
  expect(open()).toEqual([false]);
});

test("a key stands for a whole facade, whose hooks and tools are that key's", async () => {
  const reports: any[] = [];
  const pool = createFacadePool({
    onRunReport: (report) => reports.push(report),
    optionsFor: (key) =>
      key === "late" ? Promise.resolve({ allowCode: false }) : { allowCode: key === "a" },
  });
  const hasCode = (facade: any) => "code" in facade.toolDefinitions()[0].inputSchema.properties;
  expect([hasCode(pool.for("a")), hasCode(pool.for("b"))]).toEqual([true, false]);
  await pool.get("late");
  expect(hasCode(pool.for("late"))).toBe(false);
  await pool.for("a").run("1");
  await pool.for("b").call("snapshot");
  expect(reports).toMatchObject([
    { key: "a", tool: "run" },
    { key: "b", tool: "snapshot" },
  ]);
  expect(await pool.for("c").resume("id", true)).toMatchObject({ code: "unknown_call" });
  expect(open()).toEqual([true, true]);
});

test("a browser that somebody watches is not idle", async () => {
  const pool = createFacadePool({ idleMs: 500 });
  await use(pool, "a");
  const stop = new AbortController();
  const watching = Array.fromAsync(pool.for("a").watch({ frames: false, signal: stop.signal }));
  await vi.advanceTimersByTimeAsync(5_000);
  expect(open()).toEqual([true]);
  stop.abort();
  await vi.advanceTimersByTimeAsync(2_000);
  await watching;
  expect(open()).toEqual([false]);
});

test("a key's added files need no browser, outlast an idle one, and go with release", async () => {
  vi.useRealTimers();
  const pool = createFacadePool({ artifactRoot: tempDir(), idleMs: 20 });
  await pool.for("a").addFile(new File(["1"], "a.txt"));
  expect(open()).toEqual([]);
  await use(pool, "a");
  await vi.waitUntil(() => !open()[0]);
  expect(await (await pool.for("a").getFile("a.txt")).text()).toBe("1");
  await expect(pool.for("b").getFile("a.txt")).rejects.toMatchObject({ code: "unknown_file" });
  await pool.release("a");
  await expect(pool.for("a").getFile("a.txt")).rejects.toMatchObject({ code: "unknown_file" });
});

test("a key's login outlasts its idle browser until it is released, and is no other key's", async () => {
  const pool = createFacadePool({ idleMs: 1_000 });
  await use(pool, "a");
  await vi.advanceTimersByTimeAsync(1_001);
  await use(pool, "a");
  await use(pool, "b");
  await pool.release("a");
  await use(pool, "a");
  const loaded = browsers.map(({ seen }) => seen.requests.find(({ op }) => op === "loadState"));
  expect(loaded.map((it) => it?.state.text)).toEqual([
    undefined,
    "browser 0",
    undefined,
    undefined,
  ]);
});

test("the app's store is given the key, and a failed save of an idle browser is told", async () => {
  const warnings = watchWarnings();
  const storageState = { load: vi.fn(), save: vi.fn().mockRejectedValue(new Error("It is down.")) };
  await use(createFacadePool({ idleMs: 100, storageState }), "ann");
  await vi.advanceTimersByTimeAsync(101);
  expect(storageState.load).toHaveBeenCalledWith("ann");
  expect(storageState.save).toHaveBeenCalledWith("ann", expect.objectContaining({ cookies: [] }));
  expect(warnings()).toEqual([expect.stringMatching(/"ann".*cannot be saved: It is down/)]);
});

test("each key uploads from its own folder, and never another key's login", async () => {
  const root = tempDir();
  const shared = { uploadRoot: root, storageState: join(root, "logins/{key}.json") };
  expect(optionsOfKey("ann", shared, {}).uploadRoot).toBe(join(root, "ann"));
  mkdirSync(join(root, "logins"));
  for (const name of ["logins/bob.json", "note.json"]) writeFileSync(join(root, name), "{}");
  const sharing = new UploadFolder(root, optionsOfKey("ann", shared, { uploadRoot: root }));
  await expect(sharing.read("logins/bob.json", 0)).rejects.toThrow("holds a login");
  expect(await sharing.read("note.json", 0)).toBe(btoa("{}"));
});

test("a key is its first claimant's until it is released, and claiming starts no browser", async () => {
  await using pool = createFacadePool();
  const claims = await Promise.all(["ann", "bob", "ann"].map((user) => pool.claim("chat", user)));
  expect(claims).toEqual([true, false, true]);
  expect(pool.has("chat")).toBe(false);
  await pool.release("chat");
  expect(await pool.claim("chat", "bob")).toBe(true);
});

test.each(["file", "store", "profile"])("a claim outlasts its pool in a %s", async (kind) => {
  const [folder, saved] = [tempDir(), new Map()];
  const options = {
    file: { storageState: join(folder, "{key}.json") },
    store: { storageState: { load: (key) => saved.get(key), save: (...it) => saved.set(...it) } },
    profile: { browser: { userDataDir: join(folder, "{key}") } },
  }[kind];
  const first = createFacadePool(options);
  expect(await first.claim("chat", "ann")).toBe(true);
  await use(first, "chat");
  await first.close();
  await using second = createFacadePool(options);
  expect([await second.claim("chat", "bob"), await second.claim("chat", "ann")]).toEqual([
    false,
    true,
  ]);
});
