import type { FileReaderApi, ReaderStep } from "../../../protocol/documents.ts";
import { fromBase64 } from "../../../protocol/bytes.ts";
import type { CallContext } from "../../browser/call-context.ts";
import { evaluateIn, openHiddenPage } from "../../features/hidden-pages/hidden-page.ts";
import { ignore, TargetGoneError, TimeoutError } from "../../kernel/errors.ts";
import { piecesOf } from "../../kernel/pieces.ts";
import type { Progress } from "../../kernel/progress.ts";

/** The reader's own script, which asks for the rest. */
const ENTRY = "index.js";

/** `problem` completes "the file ...". With `mayPass`, another try might succeed. */
export type Reading<Value> = { value: Value } | { problem: string; mayPass?: true };

interface Task<Method extends "read" | "draw"> {
  method: Method;
  request: Parameters<FileReaderApi[Method]>[0];
  base64: string;
  ms: number;
}

type ValueOf<Method extends "read" | "draw"> = Extract<
  Awaited<ReturnType<FileReaderApi[Method]>>,
  { value: unknown }
>["value"];

/** The readers are larger than all else together, so the host sends each when a file first needs it. */
const received = new Map<string, string>();

async function pieceOf(progress: Progress, call: CallContext, name: string): Promise<string> {
  const packed =
    received.get(name) ?? (await progress.race(call.host.ask({ for: "pdfReader", name })));
  if (packed) received.set(name, packed);
  return packed;
}

async function perform<Method extends "read" | "draw">(
  progress: Progress,
  call: CallContext,
  { method, request, base64 }: Task<Method>,
): Promise<Reading<ValueOf<Method>>> {
  const opening = openHiddenPage(call.browser, "about:blank");
  try {
    const [{ session }, entry] = await Promise.all([
      progress.race(opening),
      pieceOf(progress, call, ENTRY),
    ]);
    const evaluate = (expression: string): Promise<string> =>
      progress.race(evaluateIn(session, expression));
    const add = async (data: string): Promise<void> => {
      for (const part of piecesOf(data)) await evaluate(`reader.add(${JSON.stringify(part)})`);
    };
    // The protocol carries one long string many times faster than a tree of short ones.
    const stepOf = async (expression: string): Promise<ReaderStep<ValueOf<Method>>> =>
      JSON.parse(await evaluate(`reader.${expression}.then(JSON.stringify)`)) as ReaderStep<
        ValueOf<Method>
      >;

    const script = new Blob([fromBase64(entry)])
      .stream()
      .pipeThrough(new DecompressionStream("deflate-raw"));
    await evaluate(`void(globalThis.reader=${await new Response(script).text()}.reader)`);
    await add(base64);
    let step = await stepOf(`${method}(${JSON.stringify(request)})`);
    while ("needs" in step) {
      await add(await pieceOf(progress, call, step.needs));
      step = await stepOf("supply()");
    }
    return step;
  } finally {
    opening.then((page) => page.close(), ignore);
  }
}

/**
 * Each reading has a hidden page of its own. Closing it frees the file's memory, and stops a file
 * that would keep the reader busy for good.
 */
export function runReader<Method extends "read" | "draw">(
  progress: Progress,
  call: CallContext,
  task: Task<Method>,
): Promise<Reading<ValueOf<Method>>> {
  return progress
    .within(task.ms, (step) => perform(step, call, task))
    .catch((error: unknown) => {
      progress.check();
      if (!(error instanceof TimeoutError || error instanceof TargetGoneError)) throw error;
      return { problem: "takes too much time or memory to read", mayPass: true };
    });
}
