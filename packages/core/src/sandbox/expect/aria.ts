import templateScript from "embedded:script/sandbox/expect/aria-template";
import type { Options } from "../api/options.ts";
import type * as Template from "./aria-template.ts";
import { cut } from "./failure.ts";
import type { Question } from "./locator-matchers.ts";

let parser: typeof Template | undefined;

/** A template is usually indented as far as the code around it. */
function dedent(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim());
  const margin = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(margin)).join("\n");
}

export function askAria(template: unknown, options?: Options): Question {
  if (typeof template !== "string" || !template.trim())
    throw new Error(
      "toMatchAriaSnapshot needs the snapshot as a string. There are no stored files to compare with.",
    );
  // oxlint-disable-next-line no-eval -- It is our own script.
  parser ??= globalThis.eval(templateScript) as typeof Template;
  const expected = dedent(template);
  return {
    expectation: { expression: "to.match.aria", expectedValue: parser.parseTemplate(expected) },
    expected: `\n${expected}`,
    options,
    known: [],
    show: (received) => `\n${cut((received as { raw: string }).raw)}`,
  };
}
