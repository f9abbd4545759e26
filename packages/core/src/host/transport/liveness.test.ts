import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Liveness } from "./liveness.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const NEVER = new Promise<never>(() => {});

/** A scripted socket, with the times at which the worker was given up. */
function watched({ whenIdle = true } = {}) {
  const state = { life: 1, worker: true, browser: true, looks: 0 };
  async function sendCommand(method: string) {
    state.looks++;
    if (!(method === "Runtime.evaluate" ? state.worker : state.browser)) await NEVER;
    return { result: { value: state.life } };
  }
  const onDead = vi.fn();
  const liveness = new Liveness({ sessionId: "s", sendCommand, close() {} }, { whenIdle, onDead });
  const deadAfter = async (ms: number) => {
    await vi.advanceTimersByTimeAsync(ms);
    return onDead.mock.calls.length;
  };
  return { state, liveness, deadAfter };
}

test("a worker that is silent while its browser answers is given up, but not for 15 s of overload", async () => {
  const { state, liveness, deadAfter } = watched();
  void liveness.during(NEVER);
  expect(await deadAfter(600_000)).toBe(0);
  state.worker = false;
  expect([await deadAfter(15_000), await deadAfter(10_000)]).toEqual([0, 1]);
});

test("a browser that is silent as a whole is given minutes, unless the facade is closing", async () => {
  const [paused, closing] = [watched(), watched()];
  for (const { state, liveness } of [paused, closing]) {
    state.worker = state.browser = false;
    void liveness.during(NEVER);
  }
  closing.liveness.hurry();
  expect([
    await closing.deadAfter(10_000),
    await paused.deadAfter(160_000),
    await paused.deadAfter(20_000),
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
