import { expect, test } from "vitest";
import { limits } from "../../contract/limits.ts";
import { State } from "./state.ts";

test("a state that has not changed is not sent back", () => {
  const state = new State(`{"a":[1]}`);
  expect(state.changes(state.value)).toBeUndefined();
});

test("only a plain object takes its place", () => {
  const state = new State(`{"a":1}`);
  expect(state.changes({ b: 2 })).toEqual({ type: "state", json: `{"b":2}` });
  for (const other of ["text", null, undefined, [1]]) expect(state.changes(other)).toBeUndefined();
});

test.each([new Set([1]), new Map(), Promise.resolve(), () => {}])(
  "%s is refused by its key",
  (seen) => {
    expect(() => new State("{}").changes({ deep: { seen } })).toThrow(/"seen" is a/);
  },
);

test("the limit counts bytes", () => {
  const room = limits.stateBytes - `{"a":""}`.length;
  expect(new State("{}").changes({ a: "x".repeat(room) })).toBeDefined();
  expect(() => new State("{}").changes({ a: "é".repeat(room / 2 + 1) })).toThrow("bytes");
});
