import { parseEvaluationResultValue, serializeAsCallArgument } from "embedded:playwright-utility";
import type { Params } from "../../protocol/commands/index.ts";
import { send, type Limits } from "../realm/link.ts";
import { JSHandle, toHandle } from "./js-handle.ts";

type Script = Params<"script.evaluate">;

/** A function of the model's, or an expression as text. */
export type PageFunction = unknown;

export interface Subject {
  frame: string;
  /** Comes before the code's own argument. */
  handle?: JSHandle;
  on?: Script["on"];
}

/** A function of ours that is given as its source. */
export class FunctionSource {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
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

export function encode(value: unknown, handles: number[] = []): unknown {
  return serializeAsCallArgument(value, (item) => {
    if (item instanceof JSHandle) return { h: handles.push(item._id) - 1 };
    if (typeof item === "function")
      throw new Error(
        "Attempting to serialize unexpected value: a function cannot be an argument.",
      );
    return { fallThrough: item };
  });
}

export function decode(value: unknown): unknown {
  return parseEvaluationResultValue(value);
}

export function scriptOf(
  { frame, handle, on }: Subject,
  pageFunction: PageFunction,
  arg: unknown,
): Script {
  const handles: number[] = [];
  const args = (handle ? [handle, arg] : [arg]).map((value) => encode(value, handles));
  return { frame, on, args, handles, ...sourceOf(pageFunction) };
}

export async function evaluate(
  api: string,
  subject: Subject,
  pageFunction: PageFunction,
  arg?: unknown,
  limits?: Limits,
): Promise<unknown> {
  return decode(await send(api, "script.evaluate", scriptOf(subject, pageFunction, arg), limits));
}

export async function evaluateHandle(
  api: string,
  subject: Subject,
  pageFunction: PageFunction,
  arg?: unknown,
  limits?: Limits,
): Promise<JSHandle> {
  return toHandle(
    await send(api, "script.evaluateHandle", scriptOf(subject, pageFunction, arg), limits),
  );
}
