/** Runs in the page's own world. It is sent with each evaluation, and leaves no global behind. */
import { parseEvaluationResultValue, serializeAsCallArgument } from "embedded:playwright-utility";
import { HANDOVER_FAILED, type Evaluation } from "../protocol/page-api.ts";
import { take } from "./handover.ts";

function finish(value: unknown, result: Evaluation["result"]): unknown {
  if (result !== "value") return result === "truthy" && !value ? undefined : value;
  try {
    return serializeAsCallArgument(value, (each) => ({ fallThrough: each }));
  } catch {
    // As in Playwright, a value that cannot be read arrives as `undefined`.
    return undefined;
  }
}

export function evaluate(
  { source, isFunction, args, functions, result, take: offered }: Evaluation,
  ...handles: unknown[]
): unknown {
  for (const name of functions ?? []) Reflect.set(handles, name, Reflect.get(globalThis, name));
  const values = args.map((arg) => parseEvaluationResultValue(arg, handles));
  if (offered) {
    const elements = take(offered.token, offered.count);
    if (!elements) throw `${HANDOVER_FAILED} ${offered.token}`;
    values.unshift(offered.all ? elements : elements[0]);
  }
  // The debugger lifts the content security policy for the synchronous part of its call.
  // oxlint-disable-next-line no-eval
  const made: unknown = globalThis.eval(source);
  const value: unknown = isFunction ? (made as (...values: unknown[]) => unknown)(...values) : made;
  const thenable = typeof (value as PromiseLike<unknown> | null)?.then === "function";
  return thenable ? (async () => finish(await value, result))() : finish(value, result);
}
