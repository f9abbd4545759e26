import { parseEvaluationResultValue, serializeAsCallArgument } from "embedded:playwright-utility";
import mainWorldScript from "embedded:script/page/main-world/functions";
import type { Params, Result } from "../../protocol/commands/index.ts";
import type { HandleRef } from "../../protocol/run-messages.ts";
import { send } from "../realm/link.ts";
import { exposeCallbacks, type Callback } from "./exposed.ts";
import { frames } from "./registry.ts";
import { RemoteValue } from "./remote-value.ts";

type Script = Params<"script.evaluate">;

/** A function of the model's, or an expression as text. */
export type PageFunction = unknown;

export interface Subject {
  frame: string;
  /** Comes before the code's own argument. */
  handle?: RemoteValue;
  on?: Script["on"];
}

/** A function of ours that is given as its source. */
export class FunctionSource {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** One of the functions in `page/main-world.ts`. */
export function mainWorld(name: string): FunctionSource {
  return new FunctionSource(`${mainWorldScript}.${name}`);
}

function parses(expression: string): boolean {
  try {
    // oxlint-disable-next-line typescript/no-implied-eval -- It is only compiled.
    return Boolean(new Function(`(${expression})`));
  } catch {
    return false;
  }
}

export function sourceOf(pageFunction: PageFunction): Pick<Script, "source" | "isFunction"> {
  if (pageFunction instanceof FunctionSource)
    return { source: pageFunction.source, isFunction: true };
  if (typeof pageFunction === "string") {
    const source = pageFunction.trim();
    return {
      source: /^(async\s+)?function\b/.test(source) && parses(source) ? `(${source})` : source,
      isFunction: false,
    };
  }
  if (typeof pageFunction !== "function")
    throw new Error(`pageFunction: expected a function or a string, got ${typeof pageFunction}`);
  const text = String(pageFunction);
  // A method's source, `name() {}`, is no expression until it has the keyword.
  const source = parses(text) ? text : text.replace(/^(async\s+)?/, "$1function ");
  if (!parses(source)) throw new Error("Passed function is not well-serializable!");
  return { source: `(${source})`, isFunction: true };
}

export interface EvaluateOptions {
  signal?: AbortSignal;
  exposeFunctions?: unknown;
}

function pathTo(item: unknown, holder: unknown, seen = new Set<unknown>()): string | undefined {
  if (holder === item) return "";
  if (typeof holder !== "object" || holder === null || seen.has(holder)) return undefined;
  seen.add(holder);
  for (const [key, value] of Object.entries(holder)) {
    const rest = pathTo(item, value, seen);
    if (rest !== undefined) return (Array.isArray(holder) ? `[${key}]` : `.${key}`) + rest;
  }
  return undefined;
}

/** With `functions`, each function in the value is put there under a new name. Without, it is refused. */
export function encode(
  value: unknown,
  handles: number[] = [],
  functions?: Map<string, Callback>,
): unknown {
  return serializeAsCallArgument(value, (item) => {
    if (item instanceof RemoteValue) return { h: handles.push(item._id) - 1 };
    if (typeof item === "object" && item !== null && "_selector" in item && "_frame" in item)
      throw new Error(
        "Attempting to serialize unexpected value: a locator. Use locator.evaluate(), or pass await locator.elementHandle().",
      );
    if (typeof item !== "function") return { fallThrough: item };
    if (!functions) {
      const path = pathTo(item, value)?.replace(/^\./, "");
      const position = path ? ` at position "${path}"` : "";
      throw new Error(`Attempting to serialize unexpected value${position}: ${String(item)}`);
    }
    const name = `_${crypto.randomUUID()}`;
    functions.set(name, item as Callback);
    return { h: name };
  });
}

export function decode(value: unknown): unknown {
  return parseEvaluationResultValue(value);
}

export function scriptOf(
  { frame, handle, on }: Subject,
  pageFunction: PageFunction,
  arg: unknown,
  functions?: Map<string, Callback>,
): Script {
  const handles: number[] = [];
  const args = (handle ? [handle, arg] : [arg]).map((value) => encode(value, handles, functions));
  return { frame, on, args, handles, ...sourceOf(pageFunction) };
}

type Call = [
  api: string,
  subject: Subject,
  pageFunction: PageFunction,
  arg?: unknown,
  options?: EvaluateOptions,
];

async function sendScript<M extends "script.evaluate" | "script.evaluateHandle">(
  method: M,
  ...[api, subject, pageFunction, arg, options]: Call
): Promise<Result<M>> {
  const functions = options?.exposeFunctions ? new Map<string, Callback>() : undefined;
  const script = scriptOf(subject, pageFunction, arg, functions);
  const page = frames.get(subject.frame)?._page;
  const owner = { name: "page", page: page?._id, context: page?._context._id } as const;
  if (functions) await exposeCallbacks(api, owner, functions);
  return send(api, method, script as Params<M>, { signal: options?.signal });
}

export async function evaluate<Value>(...call: Call): Promise<Value> {
  return decode(await sendScript("script.evaluate", ...call)) as Value;
}

export function evaluateHandle(...call: Call): Promise<HandleRef> {
  return sendScript("script.evaluateHandle", ...call);
}
