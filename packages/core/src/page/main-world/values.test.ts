import { parseEvaluationResultValue, serializeAsCallArgument } from "embedded:playwright-utility";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { jsonText } from "./json-text.ts";
import { decode, encode } from "./values.ts";

const theirs = (value: unknown) =>
  serializeAsCallArgument(value, (each) => ({ fallThrough: each }));
const anything = fc.anything({
  withBigInt: true,
  withDate: true,
  withTypedArray: true,
  withNullPrototype: true,
  withMap: true,
  stringUnit: "binary",
});
const seeded = { seed: 1, numRuns: 300 };

function awkward(): unknown[] {
  const loop: Record<string, unknown> = { toJSON() {} };
  loop["self"] = [loop, loop];
  const wrapped = Object.create({ toJSON: () => ({ shown: loop }) }) as object;
  const unreadable = {
    kept: 1,
    get lost() {
      throw new Error("no");
    },
  };
  return [
    wrapped,
    loop,
    unreadable,
    new URL("http://a/b"),
    /a/gi,
    new TypeError("bad"),
    new Uint8Array([1, 2, 3]).subarray(1),
    new ArrayBuffer(2),
    Symbol(),
    () => {},
    -0,
  ];
}

test("a value is encoded as Playwright encodes it", async () => {
  const value = awkward();
  expect(encode(value)).toEqual(theirs(value));
  await fc.assert(
    fc.property(anything, (each) => {
      expect(encode(each)).toEqual(theirs(each));
    }),
    seeded,
  );
});

test("a value is decoded as Playwright decodes it", async () => {
  const same = (value: unknown): void => {
    expect(decode(theirs(value), [])).toStrictEqual(parseEvaluationResultValue(theirs(value)));
  };
  same(awkward());
  await fc.assert(fc.property(anything, same), seeded);
});

test("an encoded value survives as JSON", async () => {
  const survives = (value: unknown): void => {
    expect(JSON.parse(jsonText(encode(value)))).toEqual(encode(value));
  };
  survives(String.fromCharCode(...Array.from({ length: 128 }, (_, code) => code)));
  await fc.assert(fc.property(anything, survives), seeded);
});
