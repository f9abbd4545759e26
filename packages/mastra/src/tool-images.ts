import type { InputProcessor, ProcessLLMRequestArgs } from "@mastra/core/processors";
import {
  imageRoute,
  NO_IMAGES_NOTE,
  type Content,
  type ImageRoute,
} from "@stagehand-facade/core/client";

export type Message = ProcessLLMRequestArgs["prompt"][number];
export type ResultPart = Extract<Message, { role: "tool" }>["content"][number];
type UserContent = Extract<Message, { role: "user" }>["content"];

/** No provider sends on another's options. */
interface Marked {
  providerOptions?: { stagehandFacade?: { content?: Content[]; movedFrom?: string } };
}

/** The call whose image, or its label, this part of a user message is. */
export function movedFrom(part: object): string | undefined {
  return (part as Marked).providerOptions?.stagehandFacade?.movedFrom;
}

/** A result's text and images, also those that the tool has set aside. */
export function contentOf({ output }: ResultPart): Content[] {
  const aside = (output as Marked | undefined)?.providerOptions?.stagehandFacade?.content;
  if (aside) return aside;
  if (output?.type === "text" || output?.type === "error-text")
    return [{ type: "text", text: output.value }];
  return Array.from(output?.type === "content" ? output.value : [], (part) =>
    part.type === "text" ? part : { type: "image", mimeType: part.mediaType, data: part.data },
  );
}

export function textOf(content: Content[], forImage: string): string {
  return content.map((part) => (part.type === "text" ? part.text : forImage)).join("\n");
}

function routed(result: ResultPart, route: ImageRoute, moved: UserContent): ResultPart {
  const { toolName, toolCallId } = result;
  const content = ["run", "screenshot"].includes(toolName) ? contentOf(result) : [];
  const images = content.filter((part) => part.type === "image");
  if (images.length === 0) return result;
  if (route === "result") {
    const value = content.map((part) =>
      part.type === "text"
        ? part
        : { type: "media" as const, mediaType: part.mimeType, data: part.data },
    );
    return result.output.type === "content"
      ? result
      : { ...result, output: { type: "content", value } };
  }
  const providerOptions = { stagehandFacade: { movedFrom: toolCallId } };
  for (const { mimeType: mediaType, data } of route === "message" ? images : []) {
    moved.push(
      {
        type: "text",
        text: `The image that the tool call ${toolCallId} returned:`,
        providerOptions,
      },
      { type: "file", mediaType, data, providerOptions },
    );
  }
  const note = route === "none" ? NO_IMAGES_NOTE : "The image is in the next message.";
  return { ...result, output: { type: "text", value: textOf(content, note) } };
}

/**
 * An input processor that sends each screenshot where the model takes it: for most, in a user message
 * after the tool's result. The history is not changed.
 */
export function toolImages(): InputProcessor {
  return {
    id: "stagehand-facade-images",
    processLLMRequest: ({ model, prompt }) => ({
      prompt: prompt.flatMap((message): Message[] => {
        if (message.role !== "tool") return [message];
        const moved: UserContent = [];
        const content = message.content.map((result) => routed(result, imageRoute(model), moved));
        if (moved.length === 0) return [{ ...message, content }];
        // Mistral refuses a user's message straight after a tool's.
        const between: Message[] = model.provider.includes("mistral")
          ? [{ role: "assistant", content: [{ type: "text", text: "I will look." }] }]
          : [];
        return [{ ...message, content }, ...between, { role: "user", content: moved }];
      }),
    }),
  };
}
