import { parseEvaluationResultValue } from "embedded:playwright-utility";
import mainWorldScript from "embedded:script/page/main-world/functions";
import type { Params } from "../../protocol/commands/index.ts";
import { readingScripts } from "../../protocol/reading-scripts.ts";
import type { Intent } from "../person/steps.ts";
import type { Run } from "./run.ts";

/** An evaluation as a person is shown it. Our own scripts that only read are no step. */
export function scriptStep(params: Params<"script.evaluate">, run: Run): Intent | undefined {
  const { source, args, handles, on } = params;
  if (Object.values(readingScripts).includes(source)) return undefined;
  // Our own helpers, such as `dispatchEvent`, are shown by name and not as their bundle.
  const helper = source.startsWith(mainWorldScript) && source.slice(mainWorldScript.length);
  // The sandbox puts a function in brackets.
  const written = params.isFunction ? source.replace(/^\((.*)\)$/s, "$1") : source;
  const marks = handles.map(() => "<handle>");
  const given = args.map((arg) => parseEvaluationResultValue(arg, marks));
  const shown = given.filter((arg) => arg !== undefined);
  const tab = run.frameTabs.get(params.frame) ?? run.browser.tabs.get(params.frame);
  return {
    kind: "script",
    code: helper && /^\.\w+$/.test(helper) ? helper.slice(1) : written,
    value: shown.length > 0 ? shown.map(print).join(", ") : undefined,
    frame: tab?.frames.get(params.frame),
    subject: on?.mode === "wait" ? { target: run.target(on.target), states: [] } : undefined,
    waitMs: on?.timeout,
  };
}

/** Whatever the code passed must be seen, and JSON alone would drop or refuse some of it. */
function print(value: unknown): string {
  const seen = new Set<unknown>();
  return JSON.stringify(value, (_key, item: unknown) => {
    if (typeof item === "bigint" || item instanceof RegExp || item instanceof Error)
      return String(item);
    if (typeof item !== "object" || item === null) return item;
    if (seen.has(item)) return "<as above>";
    seen.add(item);
    return item;
  });
}
