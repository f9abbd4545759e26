/**
 * Runs in the page's own world. The worker holds it as a remote object, so it needs no global. Like
 * `values.ts`, it uses no built-in that the page could have replaced.
 */
import { HANDOVER_FAILED, type Evaluation } from "../../protocol/page-api.ts";
import { take } from "../handover.ts";
import { decode, encode } from "./values.ts";

function finish(value: unknown, result: Evaluation["result"]): unknown {
  if (result !== "value") return result === "truthy" && !value ? undefined : value;
  try {
    return encode(value);
  } catch {
    // As in Playwright, a value that cannot be read arrives as `undefined`.
    return undefined;
  }
}

/** `given` is the evaluation, and then its handles. */
export function evaluate(given: ArrayLike<unknown>): unknown {
  const { source, isFunction, args, result, take: offered } = given[0] as Evaluation;
  const handles: unknown[] = [];
  for (let at = 1; at < given.length; at++) handles[at - 1] = given[at];
  const values: unknown[] = [];
  if (offered) {
    const elements = take(offered.token, offered.count);
    if (!elements) throw `${HANDOVER_FAILED} ${offered.token}`;
    values[0] = offered.all ? elements : elements[0];
  }
  for (let at = 0; at < args.length; at++) values[values.length] = decode(args[at], handles);
  // The debugger lifts the content security policy for the synchronous part of its call.
  // oxlint-disable-next-line no-eval
  let value: unknown = globalThis.eval(source);
  if (isFunction) {
    const made = value as (...values: unknown[]) => unknown;
    value = values.length > 1 ? made(values[0], values[1]) : made(values[0]);
  }
  const thenable = typeof (value as PromiseLike<unknown> | null)?.then === "function";
  return thenable ? (async () => finish(await value, result))() : finish(value, result);
}
