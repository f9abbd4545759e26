import { getPath, pathAsArray } from "@jest/expect-utils";
import { need, type Kind } from "./arguments.ts";
import { isClose } from "./asymmetric.ts";
import { equals, isObject } from "./equals.ts";

type Matcher = (received: never, ...args: never[]) => boolean;

/** A matcher that takes only these kinds of received and expected value. */
function taking(received: Kind | null, expected: Kind | null, matcher: Matcher): Matcher {
  return (value, ...args) => {
    if (received) need("received", value, received);
    if (expected) need("expected", args[0], expected);
    return matcher(value, ...args);
  };
}

function ordered(compare: (received: number, expected: number) => boolean): Matcher {
  return taking("a number or a bigint", "a number or a bigint", compare);
}

function plain(test: (received: unknown) => boolean): Matcher {
  return taking(null, "left out", test);
}

function matchesText(text: string, expected: string | RegExp): boolean {
  return typeof expected === "string" ? text.includes(expected) : text.search(expected) >= 0;
}

/** Whether `thrown` is what `toThrow(expected)` asks for. */
export function isExpectedError(thrown: unknown, expected?: unknown): boolean {
  const message = String(isObject(thrown) ? thrown["message"] : thrown);
  if (typeof expected === "string" || expected instanceof RegExp)
    return matchesText(message, expected);
  if (typeof expected === "function") return thrown instanceof expected;
  if (expected instanceof Error) return message === expected.message;
  return expected === undefined || equals(thrown, expected, "subset");
}

const toThrow = taking("a function", null, (task: () => unknown, expected?: unknown) => {
  if (!/^(undefined|string|function)$/.test(typeof expected))
    need("expected", expected, "an object");
  try {
    task();
    return false;
  } catch (error) {
    return isExpectedError(error, expected);
  }
});

function toContain(received: Iterable<unknown>, item: unknown): boolean {
  if (typeof received !== "string") return [...received].some((each) => each === item);
  return need("expected", item, "a string") && received.includes(item as string);
}

function toHaveLength(received: unknown[], length: number): boolean {
  if (typeof received.length === "number") return received.length === length;
  throw new Error("Matcher error: the received value must have a length.");
}

function toHaveProperty(received: object, path: string | string[], ...value: unknown[]): boolean {
  if ((typeof path === "string" ? pathAsArray(path) : path).length === 0)
    throw new Error("Matcher error: the expected path must not be empty.");
  const found = getPath(received, path);
  return Boolean(found.hasEndProp) && (value.length === 0 || equals(found.value, value[0]));
}

const PRESENT = "neither null nor undefined";

export const VALUE_MATCHERS: Record<string, Matcher> = {
  toBe: Object.is,
  toBeCloseTo: taking("a number", "a number", isClose),
  toBeDefined: plain((received) => received !== undefined),
  toBeFalsy: plain((received) => !received),
  toBeGreaterThan: ordered((a, b) => a > b),
  toBeGreaterThanOrEqual: ordered((a, b) => a >= b),
  toBeInstanceOf: taking(
    null,
    "a class",
    (received: unknown, type: new () => unknown) => received instanceof type,
  ),
  toBeLessThan: ordered((a, b) => a < b),
  toBeLessThanOrEqual: ordered((a, b) => a <= b),
  toBeNaN: plain(Number.isNaN),
  toBeNull: plain((received) => received === null),
  toBeTruthy: plain(Boolean),
  toBeUndefined: plain((received) => received === undefined),
  toContain: taking("iterable", null, toContain),
  toContainEqual: taking("iterable", null, (received: Iterable<unknown>, item: unknown) =>
    [...received].some((each) => equals(each, item)),
  ),
  toEqual: (received, expected) => equals(received, expected),
  toHaveLength: taking(PRESENT, "a whole number", toHaveLength),
  toHaveProperty: taking(PRESENT, "a string or an array", toHaveProperty),
  toMatch: taking("a string", "a string or a regular expression", matchesText),
  toMatchObject: taking("an object", "an object", (received, expected) =>
    equals(received, expected, "subset"),
  ),
  toStrictEqual: (received, expected) => equals(received, expected, "strict"),
  toThrow,
  toThrowError: toThrow,
};
