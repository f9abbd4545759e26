/** How the executable reaches a person: through the MCP client, the live view and its own log. */
import {
  describeStep,
  STEP_KINDS,
  type FacadeOptions,
  type StagehandFacadeTools,
  type Step,
} from "@stagehand-facade/core";
import { callingClient } from "../server/client.ts";
import { log } from "./log.ts";

const DETAIL_CHARS = 4_000;

function question(step: Step): string {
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
  return [`Allow the agent to ${words}?`, ...details].join("\n");
}

export function approval(given: string[]): NonNullable<FacadeOptions["approve"]> {
  const known = ["all", ...STEP_KINDS];
  const kinds = given.map((kind) => kind.toLowerCase());
  if (!kinds.every((kind) => known.includes(kind)))
    throw new Error(`--approve must list some of ${known.join(", ")}.`);
  return async (step, { signal, askInView }) => {
    if (!kinds.includes("all") && !kinds.includes(step.kind)) return true;
    const client = callingClient.getStore();
    if (client?.ask) return await client.ask(question(step), signal);
    return await askInView();
  };
}

export const onHandoff: NonNullable<FacadeOptions["onHandoff"]> = (request, context) => {
  log({ event: "handoff", ...request });
  const message = `The agent asks for your help: ${JSON.stringify(request.text)}\nOpen ${request.url}, and accept here or hand back there when you have finished.`;
  callingClient
    .getStore()
    ?.ask?.(message, context.signal)
    .then((accepted) => accepted && !context.signal.aborted && context.handBack())
    // The question is withdrawn when the person hands back in the view.
    .catch(() => {});
};

const announced = new WeakSet<object>();

/** Opens a facade's live view, and logs its address once. */
export async function announceView(facade: StagehandFacadeTools, key?: string): Promise<void> {
  const view = await facade.liveView();
  if (!announced.has(view)) log({ event: "live_view", url: view.url, key });
  announced.add(view);
}
