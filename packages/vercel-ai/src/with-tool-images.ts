import { imageRoute, NO_IMAGES_NOTE } from "@stagehand-facade/core/client";
import { wrapLanguageModel, type LanguageModelMiddleware } from "ai";

type Wrapping = Parameters<typeof wrapLanguageModel>[0];
type Params = Awaited<ReturnType<NonNullable<LanguageModelMiddleware["transformParams"]>>>;
type Message = Params["prompt"][number];
type UserPart = Extract<Message, { role: "user" }>["content"][number];

/** A tool message becomes itself, less its images, and then a user message that has them. */
function moveImages(message: Message, model: { provider: string; modelId: string }): Message[] {
  if (message.role !== "tool") return [message];
  const moved: UserPart[] = [];
  const content = message.content.map((result) => {
    if (result.type !== "tool-result" || result.output.type !== "content") return result;
    const lines = Array.from(result.output.value, (part) => {
      if (part.type === "text") return part.text;
      if (!("mediaType" in part) || !part.mediaType.startsWith("image"))
        return JSON.stringify(part);
      if (imageRoute(model) === "none") return NO_IMAGES_NOTE;
      moved.push(
        { type: "text", text: `The image that the tool call ${result.toolCallId} returned:` },
        { type: "file", mediaType: part.mediaType, data: part.data },
      );
      return "The image is in the next message.";
    });
    return { ...result, output: { type: "text" as const, value: lines.join("\n") } };
  });
  if (moved.length === 0) return [imageRoute(model) === "none" ? { ...message, content } : message];
  // Mistral refuses a user's message straight after a tool's.
  const between: Message[] = model.provider.includes("mistral")
    ? [{ role: "assistant", content: [{ type: "text", text: "I will look." }] }]
    : [];
  return [{ ...message, content }, ...between, { role: "user", content: moved }];
}

/**
 * For a provider that takes only text from a tool, such as `openai.chat()` and the OpenAI-compatible
 * ones: sends each image of a tool result in a user message after it. A model that takes no image at
 * all gets a note. The history is not changed.
 */
export function withToolImages(model: Wrapping["model"]): ReturnType<typeof wrapLanguageModel> {
  const transformParams = async ({ params }: { params: Params }): Promise<Params> => ({
    ...params,
    prompt: params.prompt.flatMap((message) => moveImages(message, model)),
  });
  return wrapLanguageModel({ model, middleware: { transformParams } });
}
