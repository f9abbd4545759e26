import type { InputProcessor, ProcessLLMRequestArgs } from "@mastra/core/processors";

type Message = ProcessLLMRequestArgs["prompt"][number];
type UserContent = Extract<Message, { role: "user" }>["content"];

function withImagesAfter(message: Message): Message[] {
  if (message.role !== "tool") return [message];
  const images: UserContent = [];
  const content = message.content.map((result) => {
    const { output, toolName, toolCallId } = result;
    if (output?.type !== "content" || !["run", "screenshot"].includes(toolName)) return result;
    let value = "";
    for (const part of output.value) {
      if (part.type === "text") value += `${part.text}\n`;
      else {
        const label = `The image that the tool call ${toolCallId} returned:`;
        images.push({ type: "text", text: label }, { ...part, type: "file" });
        value += "The image is in the next message.\n";
      }
    }
    return { ...result, output: { type: "text" as const, value } };
  });
  if (images.length === 0) return [message];
  return [
    { ...message, content },
    { role: "user", content: images },
  ];
}

/**
 * An input processor that sends each screenshot in a user message after the tool's result. Chat
 * Completions, which most providers copy, would get it as base64 text. The history is not changed.
 */
export function toolImages(): InputProcessor {
  return {
    id: "stagehand-facade-images",
    processLLMRequest: ({ model, prompt }) =>
      model.provider.includes("anthropic")
        ? undefined
        : { prompt: prompt.flatMap(withImagesAfter) },
  };
}
