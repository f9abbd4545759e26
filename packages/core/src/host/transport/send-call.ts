import { limits } from "../../contract/limits.ts";
import { fill, messages } from "../../contract/messages.ts";
import type { HostRequest, Outcome, Request, ToolRequest } from "../../protocol/wire.ts";
import { codeOf, messageOf, StagehandFacadeTimeoutError } from "../errors.ts";
import { ignore, onAbort, untilAborted } from "../waits.ts";
import { BatchError, CONTROL_MS, type Sending, type WorkerClient } from "./worker-client.ts";

export interface SendOptions {
  worker: WorkerClient;
  /** Cancels the call. Its reason is thrown, unless the worker answers in time. */
  stop: AbortSignal;
  /** Ends the wait at once. */
  lost: AbortSignal;
  answer: (ask: HostRequest) => Promise<string>;
}

/** Sends a request, and answers what the worker asks until it gives the outcome. */
export async function converse(
  worker: WorkerClient,
  request: Request & { callId: string },
  sending: Sending,
  answer: SendOptions["answer"],
): Promise<Outcome> {
  let reply = await worker.request(request, sending);
  while (reply.kind === "ask") {
    sending.abandon?.throwIfAborted();
    const result: Partial<Extract<Request, { op: "answer" }>> = await answer(reply.ask).then(
      (value) => ({ value }),
      (error: unknown) => ({ error: { code: codeOf(error), message: messageOf(error) } }),
    );
    // A cancelled call is answered too: its outcome is the answer's reply.
    reply = await worker.request(
      { ...result, op: "answer", callId: request.callId },
      { ...sending, stop: sending.abandon },
    );
  }
  return reply;
}

/** Sends one tool call and waits for its outcome, for a bounded time. */
export async function sendCall(
  request: ToolRequest,
  { worker, stop, lost, answer }: SendOptions,
): Promise<Outcome> {
  const { tool, callId, settings } = request;
  const ms = tool === "run" ? settings.timeouts.runMs : settings.timeouts.captureMs;
  const code = tool === "run" ? "run_timeout" : "capture_timeout";
  const late = (): Error =>
    new StagehandFacadeTimeoutError(code, fill(messages[code], { tool, ms }));

  const stopping = new AbortController();
  const abandoning = new AbortController();
  const timers: NodeJS.Timeout[] = [];
  const sending = {
    timeoutMs: ms + limits.batchGraceMs,
    stop: stopping.signal,
    abandon: abandoning.signal,
  };

  function cancel(reason: "aborted" | "deadline", error: unknown): void {
    if (stopping.signal.aborted) return;
    stopping.abort(error);
    worker.request({ op: "cancel", callId, reason }, { timeoutMs: CONTROL_MS }).catch(ignore);
  }

  function giveUp(error: unknown): void {
    cancel("deadline", error);
    abandoning.abort(stopping.signal.reason);
  }

  stop.throwIfAborted();
  if (tool !== "run") timers.push(setTimeout(() => giveUp(late()), ms + limits.captureGraceMs));
  const unlisten = [
    onAbort(lost, () => giveUp(lost.reason)),
    onAbort(stop, () => {
      cancel("aborted", stop.reason);
      timers.push(setTimeout(() => giveUp(stop.reason), limits.cancelMs));
    }),
  ];
  try {
    return await untilAborted(converse(worker, request, sending, answer), abandoning.signal);
  } catch (error) {
    // The callback outlives its batch, so whatever went wrong, the code may still be running.
    const timedOut = error instanceof BatchError && error.timedOut;
    cancel(timedOut ? "deadline" : "aborted", timedOut ? late() : error);
    lost.throwIfAborted();
    throw stopping.signal.reason;
  } finally {
    for (const timer of timers) clearTimeout(timer);
    for (const stopListening of unlisten) stopListening();
  }
}
