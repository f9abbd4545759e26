import {
  HumanMessage,
  ToolMessage,
  type BaseMessage,
  type ContentBlock,
} from "@langchain/core/messages";
import type { Content } from "@stagehand-facade/core/client";

/**
 * Chat Completions, which most providers copy, takes only text from a tool. Older releases of
 * LangChain's OpenAI package lose a tool's image with the Responses API too.
 */
export function takesToolImages(model: object): boolean {
  return (model as { _llmType?(): string })._llmType?.() === "anthropic";
}

/** Moves the images in the facade's results to a user message, after the last result of their step. */
export function moveImages(messages: readonly BaseMessage[]): BaseMessage[] {
  const images: ContentBlock[] = [];
  return messages.flatMap((message, index) => {
    if (!ToolMessage.isInstance(message)) return message;
    const { name, tool_call_id, status, artifact, content } = message;
    let result = message;
    if (artifact?.browserSessionLost !== undefined && typeof content !== "string") {
      const lines = (content as Content[]).map((part) => {
        if (part.type !== "image") return part.text;
        images.push(
          { type: "text", text: `The image that the tool call ${tool_call_id} returned:` },
          { type: "image_url", image_url: { url: `data:${part.mimeType};base64,${part.data}` } },
        );
        return "The image is in the next message.";
      });
      result = new ToolMessage({ name, tool_call_id, status, content: lines.join("\n") });
    }
    if (images.length === 0 || ToolMessage.isInstance(messages[index + 1])) return result;
    return [result, new HumanMessage({ content: images.splice(0) })];
  });
}
