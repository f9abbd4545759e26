/** Equality is Jest's, as in Playwright. */
import {
  arrayBufferEquality,
  equals as jestEquals,
  iterableEquality,
  sparseArrayEquality,
  subsetEquality,
  typeEquality,
} from "@jest/expect-utils";

/**
 * `loose` ignores classes and undefined properties, `strict` ignores nothing, and `subset` also
 * ignores the properties that only the received object has.
 */
const TESTERS = {
  loose: [iterableEquality],
  strict: [iterableEquality, typeEquality, sparseArrayEquality, arrayBufferEquality],
  subset: [iterableEquality, subsetEquality],
};

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function equals(
  received: unknown,
  expected: unknown,
  mode: keyof typeof TESTERS = "loose",
): boolean {
  return jestEquals(received, expected, TESTERS[mode], mode === "strict");
}
