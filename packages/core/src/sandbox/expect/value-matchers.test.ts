import { expect, test } from "vitest";
import { asymmetricMatchers } from "./asymmetric.ts";
import { VALUE_MATCHERS } from "./value-matchers.ts";

const judge = (name: string, ...args: unknown[]) => VALUE_MATCHERS[name]?.(...(args as [never]));
const like = asymmetricMatchers(false) as Record<
  "any" | "stringContaining",
  (sample?: unknown) => unknown
>;

test.each<[string, (n: string) => unknown]>([
  ["URLSearchParams", (n) => new URLSearchParams({ n })],
  ["Headers", (n) => new Headers({ n })],
  ["boxed numbers", (n) => Object(Number(n))],
  ["sets of objects", (n) => new Set([{ n }])],
])("toEqual looks inside %s", (_kind, make) => {
  expect([judge("toEqual", make("1"), make("1")), judge("toEqual", make("1"), make("2"))]).toEqual([
    true,
    false,
  ]);
});

test("the three equalities differ in what they overlook", () => {
  const verdicts = (received: object) =>
    ["toStrictEqual", "toEqual", "toMatchObject"].map((name) => judge(name, received, { a: 1 }));
  expect(verdicts({ a: 1, b: undefined })).toEqual([false, true, true]);
  expect(verdicts({ a: 1, b: 2 })).toEqual([false, false, true]);
});

test("an asymmetric matcher works at any depth", () => {
  const expected = [{ id: like.any(Number), name: like.stringContaining("d") }];
  expect(judge("toEqual", [{ id: 1, name: "Ada" }], expected)).toBe(true);
  expect(judge("toEqual", [{ id: "1", name: "Ada" }], expected)).toBe(false);
});

test.each([
  ["toBeGreaterThan", 2, "1", /expected value must be a number.*"1"/],
  ["toMatch", 1, "1", /received value must be a string/],
  ["toContain", "a1", 1, /expected value must be a string/],
  ["toBeNull", null, null, /must be left out/],
])("%s refuses %j with %j", (name, received, expected, message) => {
  expect(() => judge(name, received, expected)).toThrow(message);
});
