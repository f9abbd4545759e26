import type {
  ClientCapabilities,
  InputRequiredResult,
  ServerContext,
} from "@modelcontextprotocol/server";
import {
  describeStep,
  type CallOptions,
  type CallResult,
  type Facade,
  type FacadeCaller,
  type Step,
} from "@stagehand-facade/core";
import { ignored } from "../common/log.ts";
import { failure } from "../common/results.ts";
import { isStateless } from "./client.ts";
import type { Handoff, Handoffs } from "./handoffs.ts";
import { answerIn, askInResult, askNow, handoffQuestion, stepQuestion } from "./questions.ts";

const PROGRESS_MS = 5_000;
const NOBODY = { deny: "Nobody could be asked, because no live view is open" };

/** The browser that a server drives. */
export interface Served {
  facade: FacadeCaller & Partial<Pick<Facade, "resume" | "liveView">>;
  key: string;
  /** Set where each browser has a live view, which answers what the client cannot ask. */
  handoffs?: Handoffs | undefined;
  stopping?: () => boolean;
}

export type Reply = CallResult | InputRequiredResult;

/** Tells a client that asks for it of each step, and every few seconds that the call goes on. */
function reportProgress({
  mcpReq,
}: ServerContext): ({ onStep: (step: Step) => void } & Disposable) | undefined {
  const progressToken = mcpReq._meta?.progressToken;
  // Each report of steps costs the call a batch.
  if (progressToken === undefined) return undefined;
  let progress = 0;
  let message: string | undefined;
  const send = (): void => {
    const params = { progressToken, progress: ++progress, message };
    mcpReq.notify({ method: "notifications/progress", params }).catch(ignored("sending progress"));
  };
  const timer = setInterval(send, PROGRESS_MS);
  return {
    onStep: (step) => ((message = describeStep(step)), send()),
    [Symbol.dispose]: () => clearInterval(timer),
  };
}

/**
 * Serves one request, until the call's result. In the 2026 revision a question ends the request
 * too, and its answer arrives as the same request again, which must never start the call anew.
 */
export async function serveCall(
  { facade, key, handoffs, stopping }: Served,
  call: { name: string; input: unknown },
  context: ServerContext,
  client: ClientCapabilities,
): Promise<Reply> {
  const { signal } = context.mcpReq;
  const state = context.mcpReq.requestState<string>();
  const parked = state === undefined ? undefined : handoffs?.take(state);
  // Not the request's own signal, which aborts at its end while a handoff goes on.
  const stop = parked?.stop ?? new AbortController();
  const abort = (): void => stop.abort();
  using progress = reportProgress(context);
  const options: CallOptions = { signal: stop.signal, onStep: progress?.onStep };
  const asked = Promise.withResolvers<Reply>();
  let result: Promise<CallResult>;

  function hear(handoff: Handoff): void {
    const question = handoffQuestion(handoff, client);
    if (!question || !handoffs) return;
    if (isStateless(context))
      return asked.resolve(askInResult(question, handoffs.park({ key, handoff, result, stop })));
    void askNow(context, question, handoff.signal).then((done) => finish(handoff, done));
  }

  if (signal.aborted) abort();
  signal.addEventListener("abort", abort);
  const stopListening = handoffs?.listen(key, hear);
  try {
    if (parked) {
      finish(parked.handoff, answerIn(context));
      result = parked.result;
    } else if (state !== undefined) {
      if (!facade.resume) throw new Error("No call waits for this answer.");
      result = facade.resume(state, answerIn(context), options);
    } else if (stopping?.()) {
      return failure("service_draining", "The server is stopping. Nothing ran. Try again shortly.");
    } else {
      if (isStateless(context)) handoffs?.abandon(key);
      void handoffs?.announce(facade, key);
      result = facade.call(call.name, call.input, options);
    }
    for (;;) {
      const reply = await Promise.race([result, asked.promise]);
      const { waiting } = reply as CallResult;
      if (!waiting || !facade.resume) return reply;
      const question = stepQuestion(waiting.step, client);
      if (question && isStateless(context)) return askInResult(question, waiting.id);
      result = facade.resume(waiting.id, question || handoffs ? "wait" : NOBODY, options);
      if (!question) continue;
      // The live view may answer first, and the question is then withdrawn.
      const settled = new AbortController();
      void askNow(context, question, settled.signal)
        .then((allowed) =>
          settled.signal.aborted ? undefined : facade.resume?.(waiting.id, allowed),
        )
        .catch(ignored("passing on an answer"));
      result = result.finally(() => settled.abort());
    }
  } finally {
    stopListening?.();
    signal.removeEventListener("abort", abort);
  }
}

function finish(handoff: Handoff, done: boolean): void {
  if (done && !handoff.signal.aborted) handoff.handBack();
}
