import { limits } from "../../../contract/limits.ts";
import { fromBase64, joinBytes, toBase64 } from "../../../protocol/bytes.ts";
import { headerValue, type Header } from "../../../protocol/network.ts";
import { TimeoutError, ignore } from "../../kernel/errors.ts";
import { Progress } from "../../kernel/progress.ts";
import type { Paused } from "../network/interception.ts";
import { isAttachment } from "./classify.ts";
import { CANCELED, TOO_LARGE, type Content, type Transfer } from "./download.ts";

/** A read is answered only when it is full, so this is also the least that counts as progress. */
const READ_BYTES = 128 * 1024;

const INTERRUPTED = { failure: "it was interrupted before its end" };

/** The body's size, if the headers tell it. */
export function declaredBytes(headers: Header[]): number | undefined {
  const length = headerValue(headers, "content-length");
  const encoded = (headerValue(headers, "content-encoding") ?? "identity") !== "identity";
  return length && !encoded && /^\d+$/.test(length) ? Number(length) : undefined;
}

async function readStream(progress: Progress, { tab, session, event }: Paused): Promise<Content> {
  const declared = declaredBytes(event.responseHeaders ?? []);
  if ((declared ?? 0) > limits.fileBytes) return TOO_LARGE;
  const { requestId } = event;
  const { stream } = await session.send("Fetch.takeResponseBodyAsStream", { requestId });
  try {
    const pieces: Uint8Array[] = [];
    for (let size = 0; size <= limits.fileBytes;) {
      const { data, base64Encoded, eof } = await progress.within(
        tab.browser.settings.timeouts.navigationMs,
        () => session.send("IO.read", { handle: stream, size: READ_BYTES }),
      );
      const piece = base64Encoded ? fromBase64(data) : new TextEncoder().encode(data);
      pieces.push(piece);
      size += piece.length;
      if (eof && size <= limits.fileBytes)
        return size < (declared ?? 0) ? INTERRUPTED : { base64: toBase64(joinBytes(pieces)) };
    }
    return TOO_LARGE;
  } finally {
    session.post("IO.close", { handle: stream });
  }
}

/**
 * Takes the body of a response that the browser would save. Answering the request would cut the
 * stream, so the browser gets the response only at the end, and then names the download.
 */
export function takeBody(paused: Paused): Transfer {
  const { session, event } = paused;
  const progress = new Progress(0, () => new Error("There is no deadline."));
  const transfer = async (): Promise<Content> => {
    const content = await readStream(progress, paused).catch((error: unknown) => {
      if (error instanceof TimeoutError) return { failure: "the server stopped sending it" };
      return progress.stopped ? CANCELED : INTERRUPTED;
    });
    // A browser with a viewer for the type shows it after all, and needs the bytes.
    const body =
      isAttachment(event.responseHeaders ?? []) || "failure" in content ? "" : content.base64;
    const { requestId, responseStatusCode: responseCode = 200, responseHeaders } = event;
    const answer = { requestId, responseCode, responseHeaders, body };
    // A stream that was cut by a navigation ends like any other. Only this answer's failure tells.
    return session.send("Fetch.fulfillRequest", { ...answer, responsePhrase: "OK" }).then(
      () => content,
      () => ("failure" in content ? content : INTERRUPTED),
    );
  };
  return { content: transfer(), cancel: () => progress.end() };
}

/** Copies the body of a response that the browser may show or save, and leaves the response as it is. */
export function copyBody({ session, event: { requestId } }: Paused): Transfer {
  const content = session
    .send("Fetch.getResponseBody", { requestId })
    .then(({ body, base64Encoded }) => ({
      base64: base64Encoded ? body : toBase64(new TextEncoder().encode(body)),
    }))
    .catch(() => INTERRUPTED);
  content.then(() => session.post("Fetch.continueRequest", { requestId }), ignore);
  return { content };
}
