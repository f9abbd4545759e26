import { randomUUID } from "node:crypto";
import {
  inputRequired,
  inputResponse,
  type ClientCapabilities,
  type InputRequiredResult,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { CallResult } from "@stagehand-facade/core";
import { failure } from "../common/results.ts";
import { callingClient, isStateless } from "./client.ts";

const PROGRESS_MS = 5_000;
const ANSWER_MS = 600_000;
/** The user only accepts or declines, so the form has no fields. */
const FORM = { type: "object", properties: {} } as const;

type Reply = CallResult | InputRequiredResult;

interface Question {
  call: RunningCall;
  /** Stands for the browser, which serves no other call meanwhile. */
  browser: unknown;
  answer(accepted: boolean): void;
}

/** By the unguessable state that the client must send back with its answer. */
const questions = new Map<string, Question>();

/**
 * One call to the facade. In the 2026 revision it can span several requests: a question ends one,
 * the call stays paused at its step, and the client's answer arrives as the same request again.
 */
class RunningCall {
  readonly stop = new AbortController();
  #reply = Promise.withResolvers<Reply>();

  /** Serves one request, until the call's result or its next question. */
  async serve({ mcpReq }: ServerContext): Promise<Reply> {
    const abort = (): void => this.stop.abort();
    if (mcpReq.signal.aborted) abort();
    mcpReq.signal.addEventListener("abort", abort);
    const progressToken = mcpReq._meta?.progressToken;
    let progress = 0;
    const timer = setInterval(() => {
      if (progressToken === undefined) return;
      const params = { progressToken, progress: ++progress };
      // A client that has gone aborts the request.
      mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
    }, PROGRESS_MS);
    try {
      return await this.#reply.promise;
    } finally {
      clearInterval(timer);
      mcpReq.signal.removeEventListener("abort", abort);
    }
  }

  reply(reply: Reply): void {
    this.#reply.resolve(reply);
  }

  nextRequest(): void {
    this.#reply = Promise.withResolvers();
  }
}

function askByResult(
  call: RunningCall,
  browser: unknown,
  message: string,
  earlier: Promise<unknown>,
): Promise<boolean> {
  return earlier.then(
    () =>
      new Promise((resolve) => {
        const requestState = randomUUID();
        const timer = setTimeout(() => answer(false), ANSWER_MS).unref();
        const answer = (accepted: boolean): void => {
          clearTimeout(timer);
          questions.delete(requestState);
          resolve(accepted);
        };
        questions.set(requestState, { call, browser, answer });
        const step = inputRequired.elicit({ message, requestedSchema: FORM });
        call.reply(inputRequired({ inputRequests: { step }, requestState }));
      }),
  );
}

function canAsk({ elicitation }: ClientCapabilities): boolean {
  return elicitation !== undefined && (elicitation.form !== undefined || !elicitation.url);
}

/** Performs a call or goes on with it, sends progress meanwhile, and lets its hooks ask the user. */
export function serveCall(
  context: ServerContext,
  capabilities: ClientCapabilities,
  browser: unknown,
  perform: (signal: AbortSignal) => Promise<CallResult>,
): Promise<Reply> {
  const { mcpReq } = context;
  const state = mcpReq.requestState<string>();
  if (state !== undefined) return resume(context, questions.get(state));
  // A client that sends a new call in place of an answer has given up, and has no way to say so.
  for (const question of questions.values()) {
    if (question.browser !== browser || !isStateless(context)) continue;
    question.call.stop.abort();
    question.answer(false);
  }

  const call = new RunningCall();
  // A question that the live view has settled may still be with the client, so replies take turns.
  let asked: Promise<unknown> = Promise.resolve();
  const ask = (message: string, signal: AbortSignal): Promise<boolean> => {
    if (isStateless(context)) return (asked = askByResult(call, browser, message, asked));
    const options = { signal, timeout: ANSWER_MS, relatedRequestId: mcpReq.id };
    return mcpReq
      .elicitInput({ message, requestedSchema: FORM }, options)
      .then(({ action }) => action === "accept");
  };
  void callingClient
    .run({ ask: canAsk(capabilities) ? ask : undefined }, perform, call.stop.signal)
    .then((result) => asked.then(() => call.reply(result)));
  return call.serve(context);
}

/** Never starts the call anew, which would repeat the steps before the question. */
async function resume(context: ServerContext, question: Question | undefined): Promise<Reply> {
  if (!question) {
    const reason = "The answer came after the call had ended. What it had done stays done.";
    return failure("denied", `${reason} Take a snapshot before going on.`);
  }
  const response = inputResponse(context.mcpReq.inputResponses, "step");
  question.call.nextRequest();
  question.answer(response.kind === "elicit" && response.action === "accept");
  return await question.call.serve(context);
}
