import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createReplacer } from "./redaction.ts";

const encoders = [
  (text: string) => text,
  encodeURIComponent,
  encodeURI,
  (text: string) => encodeURIComponent(text).replaceAll(/%../g, (hex) => hex.toLowerCase()),
  (text: string) => encodeURIComponent(encodeURIComponent(text)),
  (text: string) => new URLSearchParams({ "": text }).toString().slice(1),
  (text: string) => JSON.stringify(text).slice(1, -1),
  (text: string) => JSON.stringify(JSON.stringify(text)).slice(3, -3),
  (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;"),
];

test("a value is replaced whole in each of its encodings", async () => {
  const middle = fc.oneof(fc.string({ unit: "binary-ascii" }), fc.string({ unit: "grapheme" }));
  await fc.assert(
    fc.property(middle, fc.constantFrom(...encoders), (text, encode) => {
      const value = `a${text}z`;
      expect(createReplacer([[value, "%KEY%"]])(`( ${encode(value)} )`)).toBe("( %KEY% )");
    }),
    { seed: 8, numRuns: 500 },
  );
});

test("the longer of two values wins, and a second pass changes nothing", () => {
  const redact = createReplacer([
    ["PIN", "%PIN%"],
    ["PIN-code", "%CODE%"],
  ]);
  expect(redact(redact("PIN-code PIN"))).toBe("%CODE% %PIN%");
});

test("text that is to be kept is not searched", () => {
  expect(createReplacer([["7", "%N%"]], /\[\d+-\d+\]/)("[0-7] is 7")).toBe("[0-7] is %N%");
});

test("a value is replaced in any case, and two that differ only in case keep their marks", () => {
  const value = "straße-élis 7";
  const redact = createReplacer([[value, "%KEY%"]]);
  const upper = value.toUpperCase();
  for (const shown of [upper, "Straße-Élis 7", encodeURI(upper), value.toLocaleUpperCase("tr")])
    expect(redact(shown), shown).toBe("%KEY%");
  const twins = createReplacer([
    ["plum", "%A%"],
    ["Plum", "%B%"],
  ]);
  expect(twins("plum Plum")).toBe("%A% %B%");
});
