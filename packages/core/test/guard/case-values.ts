import { expect } from "vitest";
import { fill, messages } from "../../src/contract/messages.ts";

function mapValues(object: object, change: (value: any) => unknown) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

/** Replaces the `$` forms that stand for a value, and the `marks` in strings. */
export function expand(value: any, marks: Record<string, string | number>): any {
  const inner = (item: unknown) => expand(item, marks);
  if (typeof value === "string") return fill(value, marks);
  if (Array.isArray(value)) return value.map(inner);
  if (typeof value !== "object" || value === null) return value;
  if (value.$host) return inner(value.$host.typescript);
  if (value.$nan) return Number.NaN;
  if (value.$repeat) return value.$repeat[0].repeat(value.$repeat[1]);
  if (value.$message) {
    return fill(messages[value.$message[0] as keyof typeof messages], inner(value.$message[1]));
  }
  if (value.$times) {
    const [item, length] = value.$times;
    return Array.from({ length }, (_, n) => expand(item, { ...marks, n }));
  }
  if (value.$base64) {
    return Buffer.concat([Buffer.from(value.$base64[0], "hex")], value.$base64[1]).toString(
      "base64",
    );
  }
  return mapValues(value, inner);
}

export function match(actual: any, expected: any, at: string) {
  if (expected === null) {
    expect(actual ?? null, at).toBeNull();
  } else if (typeof expected === "string" && expected.length > 10_000) {
    // A diff of megabytes would take minutes.
    expect(actual === expected, at).toBe(true);
  } else if (typeof expected !== "object") {
    expect(actual, at).toBe(expected);
  } else if (expected.$has || expected.$lacks) {
    for (const text of expected.$has ?? []) expect(actual, at).toContain(text);
    for (const text of expected.$lacks ?? []) expect(actual, at).not.toContain(text);
  } else {
    expect(actual, at).toBeInstanceOf(Object);
    if (Array.isArray(expected)) expect(actual, at).toHaveLength(expected.length);
    for (const key of Object.keys(expected)) match(actual[key], expected[key], `${at}.${key}`);
  }
}
