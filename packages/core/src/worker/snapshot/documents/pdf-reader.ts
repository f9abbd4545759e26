import { fromBase64, toBase64 } from "../../../protocol/bytes.ts";
import type { PdfPart, PdfProblem, PdfReader, PdfStep } from "../../../protocol/pdf.ts";
import type { CallContext } from "../../browser/call-context.ts";
import { evaluateIn, openHiddenPage } from "../../features/hidden-pages/hidden-page.ts";
import { ignore } from "../../kernel/errors.ts";
import { piecesOf } from "../../kernel/pieces.ts";
import type { Progress } from "../../kernel/progress.ts";

const SCRIPT = "reader.js";

/** The reader is as large as all else together, so the host sends it when a PDF first needs it. */
const received = new Map<string, string>();

async function pieceOf(progress: Progress, call: CallContext, name: string): Promise<Response> {
  const packed =
    received.get(name) ?? (await progress.race(call.host.ask({ for: "pdfReader", name })));
  if (!packed) return new Response();
  received.set(name, packed);
  const stream = new Blob([fromBase64(packed)]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("deflate-raw")));
}

/**
 * Each reading has a hidden page of its own. Closing it frees the file's memory, and stops a file
 * that would keep the reader busy for good.
 */
export async function readPdf(
  progress: Progress,
  call: CallContext,
  base64: string,
  range: Parameters<PdfReader["read"]>[0],
): Promise<PdfPart | PdfProblem> {
  const opening = openHiddenPage(call.browser, "about:blank");
  try {
    const [{ session }, script] = await Promise.all([
      progress.race(opening),
      pieceOf(progress, call, SCRIPT).then((piece) => piece.text()),
    ]);
    const evaluate = <Value>(expression: string): Promise<Value> =>
      progress.race(evaluateIn<Value>(session, expression));
    const invoke = (method: keyof PdfReader, argument: unknown): Promise<PdfStep> =>
      evaluate(`reader.${method}(${JSON.stringify(argument)})`);

    await evaluate("void(globalThis.parts=[])");
    for (const part of piecesOf(script)) await evaluate(`parts.push(${JSON.stringify(part)})`);
    await evaluate(`void(globalThis.reader=(0,eval)(parts.join("")).reader)`);
    for (const part of piecesOf(base64)) await invoke("add", part);

    let step = await invoke("read", range);
    while ("needs" in step) {
      const piece = await pieceOf(progress, call, step.needs);
      step = await invoke("supply", toBase64(new Uint8Array(await piece.arrayBuffer())));
    }
    return "problem" in step ? step.problem : step;
  } finally {
    opening.then((page) => page.close(), ignore);
  }
}
