import * as z from "zod/mini";
import { limits } from "./limits.ts";
import { toolSchemas, type ToolCall } from "./tool-inputs.ts";

export type ParsedCall = { call: ToolCall } | { problem: string };

/** Validates a tool call. The worker always does; a host may do it first, to send nothing. */
export function parseCall(
  tool: string,
  input: unknown,
  options: { allowCode: boolean },
): ParsedCall {
  if (tool !== "run" && tool !== "snapshot" && tool !== "screenshot") {
    return {
      problem: `There is no tool ${JSON.stringify(tool)}. Use run, snapshot or screenshot.`,
    };
  }
  const parsed = z.safeParse(toolSchemas[tool], input ?? {});
  if (!parsed.success) return { problem: z.prettifyError(parsed.error) };
  if (tool !== "run") return { call: { tool, input: parsed.data } as ToolCall };

  const { code, actions } = parsed.data as z.infer<typeof toolSchemas.run>;
  if (actions && code === undefined) return { call: { tool, input: { actions } } };
  if (actions || code === undefined) return { problem: "Give run either code or actions." };
  if (!options.allowCode) return { problem: "Code is switched off here. Use actions." };
  if (new TextEncoder().encode(code).length > limits.codeBytes) {
    return { problem: `The code is over ${limits.codeBytes} bytes. Split it into several runs.` };
  }
  return { call: { tool, input: { code } } };
}
