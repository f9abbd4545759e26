import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scriptedStagehand } from "../../../test/guard/scripted-stagehand.ts";
import { isFacadeError } from "../errors.ts";
import { StagehandFacadeTools } from "../facade.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ENDINGS = {
  success: { outcome: { content: [{ type: "text", text: "Done." }] } },
  missed: { outcome: { failure: { kind: "timeout", code: "capture_timeout", message: "Late." } } },
  thrown: { outcome: { failure: { kind: "execution", code: "x", message: "Connection closed" } } },
  malformed: { text: "{" },
  rpc: { throw: "rpc" },
  closed: { throw: "closed", code: 1006 },
  clientTimeout: { throw: "clientTimeout" },
};

const weighted = <T>(weight: number, arbitrary: fc.Arbitrary<T>) => ({ weight, arbitrary });
const end = (...endings: string[]) =>
  fc.record({ end: fc.nat(), ending: fc.constantFrom(...endings) });

const event = fc.oneof(
  weighted<any>(12, fc.record({ call: fc.constantFrom("run", "snapshot", "screenshot") })),
  weighted(10, end("success", "success", "missed", "thrown", "malformed", "rpc")),
  weighted(1, end("closed", "clientTimeout")),
  weighted(4, fc.record({ abort: fc.nat() })),
  weighted(6, fc.record({ wait: fc.constantFrom(1, 60, 1_200, 6_000) })),
  weighted(2, fc.record({ set: fc.constantFrom({ activePage: false }, { failingBatches: 1 }) })),
  weighted(1, fc.constantFrom({ set: { workerAlive: false } }, { close: true })),
);
/** Each event is followed by a few microtasks, so that the next lands in the middle of its work. */
const history = fc.array(fc.tuple(event, fc.nat(40)), { minLength: 5, maxLength: 40, size: "max" });

test("in any order of events, calls settle, nothing is replayed, and nothing follows loss", async () => {
  const reached = { losses: 0, successes: 0, cancels: 0 };
  const property = fc.asyncProperty(history, fc.boolean(), async (events, installed) => {
    const held: PromiseWithResolvers<unknown>[] = [];
    const { stagehand, state, seen } = scriptedStagehand(
      ({ op }) => {
        if (op !== "tool") return undefined;
        const batch = Promise.withResolvers();
        held.push(batch);
        // The SDK's client never waits for ever.
        const timer = setTimeout(() => batch.resolve(ENDINGS.clientTimeout), 80_000);
        return batch.promise.finally(() => clearTimeout(timer));
      },
      { installed },
    );
    const atLoss: number[] = [];
    const tools = new StagehandFacadeTools(stagehand, {
      timeouts: { captureMs: 100 },
      onSessionLost: () => atLoss.push(seen.batches),
    });
    const calls: { stop: AbortController; results: any[]; afterLoss: boolean }[] = [];
    const sent = () =>
      seen.requests
        .filter(({ op }) => op === "tool")
        .map(({ input }) => Number((input.id ?? input.scope ?? input.actions[0].id).slice(2)));
    const neverSent = new Set<number>();

    for (const [each, microtasks] of events) {
      if (each.call) {
        const id = `0-${calls.length}`;
        const inputs = { run: { actions: [{ op: "click", id }] }, snapshot: { scope: id } } as any;
        const call = { stop: new AbortController(), results: [], afterLoss: atLoss.length > 0 };
        const { results } = calls[calls.push(call) - 1]!;
        void tools
          .call(each.call, inputs[each.call] ?? { id }, { signal: call.stop.signal })
          .then((result) => results.push(result));
      }
      if (each.ending) {
        held.splice(each.end % held.length, 1)[0]?.resolve(ENDINGS[each.ending as "rpc"]);
      }
      if (each.abort !== undefined && calls.length > 0) {
        const index = each.abort % calls.length;
        if (!sent().includes(index)) neverSent.add(index);
        calls[index]!.stop.abort();
      }
      if (each.set) Object.assign(state, each.set);
      if (each.close) void tools.close();
      if (each.wait) await vi.advanceTimersByTimeAsync(each.wait);
      for (let turn = 0; turn < microtasks; turn++) await Promise.resolve();
    }
    await vi.runAllTimersAsync();

    for (const { results, afterLoss } of calls) {
      expect(results).toHaveLength(1);
      if (afterLoss) expect(results[0]).toMatchObject({ isError: true, terminal: true });
      if (!results[0].isError) reached.successes++;
    }
    expect(sent()).toEqual([...new Set(sent())].toSorted((a, b) => a - b));
    expect(sent().filter((index) => neverSent.has(index))).toEqual([]);
    expect(atLoss).toEqual(tools.sessionLoss ? [seen.batches] : []);
    reached.losses += atLoss.length;
    reached.cancels += seen.requests.filter(({ op }) => op === "cancel").length;
  });
  await fc.assert(property, { seed: 3, numRuns: 1_000 });
  for (const count of Object.values(reached)) expect(count).toBeGreaterThan(100);
});

test("a call whose signal is already aborted is never sent, and carries the reason", async () => {
  const { stagehand, seen } = scriptedStagehand(() => undefined);
  const signal = AbortSignal.abort("the user left");
  await expect(new StagehandFacadeTools(stagehand).run("1", { signal })).rejects.toMatchObject({
    name: "AbortError",
    code: "aborted",
    cause: "the user left",
  });
  expect(seen.batches).toBe(0);
});

