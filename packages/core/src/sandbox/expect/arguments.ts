import { print } from "./failure.ts";

const isNumber = (value: unknown): boolean => typeof value === "number";
const isString = (value: unknown): boolean => typeof value === "string";

/** Each as it completes "must be". */
const KINDS = {
  "a class": (value) => typeof value === "function",
  "a function": (value) => typeof value === "function",
  "a number": isNumber,
  "a number or a bigint": (value) => isNumber(value) || typeof value === "bigint",
  "a promise": (value) => typeof (value as PromiseLike<unknown> | null)?.then === "function",
  "a string": isString,
  "a string or a regular expression": (value) => isString(value) || value instanceof RegExp,
  "a string or an array": (value) => isString(value) || Array.isArray(value),
  "a whole number": (value) => Number.isSafeInteger(value) && (value as number) >= 0,
  "an array": Array.isArray,
  "an object": (value) => typeof value === "object" && value !== null,
  iterable: (value) => Symbol.iterator in Object(value),
  "left out": (value) => value === undefined,
  "neither null nor undefined": (value) => value !== null && value !== undefined,
} satisfies Record<string, (value: unknown) => boolean>;

export type Kind = keyof typeof KINDS;

/** A matcher that is misused throws, because with `.not` a failed comparison would pass. */
export function need(role: "received" | "expected", value: unknown, kind: Kind): true {
  if (KINDS[kind](value)) return true;
  throw new Error(`Matcher error: the ${role} value must be ${kind}, but is ${print(value)}.`);
}
