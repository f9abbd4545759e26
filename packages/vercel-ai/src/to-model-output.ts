import type { CallResult } from "@stagehand-facade/core/client";
import * as ai from "ai";
import { Parts, unsavedParts, type Part } from "./images.ts";

type Output = ai.ToolResultPart["output"];

/** Each major version of `ai` drops or deprecates the others' form of an image. */
function imagePart(data: string, mediaType: string): Part {
  if ("isStepCount" in ai) return { type: "file", mediaType, data: { type: "data", data } };
  return { type: "ToolLoopAgent" in ai ? "image-data" : "media", mediaType, data } as Part;
}

export function toModelOutput(
  { content, isError, waiting }: CallResult,
  keepImages: boolean,
): Output {
  // Plain text where it will do: some providers show the model a list of parts as JSON.
  if (content.every((part) => part.type === "text")) {
    const value = content.map((part) => part.text).join("\n");
    // For `withApprovals`. No provider sends on another's options, so the model never learns the ID.
    if (waiting) {
      const mark = { waiting } as unknown as Record<string, ai.JSONValue>;
      return { type: "text", value, providerOptions: { stagehandFacade: mark } };
    }
    return { type: isError ? "error-text" : "text", value };
  }
  const value = Parts.from(content, (part) =>
    part.type === "text" ? part : imagePart(part.data, part.mimeType),
  ) as Parts;
  return { type: "content", value: keepImages ? value : unsavedParts(value) };
}
