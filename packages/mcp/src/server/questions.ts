/** What the server asks a client's user, through MCP's elicitation. */
import { randomUUID } from "node:crypto";
import {
  inputRequired,
  inputResponse,
  type ClientCapabilities,
  type ElicitRequestFormParams,
  type InputRequiredResult,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { describeStep, type Step } from "@stagehand-facade/core";
import { ignored } from "../common/log.ts";

const DETAIL_CHARS = 4_000;
/** The facade's own limit ends a wait. This one only outlasts the SDK's default. */
const ANSWER_MS = 86_400_000;

export type Question = { message: string } & (
  | { url: string }
  | Pick<ElicitRequestFormParams, "requestedSchema">
);

/** Codex accepts a form with no fields by itself, so each has a box that only a person would tick. */
function form(message: string, title: string): Question {
  const properties = { confirm: { type: "boolean", title } } as const;
  return { message, requestedSchema: { type: "object", properties, required: ["confirm"] } };
}

function isConfirmed({ action, content }: { action: string; content?: unknown }): boolean {
  return action === "accept" && (content as { confirm?: unknown } | undefined)?.confirm === true;
}

function takesForms({ elicitation }: ClientCapabilities): boolean {
  return elicitation !== undefined && (elicitation.form !== undefined || !elicitation.url);
}

export function stepQuestion(step: Step, client: ClientCapabilities): Question | undefined {
  if (!takesForms(client)) return undefined;
  const words = describeStep(step);
  // The line above cuts long values, and nobody should approve what they have not seen.
  const details = Object.entries({ Address: step.url, Value: step.value, Code: step.code })
    .filter(([, text]) => text && !words.includes(text))
    .map(([name, text = ""]) => {
      const more =
        text.length > DETAIL_CHARS ? ` and ${text.length - DETAIL_CHARS} characters more` : "";
      const shown = JSON.stringify(text.slice(0, DETAIL_CHARS)).replaceAll(/\p{Cf}/gu, "\uFFFD");
      return `${name}: ${shown}${more}`;
    });
  return form([`Allow the agent to ${words}?`, ...details].join("\n"), "Allow this step");
}

/** Whoever has the view's address drives the browser, and a client may show a form to its model. */
export function handoffQuestion(
  { text, url }: { text: string; url: string },
  client: ClientCapabilities,
): Question | undefined {
  const request = `The agent asks for your help: ${JSON.stringify(text)}`;
  if (client.elicitation?.url)
    return { message: `${request}\nOpen the live view, and hand back there.`, url };
  if (!takesForms(client)) return undefined;
  return form(`${request}\nThe live view's address is in this server's log.`, "I have finished");
}

/** For a client with a session. Gives whether the user has ticked the box. */
export async function askNow(
  { mcpReq }: ServerContext,
  question: Question,
  signal: AbortSignal,
): Promise<boolean> {
  const params =
    "url" in question
      ? { ...question, mode: "url" as const, elicitationId: randomUUID() }
      : question;
  const answer = await mcpReq
    .elicitInput(params, { signal, timeout: ANSWER_MS, relatedRequestId: mcpReq.id })
    .catch(ignored("asking the client's user"));
  return answer !== undefined && !("url" in question) && isConfirmed(answer);
}

/** For a client of the 2026 revision, which answers by sending its request again with `requestState`. */
export function askInResult(question: Question, requestState: string): InputRequiredResult {
  const request =
    "url" in question ? inputRequired.elicitUrl(question) : inputRequired.elicit(question);
  return inputRequired({ inputRequests: { question: request }, requestState });
}

export function answerIn({ mcpReq }: ServerContext): boolean {
  const response = inputResponse(mcpReq.inputResponses, "question");
  return response.kind === "elicit" && isConfirmed(response);
}
