import { expect, test } from "vitest";
import { syntaxProblem } from "./syntax.ts";

test.each([
  "for await (const x of []) {}\nreturn await 1 // done",
  "await using a = null; class B { static #c = 1n; static { B.d ??= /[\\p{L}--a]/v; } }",
  "return [/(?i:a)(?<b>c)|(?<b>d)/, await import('x')]",
  "with ({}) return 010",
  "return '\ud800\0'",
])("accepts %s", (code) => {
  expect(syntaxProblem(code)).toBeUndefined();
});

test.each([
  ["let a;\n\nlet a;", "Identifier 'a' has already been declared (line 3)"],
  ["const count: number = 1", "Missing initializer in const declaration (line 1)"],
  ["\nconst 'hunter' = 1", "Unexpected string (line 2)"],
  ["return 1 +* 2", "Unexpected token '*' (line 1)"],
  ["return 'open", "Unterminated string constant (line 1)"],
  ["return (1", "left open or closed twice"],
  ["} async function other() {", "left open or closed twice"],
  ["[".repeat(200_000), "does not parse"],
  ["1;\nimport fs from 'fs'", "`import` and `require` are not available"],
])("explains refusal %#", (code, words) => {
  expect(syntaxProblem(code)?.message).toContain(words);
});
