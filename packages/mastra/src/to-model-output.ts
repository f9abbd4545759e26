import type { ToolExecutionContext } from "@mastra/core/tools";
import { imageRoute, type CallResult } from "@stagehand-facade/core/client";
import { textOf } from "./tool-images.ts";

/** Mastra gives `toModelOutput` nothing but the output. */
export type Output = CallResult & { setsImagesAside?: true };

const NO_IMAGE =
  "The image was left out, because this provider takes only text from a tool. Use snapshot instead, and tell the user that the application can add the input processor toolImages().";
/** Beside Claude's, the providers that take an image in a tool's result. */
const TAKES_IMAGES = /^(?:openai|(?:openai|azure)\.responses|google.*)$/;

/** Marks a result whose images the model that asked for it would get as text, or would refuse. */
export function forCaller(
  result: CallResult,
  agent: Pick<NonNullable<ToolExecutionContext["agent"]>, "getMessages"> | undefined,
): Output {
  if (result.content.every((part) => part.type === "text")) return result;
  const reply = agent?.getMessages?.().findLast(({ role }) => role === "assistant");
  const { provider, modelId } = (reply?.content.metadata ?? {}) as Record<
    string,
    string | undefined
  >;
  const takesImages =
    !provider || TAKES_IMAGES.test(provider) || imageRoute({ provider, modelId }) === "result";
  return takesImages ? result : { ...result, setsImagesAside: true };
}

/**
 * Older versions of Mastra do not name the model, and the next step may have another. A provider that
 * takes only text sends `JSON.stringify(parts)`, and only then are the parts the root.
 */
class Parts extends Array<{ type: string }> {
  toJSON(key: string): object[] {
    return Array.from(this, (part) =>
      key !== "" || part.type === "text" ? part : { type: "text", text: NO_IMAGE },
    );
  }
}

export function toModelOutput({ content, isError, setsImagesAside }: Output): object {
  const value = textOf(content, NO_IMAGE);
  if (content.every((part) => part.type === "text"))
    return { type: isError ? "error-text" : "text", value };
  if (setsImagesAside)
    return { type: "text", value, providerOptions: { stagehandFacade: { content } } };
  return {
    type: "content",
    // Mastra silently drops the AI SDK's newer `file` part.
    value: Parts.from(content, (part) =>
      part.type === "text"
        ? part
        : { type: "image-data", mediaType: part.mimeType, data: part.data },
    ),
  };
}
