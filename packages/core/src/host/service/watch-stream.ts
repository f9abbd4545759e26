import type { Facade } from "../facade-types.ts";
import { encodeLine } from "./ledger.ts";
import { asFacadeError } from "./service.ts";
import { toWireError } from "./wire.ts";

/** A watcher asks anew this often, so that one who has vanished keeps no browser open. */
const WATCH_MS = 30_000;

/** A facade's `watch` as lines. It has an `end` line only if the browser has ended. */
export function watchStream(facade: Facade, frames: boolean): ReadableStream<Uint8Array> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), WATCH_MS).unref();
  async function* lines(): AsyncGenerator<object> {
    try {
      for await (const update of facade.watch({ frames, signal: stop.signal }))
        yield { type: "update", update };
      if (!stop.signal.aborted) yield { type: "end" };
    } catch (error) {
      yield { type: "end", error: toWireError(asFacadeError(error)) };
    } finally {
      clearTimeout(timer);
    }
  }
  const source = lines();
  return new ReadableStream(
    {
      async pull(stream) {
        const { done, value } = await source.next();
        if (done) stream.close();
        else stream.enqueue(Buffer.from(encodeLine(value)));
      },
      cancel: () => stop.abort(),
    },
    // A picture is asked for only when the last has gone.
    { highWaterMark: 0 },
  );
}
