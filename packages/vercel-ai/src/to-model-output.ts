import type { CallResult } from "@stagehand-facade/core/client";
import * as ai from "ai";

type Output = ai.ToolResultPart["output"];
type Part = Extract<Output, { type: "content" }>["value"][number];

/** Each major version of `ai` drops or deprecates the others' form of an image. */
function imagePart(data: string, mediaType: string): Part {
  if ("isStepCount" in ai) return { type: "file", mediaType, data: { type: "data", data } };
  return { type: "ToolLoopAgent" in ai ? "image-data" : "media", mediaType, data } as Part;
}

const NO_IMAGE =
  "The image was left out, because this provider takes only text from a tool. Use snapshot instead, and tell the user that the application can wrap its model in withToolImages().";

/**
 * A provider that takes only text from a tool sends `JSON.stringify(parts)`, which would be megabytes
 * of base64. Only then are the parts the root, with an empty key: a saved or forwarded message is whole.
 */
class Parts extends Array<Part> {
  toJSON(key: string): Part[] {
    return Array.from(this, (part) =>
      key !== "" || part.type === "text" ? part : { type: "text", text: NO_IMAGE },
    );
  }
}

export function toModelOutput({ content, isError, waiting }: CallResult): Output {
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
  );
  return { type: "content", value };
}
