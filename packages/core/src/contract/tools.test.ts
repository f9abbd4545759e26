import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { parseCall } from "./parse-call.ts";
import { advertise, handoffNote, secretsNote } from "./tools.ts";

test.each([true, false])(
  "with allowCode %s, the definitions are small, plain and true",
  (allowCode) => {
    const { tools, instructions } = advertise(allowCode);
    const json = JSON.stringify(tools);
    expect(countTokens(json + handoffNote + secretsNote)).toBeLessThan(980);
    expect(json).not.toMatch(/oneOf|anyOf|\$ref/);
    expect(tools.map(({ inputSchema }) => inputSchema.type)).toEqual([
      "object",
      "object",
      "object",
    ]);
    expect(/\bcode\b/.test(json + instructions)).toBe(allowCode);
    const examples = [...tools[0]!.description.matchAll(/Example: (.*)/g)];
    expect(examples).toHaveLength(allowCode ? 2 : 1);
    for (const [, example] of examples)
      expect(parseCall("run", JSON.parse(example!), { allowCode }, false)).toHaveProperty("call");
  },
);

test("an action's fields are in the order in which a model writes them", () => {
  const { actions } = advertise(true).tools[0]!.inputSchema.properties;
  const fields = Object.keys(actions.items.properties);
  expect([fields[0], ...fields.slice(-2)]).toEqual(["op", "dialog", "promptText"]);
  expect(fields.indexOf("replace")).toBeLessThan(fields.indexOf("value"));
  expect(fields.indexOf("key")).toBeLessThan(fields.indexOf("count"));
});
