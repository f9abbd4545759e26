import { isClose } from "./asymmetric.ts";
import { equals, isObject } from "./equals.ts";

type Matcher = (received: never, ...args: never[]) => boolean;

function need(holds: boolean, what: string): true {
  if (!holds) throw new Error(`Matcher error: the received value must ${what}.`);
  return true;
}

function ordered(compare: (received: number, expected: number) => boolean): Matcher {
  return (received: number, expected: number) =>
    need(/^(number|bigint)$/.test(typeof received), `be a number, not ${typeof received}`) &&
    compare(received, expected);
}

function items(received: Iterable<unknown>): unknown[] {
  need(typeof received?.[Symbol.iterator] === "function", "be a string, an array or a set");
  return [...received];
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

function toThrow(task: () => unknown, expected?: unknown): boolean {
  need(typeof task === "function", "be a function");
  try {
    task();
    return false;
  } catch (error) {
    return isExpectedError(error, expected);
  }
}

function toHaveProperty(received: unknown, path: string | string[], ...value: unknown[]): boolean {
  let found = received;
  for (const key of Array.isArray(path) ? path : (path.match(/[^.[\]]+/g) ?? [path])) {
    if (found === null || found === undefined || !(key in Object(found))) return false;
    found = (found as Record<string, unknown>)[key];
  }
  return value.length === 0 || equals(found, value[0]);
}

export const VALUE_MATCHERS: Record<string, Matcher> = {
  toBe: Object.is,
  toBeCloseTo: (received: unknown, expected: number, digits?: number) =>
    need(typeof received === "number", "be a number") && isClose(received, expected, digits),
  toBeDefined: (received) => received !== undefined,
  toBeFalsy: (received) => !received,
  toBeGreaterThan: ordered((a, b) => a > b),
  toBeGreaterThanOrEqual: ordered((a, b) => a >= b),
  toBeInstanceOf: (received: unknown, type: new () => unknown) => received instanceof type,
  toBeLessThan: ordered((a, b) => a < b),
  toBeLessThanOrEqual: ordered((a, b) => a <= b),
  toBeNaN: Number.isNaN,
  toBeNull: (received) => received === null,
  toBeTruthy: Boolean,
  toBeUndefined: (received) => received === undefined,
  toContain: (received: Iterable<unknown>, item: string) =>
    (typeof received === "string" ? received : items(received)).includes(item),
  toContainEqual: (received: Iterable<unknown>, item: unknown) =>
    items(received).some((each) => equals(each, item)),
  toEqual: (received, expected) => equals(received, expected),
  toHaveLength: (received: unknown[], length: number) =>
    need(typeof received?.length === "number", "have a length") && received.length === length,
  toHaveProperty,
  toMatch: (received: string, expected: string | RegExp) =>
    need(typeof received === "string", "be a string") && matchesText(received, expected),
  toMatchObject: (received, expected) =>
    need(isObject(received), "be an object") && equals(received, expected, "subset"),
  toStrictEqual: (received, expected) => equals(received, expected, "strict"),
  toThrow,
  toThrowError: toThrow,
};
