/** Checks a WebMCP tool's input. It runs in the page, where a pattern that never ends can be stopped. */
import { Validator, type Schema } from "@cfworker/json-schema";

/** What is wrong with `input`, the innermost problems only. */
export function problems(schema: Schema, input: unknown): string[] {
  const { errors } = new Validator(schema, "2020-12", false).validate(input);
  return errors
    .filter(({ keywordLocation }) =>
      errors.every((other) => !other.keywordLocation.startsWith(`${keywordLocation}/`)),
    )
    .map(({ instanceLocation, keyword, error }) => {
      const path = `input${decodeURI(instanceLocation.slice(1)).replaceAll("/", ".")}`;
      return `${path}: ${keyword === "false" ? "The tool does not take this." : error}`;
    });
}
