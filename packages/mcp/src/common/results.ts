import type { CallResult } from "@stagehand-facade/core";
import { message } from "./contract.ts";

export function textOf({ content }: CallResult): string {
  return content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
}

export function success(text: string): CallResult {
  return { content: [{ type: "text", text }], isError: false, terminal: false };
}

/** A failure of our own, in the form that core gives its failures. */
export function failure(code: string, reason: string): CallResult {
  const text = message("failure", { code, message: reason });
  return { content: [{ type: "text", text }], isError: true, terminal: false };
}

/** Notices may come first, but the failure always begins the last text. */
export function failureCode({ content, isError }: CallResult): string | undefined {
  const last = content.findLast((part) => part.type === "text");
  return isError ? /^Failed \((\w+)\)/.exec(last?.text ?? "")?.[1] : undefined;
}
