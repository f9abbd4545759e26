/** An entry of its own: the YAML parser is large, so a run compiles it only when it needs it. */
import { parseAriaSnapshot } from "embedded:playwright-injected";
import { LineCounter, Scalar, YAMLMap, YAMLSeq, parseDocument } from "yaml";

/** Turns the text of an ARIA snapshot into the template that Playwright's injected script matches. */
export function parseTemplate(text: string): Record<string, unknown> {
  const yaml = { LineCounter, Scalar, YAMLMap, YAMLSeq, parseDocument };
  const { fragment, errors } = parseAriaSnapshot(yaml, text);
  if (errors[0]) throw new Error(errors[0].message);
  return fragment;
}