test("bad input is refused before anything is sent, and call never throws", async () => {
  const { stagehand, seen } = scriptedStagehand(() => undefined);
  const tools = new StagehandFacadeTools(stagehand);
  const cyclic: any = {};
  cyclic.actions = cyclic;
  const hostile = new Proxy({}, { get: () => expect.unreachable(), ownKeys: () => [1 as any] });
  for (const [name, input] of [
    ["teleport", {}],
    [undefined, undefined],
    ["run", {}],
    ["run", { code: 1n }],
    ["run", cyclic],
    ["run", hostile],
    ["run", { code: "1;".repeat(600_000) }],
  ]) {
    const result = await tools.call(name, input);
    expect(result).toMatchObject({ isError: true, terminal: false });
    expect(result.content).toEqual([
      { type: "text", text: expect.stringContaining("invalid_input") },
    ]);
  }
  expect(seen.batches).toBe(0);
});

test("close stops the running call, and fails the queued one", async () => {
  const held = Promise.withResolvers();
  const { stagehand, seen } = scriptedStagehand(({ op }) => {
    if (op === "cancel") {
      held.resolve({ outcome: { failure: { kind: "aborted", code: "aborted", message: "" } } });
    }
    return op === "tool" ? held.promise : undefined;
  });
  const tools = new StagehandFacadeTools(stagehand);
  const codes = [tools.run("1"), tools.run("2")].map((run) => run.catch(({ code }) => code));
  await vi.advanceTimersByTimeAsync(1);
  await tools.close();
  expect(await Promise.all(codes)).toEqual(["aborted", "closed"]);
  expect(seen.requests.map(({ op }) => op)).toEqual(["tool", "cancel", "release"]);
});

test("onCloseRequested may close the facade, and one that hangs is a cleanup error", async () => {
  const script = () => ({ outcome: { value: 1, closeRequested: true } });
  const closing: StagehandFacadeTools = new StagehandFacadeTools(
    scriptedStagehand(script).stagehand,
    { onCloseRequested: () => closing.close() },
  );
  expect(await closing.run("1")).toBe(1);

  const hanging = new StagehandFacadeTools(scriptedStagehand(script).stagehand, {
    onCloseRequested: () => new Promise(() => {}),
  });
  const code = hanging.run("1").catch(({ code }) => code);
  await vi.runAllTimersAsync();
  expect(await code).toBe("cleanup_failed");
});

test("a queued call sends its input as it was when the call was made", async () => {
  const { stagehand, seen } = scriptedStagehand(() => ({
    outcome: { value: { completed: 1, url: "" } },
  }));
  const tools = new StagehandFacadeTools(stagehand);
  const action = { op: "click" as const, id: "0-1" };
  const first = tools.runActions([action]);
  action.id = "0-2";
  await Promise.all([first, tools.runActions([action])]);
  expect(seen.requests.map(({ input }) => input.actions[0].id)).toEqual(["0-1", "0-2"]);
});

test("close waits for a save that was asked for before it", async () => {
  const held = Promise.withResolvers();
  const { stagehand, seen } = scriptedStagehand(({ op }) =>
    op === "saveState" ? held.promise : undefined,
  );
  const tools = new StagehandFacadeTools(stagehand);
  const saving = tools.saveStorageState();
  const closing = tools.close();
  await vi.advanceTimersByTimeAsync(100);
  expect(seen.requests.map(({ op }) => op)).toEqual(["saveState"]);
  held.resolve({ outcome: { value: { cookies: [], origins: [] } } });
  expect(await saving).toEqual({ cookies: [], origins: [] });
  await closing;
  expect(seen.requests.map(({ op }) => op)).toEqual(["saveState", "release"]);
});

test("a failed batch keeps its error as the cause, or a redacted copy of it", async () => {
  const { stagehand } = scriptedStagehand(() => undefined);
  const secrets = { PIN: { value: "4711-0815", domains: ["example.com"] } };
  const tools = new StagehandFacadeTools(stagehand, { secrets });
  async function failWith(original: Error) {
    stagehand.experimentalBatch = () => Promise.reject(original);
    const failing = tools.run("1").catch((error) => error);
    await vi.advanceTimersByTimeAsync(1_000);
    return await failing;
  }
  const original = new RangeError("The batch broke.");
  const error = await failWith(original);
  expect(isFacadeError(error, "batch_failed")).toBe(true);
  expect(error.cause).toBe(original);
  const { cause } = await failWith(new RangeError("Cannot send 4711-0815."));
  expect(cause).toMatchObject({ name: "RangeError", message: "Cannot send %PIN%." });
  expect(cause.stack).not.toContain("4711");
});

test("isFacadeError knows a facade's errors of any class, and no others", async () => {
  const tools = new StagehandFacadeTools(scriptedStagehand(() => undefined).stagehand);
  const error = await tools.run("return (").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SyntaxError);
  expect([isFacadeError(error), isFacadeError(error, "closed")]).toEqual([true, false]);
  const others = [Object.assign(new Error("Closed."), { code: "closed" }), "closed", null];
  expect(others.filter((other) => isFacadeError(other))).toEqual([]);
});
