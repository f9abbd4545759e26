import { expect, test } from "vitest";
import { show } from "./show.ts";

test("what JSON would drop or refuse is shown", () => {
  const value = [
    1n,
    /a/g,
    new Set([1]),
    new Map([["a", 1]]),
    new URLSearchParams("q=1"),
    new TypeError("bad"),
  ];
  expect(show(value)).toBe(`["1","/a/g",[1],[["a",1]],[["q","1"]],"TypeError: bad"]`);
});

test("only an object inside itself is circular", () => {
  const shared = { n: 1 };
  const loop: Record<string, unknown> = { a: shared, b: shared };
  loop["self"] = loop;
  expect(show(loop)).toBe(`{"a":{"n":1},"b":{"n":1},"self":"[Circular]"}`);
});
