import type { ToolCall } from "../../contract/tool-inputs.ts";
import type { Call } from "../call.ts";
import { inputError } from "../kernel/errors.ts";
import { runCode } from "../run/run-code.ts";
import type { Result } from "./present.ts";

export async function runTool(call: Call, { tool, input }: ToolCall): Promise<Result> {
  if (tool === "run" && "code" in input) return { value: await runCode(call, input.code) };
  throw inputError("invalid_input", `This worker only runs code, not ${tool}.`);
}
