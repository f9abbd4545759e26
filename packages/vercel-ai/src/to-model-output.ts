import type { CallResult } from "@stagehand-facade/core";
import type { ToolResultPart } from "ai";

export function toModelOutput({ content, isError }: CallResult): ToolResultPart["output"] {
  // Plain text where it will do: some providers show the model a list of parts as JSON.
  if (content.every((part) => part.type === "text")) {
    const value = content.map((part) => part.text).join("\n");
    return { type: isError ? "error-text" : "text", value };
  }
  return {
    type: "content",
    value: content.map((part) =>
      part.type === "text"
        ? part
        : { type: "file", mediaType: part.mimeType, data: { type: "data", data: part.data } },
    ),
  };
}
