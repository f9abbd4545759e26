/** How the server reaches a person: through the MCP client, the live view and its own log. */
import {
  describeStep,
  type FacadeOptions,
  type StagehandFacadeTools,
  type Step,
} from "@stagehand-facade/core";
import { ignored, log } from "../common/log.ts";
import type { Approve } from "../settings/approval.ts";
import { callingClient } from "./client.ts";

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

export const askClient: Approve = (step, { signal, askInView }) =>
  callingClient.getStore()?.ask?.(question(step), signal) ?? askInView();

export const onHandoff: NonNullable<FacadeOptions["onHandoff"]> = (request, context) => {
  log({ event: "handoff", ...request });
  const message = `The agent asks for your help: ${JSON.stringify(request.text)}\nOpen ${request.url}, and accept here or hand back there when you have finished.`;
  callingClient
    .getStore()
    ?.ask?.(message, context.signal)
    .then((accepted) => accepted && !context.signal.aborted && context.handBack())
    // The question is withdrawn when the person hands back in the view.
    .catch(ignored("asking for help"));
};

const announced = new WeakSet<object>();

/** Opens a facade's live view, and logs its address once. */
export async function announceView(facade: StagehandFacadeTools, key?: string): Promise<void> {
  const view = await facade.liveView();
  if (!announced.has(view)) log({ event: "live_view", url: view.url, key });
  announced.add(view);
}
