import {
  AIMessage,
  HumanMessage,
  ToolMessage,
  type BaseMessage,
  type ContentBlock,
} from "@langchain/core/messages";
import {
  imageRoute,
  NO_IMAGES_NOTE,
  type Content,
  type ImageRoute,
} from "@stagehand-facade/core/client";

/** What the tools keep beside a result. No provider is sent it. */
export interface Artifact {
  browserSessionLost: boolean;
  /** The whole result, where the message has a note in place of its images. */
  content?: Content[];
}

interface Model {
  _llmType?(): string;
  model?: unknown;
  /** A model that was given by its name. */
  _defaultConfig?: { modelProvider?: string; model?: string };
}

export function textOf(content: Content[], forImage: string): string {
  return content.map((part) => (part.type === "text" ? part.text : forImage)).join("\n");
}

/** `undefined` for any message but a result of the facade's tools. */
export function contentOf(message: BaseMessage): Content[] | undefined {
  if (!ToolMessage.isInstance(message)) return undefined;
  const { artifact, content } = message as { artifact?: Artifact; content: string | Content[] };
  if (artifact?.browserSessionLost === undefined) return undefined;
  return (
    artifact.content ?? (typeof content === "string" ? [{ type: "text", text: content }] : content)
  );
}

export function withContent(message: BaseMessage, content: string | Content[]): ToolMessage {
  const { id, name, tool_call_id, status, artifact } = message as ToolMessage;
  const { browserSessionLost } = artifact as Artifact;
  const kept = { id, name, tool_call_id, status, artifact: { browserSessionLost } };
  return new ToolMessage({ ...kept, content });
}

/** Whether the model that wrote the last call takes an image in its result, or has not said what it is. */
export function callerTakesImages(messages: readonly BaseMessage[] = []): boolean {
  const metadata = messages.findLast((each) => AIMessage.isInstance(each))?.response_metadata ?? {};
  const { model_provider: provider, ...rest } = metadata as Record<string, string | undefined>;
  if (!provider || provider.includes("google")) return true;
  // Chat Completions gives this, and the Responses API does not.
  if (provider === "openai") return !("finish_reason" in rest);
  return imageRoute({ provider, modelId: rest["model_name"] ?? rest["model"] }) === "result";
}

/** The messages, with the images of the facade's results where this model takes them. */
export function moveImages(messages: readonly BaseMessage[], model: Model): BaseMessage[] {
  const named = model._defaultConfig;
  const provider = named?.modelProvider ?? named?.model?.split(":")[0] ?? model._llmType?.() ?? "";
  const modelId = named?.model ?? (typeof model.model === "string" ? model.model : undefined);
  const route = imageRoute({ provider, modelId });
  const images: ContentBlock[] = [];
  return messages.flatMap((message, index) => {
    if (!ToolMessage.isInstance(message)) return message;
    const result = routed(message, route, images);
    if (images.length === 0 || ToolMessage.isInstance(messages[index + 1])) return result;
    // Mistral refuses a user's message straight after a tool's.
    const between = provider.includes("mistral") ? [new AIMessage("I will look.")] : [];
    return [result, ...between, new HumanMessage({ content: images.splice(0) })];
  });
}

function routed(message: ToolMessage, route: ImageRoute, moved: ContentBlock[]): ToolMessage {
  const content = contentOf(message) ?? [];
  const images = content.filter((part) => part.type === "image");
  if (images.length === 0) return message;
  if (route === "result") return withContent(message, content);
  if (route === "none") return withContent(message, textOf(content, NO_IMAGES_NOTE));
  for (const { mimeType, data } of images) {
    moved.push(
      { type: "text", text: `The image that the tool call ${message.tool_call_id} returned:` },
      { type: "image_url", image_url: { url: `data:${mimeType};base64,${data}` } },
    );
  }
  return withContent(message, textOf(content, "The image is in the next message."));
}
