/** What `expect.any(Number)` and its like give. */
export class Asymmetric {
  readonly #description: string;
  readonly asymmetricMatch: (value: unknown) => boolean;

  constructor(description: string, match: (value: unknown) => boolean) {
    this.#description = description;
    this.asymmetricMatch = match;
  }

  toJSON(): string {
    return this.#description;
  }
}

/**
 * `loose` ignores classes and undefined properties, `strict` ignores nothing, and `subset` also
 * ignores the properties that only the received object has.
 */
export type Equality = "loose" | "strict" | "subset";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

const kindOf = (value: unknown): string => Object.prototype.toString.call(value);

/** For the objects that hold their value in no property. */
function plain(value: object): unknown {
  if (value instanceof Date) return value.getTime();
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof ArrayBuffer) return new Uint8Array(value).join();
  return value instanceof RegExp || value instanceof URL ? String(value) : undefined;
}

export function equals(
  received: unknown,
  expected: unknown,
  mode: Equality = "loose",
  parents: [unknown, unknown][] = [],
): boolean {
  if (expected instanceof Asymmetric) return expected.asymmetricMatch(received);
  if (Object.is(received, expected)) return true;
  if (!isObject(received) || !isObject(expected)) return false;
  if (parents.some(([a, b]) => a === received && b === expected)) return true;
  const same = (a: unknown, b: unknown): boolean =>
    equals(a, b, mode, [...parents, [received, expected]]);

  if (mode === "subset" && kindOf(expected) === kindOf({}))
    return Object.keys(expected).every(
      (key) => key in received && same(received[key], expected[key]),
    );
  if (kindOf(received) !== kindOf(expected)) return false;
  if (mode === "strict" && received.constructor !== expected.constructor) return false;
  if (plain(expected) !== undefined) return Object.is(plain(received), plain(expected));
  if (expected instanceof Map || expected instanceof Set) {
    const left = [...(received as unknown as Iterable<unknown>)];
    const take = (item: unknown): boolean => {
      const index = left.findIndex((each) => same(each, item));
      return index >= 0 && left.splice(index, 1).length > 0;
    };
    return [...expected].every(take) && left.length === 0;
  }
  if (mode !== "loose" && Array.isArray(expected) && received["length"] !== expected.length)
    return false;
  return [...new Set([...Object.keys(received), ...Object.keys(expected)])].every(
    (key) =>
      (mode !== "strict" || Object.hasOwn(received, key) === Object.hasOwn(expected, key)) &&
      same(received[key], expected[key]),
  );
}
