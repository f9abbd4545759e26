/**
 * The bundle's `install` callback. The SDK sends a callback twice and escapes it three times, so
 * the callback is only this loader, and the scripts are its compressed input.
 */
import { fromBase64 } from "../protocol/bytes.ts";
import type { Install } from "../protocol/wire.ts";
import type { install } from "./index.ts";

/** The function that each of the SDK's messages calls, from a `Runtime.evaluate`. */
const RECEIVER = "__stagehandReceiveFromHost";

const globals = globalThis as unknown as Record<string, unknown>;

function unpack(base64: string): Promise<string> {
  const bytes = fromBase64(base64);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  return new Response(stream).text();
}

/**
 * An extension may not use `eval`, except while a `Runtime.evaluate` is on the stack. That is over
 * by the time a batch's callback runs, so the worker's script starts with the host's next message,
 * which is the request that it was installed for.
 */
export async function load(slot: string, packed: Install): Promise<true> {
  if (globals[slot]) return true;
  const [worker, page, sandbox] = await Promise.all([
    unpack(packed.worker),
    unpack(packed.page),
    unpack(packed.sandbox),
  ]);
  const receive = globals[RECEIVER];
  if (typeof receive !== "function") {
    const { version } = (globals["chrome"] as Extension).runtime.getManifest();
    throw new Error(`Stagehand's extension ${version} has no ${RECEIVER}, which the facade needs.`);
  }

  const startFirst = (...message: unknown[]): unknown => {
    if (globals[RECEIVER] === startFirst) globals[RECEIVER] = receive;
    try {
      // oxlint-disable-next-line no-eval
      globals[slot] ??= ((0, eval)(worker) as { install: typeof install }).install({
        runtime: packed.runtime,
        worker,
        page,
        sandbox,
      });
    } catch (error) {
      // Stagehand must still get its message, and the host must learn why ours cannot be handled.
      globals[slot] = () => Promise.reject(error);
    }
    return receive(...message);
  };
  globals[RECEIVER] = startFirst;
  return true;
}

interface Extension {
  runtime: { getManifest(): { version: string } };
}
