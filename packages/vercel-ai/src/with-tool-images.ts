import { wrapLanguageModel, type LanguageModelMiddleware } from "ai";

type Wrapping = Parameters<typeof wrapLanguageModel>[0];
type Params = Awaited<ReturnType<NonNullable<LanguageModelMiddleware["transformParams"]>>>;
type Message = Params["prompt"][number];
type UserPart = Extract<Message, { role: "user" }>["content"][number];

/** A tool message becomes itself, less its images, and then a user message that has them. */
function moveImages(message: Message): Message[] {
  if (message.role !== "tool") return [message];
  const moved: UserPart[] = [];
  const content = message.content.map((result) => {
    if (result.type !== "tool-result" || result.output.type !== "content") return result;
    const lines = Array.from(result.output.value, (part) => {
      if (part.type === "text") return part.text;
      if (!("mediaType" in part) || !part.mediaType.startsWith("image"))
        return JSON.stringify(part);
      moved.push(
        { type: "text", text: `The image that the tool call ${result.toolCallId} returned:` },
        { type: "file", mediaType: part.mediaType, data: part.data },
      );
      return "The image is in the next message.";
    });
    return { ...result, output: { type: "text" as const, value: lines.join("\n") } };
  });
  return moved.length > 0
    ? [
        { ...message, content },
        { role: "user", content: moved },
      ]
    : [message];
}

/**
 * For a provider that takes only text from a tool, such as `openai.chat()` and the OpenAI-compatible
 * ones: sends each image of a tool result in a user message after it. The history is not changed.
 */
export function withToolImages(model: Wrapping["model"]): ReturnType<typeof wrapLanguageModel> {
  const transformParams = async ({ params }: { params: Params }): Promise<Params> => ({
    ...params,
    prompt: params.prompt.flatMap(moveImages),
  });
  return wrapLanguageModel({ model, middleware: { transformParams } });
}
