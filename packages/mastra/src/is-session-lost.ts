import type { CallResult } from "@stagehand-facade/core/client";

type Step = { toolResults: readonly { output?: unknown }[] };

/** A `stopWhen` condition: the last step found that the browser is gone. */
export function isSessionLost(): (options: { steps: readonly Step[] }) => boolean {
  return ({ steps }) => (steps.at(-1)?.toolResults ?? []).some(({ output }) => isTerminal(output));
}

function isTerminal(output: unknown): boolean {
  // Mastra wraps what a tool returned as `{ type: "json", value }`.
  const { value } = (output ?? {}) as { value?: Partial<CallResult> | null };
  return value?.terminal === true && Array.isArray(value.content);
}
