import { fill, messages } from "../../contract/messages.ts";
import type { Content } from "../../protocol/wire.ts";
import { codeOf, messageOf } from "../errors.ts";
import { hideFolders } from "./hide-folders.ts";
import type { CallResult } from "./results.ts";

export function failureContent(error: unknown, message = messageOf(error)): Content[] {
  const text = fill(messages.failure, { code: codeOf(error), message });
  return [{ type: "text", text }];
}

/** The result of a call that never reached a browser. */
export function failedResult(error: unknown, terminal: boolean): CallResult {
  return {
    content: failureContent(error, hideFolders(messageOf(error), codeOf(error))),
    isError: true,
    terminal,
    code: codeOf(error),
    files: [],
  };
}
