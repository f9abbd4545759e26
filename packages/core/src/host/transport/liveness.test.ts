import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Liveness } from "./liveness.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const NEVER = new Promise<never>(() => {});

/** A scripted socket, with the times at which the worker was given up. */
function watched({ distant = false, whenIdle = true } = {}) {
  const state = { life: 1, worker: true, browser: true, looks: 0 };
  async function sendCommand(method: string) {
    state.looks++;
    if (!(method === "Runtime.evaluate" ? state.worker : state.browser)) await NEVER;
    return { result: { value: state.life } };
  }
  const onDead = vi.fn();
  const liveness = new Liveness(
    { sessionId: "s", sendCommand, close() {} },
    { distant, whenIdle, onDead },
  );
  const deadAfter = async (ms: number) => {
    await vi.advanceTimersByTimeAsync(ms);
    return onDead.mock.calls.length;
  };
  return { state, liveness, deadAfter };
}

test.each([false, true])(
  "a silent worker is given up within 10 s (distant: %s)",
  async (distant) => {
    const { state, liveness, deadAfter } = watched({ distant });
    void liveness.during(NEVER);
    expect(await deadAfter(600_000)).toBe(0);
    state.worker = false;
    expect([await deadAfter(8_000), await deadAfter(2_000), await deadAfter(60_000)]).toEqual([
      0, 1, 1,
    ]);
  },
);

test("a distant browser that is silent as a whole is given longer", async () => {
  const { state, liveness, deadAfter } = watched({ distant: true });
  state.worker = state.browser = false;
  void liveness.during(NEVER);
  expect([await deadAfter(25_000), await deadAfter(10_000)]).toEqual([0, 1]);
});

test("a worker that was sent large files is given longer, for that call", async () => {
  const [busy, later] = [watched(), watched()];
  for (const { state, liveness } of [busy, later]) {
    liveness.sent(160_000_000, false);
    state.worker = false;
    void liveness.during(NEVER);
  }
  later.liveness.sent(100, true);
  expect([
    await later.deadAfter(10_000),
    await busy.deadAfter(30_000),
    await busy.deadAfter(10_000),
  ]).toEqual([1, 0, 1]);
});

test("between requests, a restarted worker is noticed and silence is not", async () => {
  const [restarted, silent] = [watched(), watched()];
  await vi.advanceTimersByTimeAsync(1);
  restarted.state.life = 2;
  silent.state.worker = false;
  expect([await restarted.deadAfter(5_000), await silent.deadAfter(600_000)]).toEqual([1, 0]);
});

test("short requests cost no looks, and nor does idleness unless asked", async () => {
  const { state, liveness } = watched({ whenIdle: false });
  for (let count = 0; count < 50; count++) await liveness.during(vi.advanceTimersByTimeAsync(500));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(state.looks).toBe(1);
});
