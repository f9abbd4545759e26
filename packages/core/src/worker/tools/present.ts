import { limits } from "../../contract/limits.ts";
import type { Content, Failure, Outcome, ToolRequest } from "../../protocol/wire.ts";
import type { Browser } from "../browser/model.ts";
import type { CallContext } from "../browser/call-context.ts";
import type { Progress } from "../kernel/progress.ts";
import { Steps } from "../person/steps.ts";
import type { Picture } from "../screenshot/fit.ts";
import { NOTE } from "../snapshot/escape.ts";
import { PageMessages } from "./page-messages.ts";
import { TabNews } from "./tab-news.ts";
import { traceOf } from "./trace.ts";
import { consoleText, failureText, noticesText, valueText } from "./wording.ts";

export type Result = (
  | {
      value: unknown;
      /** Writes the model's text in at most `room` characters. By default that is the value. */
      show?: (room: number) => string;
      images?: Picture[];
    }
  | {
      failure: Failure;
      /** The code that failed. */
      code?: string;
    }
) & {
  /** Bounded text for the model, after all else. */
  details?: string[];
};

function redactFailure(failure: Failure, redact: (text: string) => string): Failure {
  const { name, message, stack, expected, found } = failure;
  return {
    ...failure,
    name: name && redact(name),
    message: redact(message),
    stack: stack && redact(stack),
    expected: expected && redact(expected),
    found: found && redact(found),
  };
}

/** Turns a result into what the host gets. `browser` and `call` are absent if the call failed before it had them. */
export async function present(
  progress: Progress,
  request: ToolRequest,
  raw: Result,
  browser?: Browser,
  call?: CallContext,
): Promise<Outcome> {
  const redact = (text: string): string => browser?.secrets.redactMessage(text) ?? text;
  const result = "failure" in raw ? { ...raw, failure: redactFailure(raw.failure, redact) } : raw;
  const forModel = request.resultFor === "model";
  const notices =
    forModel && browser
      ? [
          ...browser.takeNotices(),
          ...browser.feature(PageMessages).take(),
          ...(call ? browser.feature(TabNews).take() : []),
        ].map(redact)
      : [];
  const trace = request.trace ? await traceOf(progress, request, notices, browser) : undefined;
  if (trace && call) trace.steps = Steps.of(call).records;
  const failure = "failure" in result ? result.failure : undefined;
  if (!forModel)
    return {
      kind: "outcome",
      trace,
      ...("failure" in result ? { failure } : { value: result.value }),
    };

  const after = [
    consoleText(call?.logs.map(redact) ?? []),
    noticesText(notices.map((notice) => NOTE + notice)),
    ...(result.details ?? []),
  ].filter(Boolean);
  const room = after.reduce((left, part) => left - part.length - 1, limits.textChars as number);
  const body =
    "failure" in result
      ? failureText(result.failure, result.code, room)
      : (result.show?.(room) ?? valueText(result.value, room));
  const images = "failure" in result ? [] : (result.images ?? []);
  const text = [body, ...after].join("\n").toWellFormed();
  browser?.feature(PageMessages).markRead(text);
  const content: Content[] = [
    { type: "text", text },
    ...images.map((image) => ({ type: "image" as const, ...image })),
  ];
  return { kind: "outcome", failure, content, trace };
}
