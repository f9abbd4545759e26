import { afterEach, expect, test, vi } from "vitest";
import { Events, waitForEvent } from "./events.ts";

const sent = vi.hoisted(() => {
  const messages: { params?: unknown }[] = [];
  vi.stubGlobal("postMessage", (text: string) => messages.push(JSON.parse(text)));
  return messages;
});
const source = () => new Events({ load: null, console: "console" });

afterEach(() => {
  sent.length = 0;
  vi.useRealTimers();
});

test("listeners run in order, and `once` only once", () => {
  const heard: string[] = [];
  const events = source()
    .on("load", () => heard.push("on"))
    .once("load", () => heard.push("once"))
    .prependListener("load", () => heard.push("first"));
  events.emit("load");
  events.emit("load");
  expect(heard).toEqual(["first", "on", "once", "first", "on"]);
});

test("the worker sends a topic from its first listener until its last has gone", () => {
  const [one, two] = [source().on("console", () => {}), source().on("console", () => {})];
  one.removeAllListeners();
  expect(sent.map(({ params }) => params)).toEqual([{ topic: "console", on: true }]);
  two.removeAllListeners();
  expect(sent.at(-1)?.params).toEqual({ topic: "console", on: false });
});

test("an unknown event is refused with those that work", () => {
  expect(() => source().on("loaded", () => {})).toThrow(/"loaded".*load, console/);
});

test("a wait takes the first payload that its predicate accepts, and stops listening", async () => {
  const events = source();
  const waiting = waitForEvent("wait", events, "load", (n: number) => n > 1, 0);
  for (const n of [1, 2, 3]) events.emit("load", n);
  expect(await waiting).toBe(2);
  expect(events.listenerCount("load")).toBe(0);
});

test("a wait ends at its timeout, or when it is aborted", async () => {
  vi.useFakeTimers();
  const late = waitForEvent("wait", source(), "load", undefined, 50);
  vi.advanceTimersByTime(50);
  await expect(late).rejects.toMatchObject({ name: "TimeoutError" });
  const aborted = waitForEvent("wait", source(), "load", { signal: AbortSignal.abort("why") }, 0);
  await expect(aborted).rejects.toMatchObject({ name: "AbortError", cause: "why" });
});
