import type { CallResult } from "@stagehand-facade/core/client";

type Step = { toolResults: readonly { output: unknown }[] };

/** A `stopWhen` condition: the last step found that the browser is gone. */
export function isSessionLost(): (options: { steps: readonly Step[] }) => boolean {
  return ({ steps }) =>
    steps.at(-1)?.toolResults.some(({ output }) => {
      const result = output as Partial<CallResult> | null | undefined;
      return result?.terminal === true && Array.isArray(result.content);
    }) ?? false;
}
