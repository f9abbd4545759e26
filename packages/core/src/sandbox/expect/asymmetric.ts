import { need, type Kind } from "./arguments.ts";
import { equals, isObject } from "./equals.ts";
import { print } from "./failure.ts";

type Test = (value: unknown, sample: never, extra: never) => boolean;

export function isClose(value: unknown, sample: number, digits = 2): boolean {
  return (
    typeof value === "number" && (value === sample || Math.abs(value - sample) < 10 ** -digits / 2)
  );
}

const TESTS: Record<string, Test> = {
  any: (value, type: new () => unknown) =>
    type === Object
      ? typeof value === "object"
      : value !== null && value !== undefined && Object(value) instanceof type,
  anything: (value) => value !== null && value !== undefined,
  arrayContaining: (value, sample: unknown[]) =>
    sample.every((item) => Array.isArray(value) && value.some((each) => equals(each, item))),
  arrayOf: (value, sample: unknown) =>
    Array.isArray(value) && value.every((each) => equals(each, sample)),
  closeTo: isClose,
  objectContaining: (value, sample: object) =>
    isObject(value) &&
    Object.entries(sample).every(([key, item]) => key in value && equals(value[key], item)),
  stringContaining: (value, sample: string) => typeof value === "string" && value.includes(sample),
  stringMatching: (value, sample: string | RegExp) =>
    typeof value === "string" && value.search(sample) >= 0,
};

const SAMPLES: Record<string, Kind> = {
  any: "a class",
  arrayContaining: "an array",
  closeTo: "a number",
  objectContaining: "an object",
  stringContaining: "a string",
  stringMatching: "a string or a regular expression",
};

/** `expect.any` and its like. Jest's equality knows what they give by its `asymmetricMatch`. */
export function asymmetricMatchers(not: boolean): Record<string, unknown> {
  const makers = Object.entries(TESTS).map(([name, test]) => [
    name,
    (...args: [never, never]) => {
      if (SAMPLES[name]) need("expected", args[0], SAMPLES[name]);
      return {
        asymmetricMatch: (value: unknown) => test(value, ...args) !== not,
        toJSON: () => `${not ? "not." : ""}${name}(${args.map(print).join(", ")})`,
      };
    },
  ]);
  return Object.fromEntries(makers) as Record<string, unknown>;
}
