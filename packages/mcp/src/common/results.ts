import type { CallResult } from "@stagehand-facade/core";
import { message } from "./contract.ts";

export function textOf({ content }: CallResult): string {
  return content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
}

export function success(text: string): CallResult {
  return { content: [{ type: "text", text }], isError: false, terminal: false, files: [] };
}

/** A failure of our own, in the form that core gives its failures. Its code need not be core's. */
export function failure(code: string, reason: string): CallResult {
  const text = message("failure", { code, message: reason });
  return {
    content: [{ type: "text", text }],
    isError: true,
    terminal: false,
    code,
    files: [],
  } as CallResult;
}
