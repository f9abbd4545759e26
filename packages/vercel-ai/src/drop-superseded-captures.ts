import { foldResults } from "@stagehand-facade/core/client";
import type { ModelMessage, ToolResultPart } from "ai";

function contentOf({ output }: ToolResultPart): { text: string; hasImages: boolean } {
  if (output.type === "text" || output.type === "error-text")
    return { text: output.value, hasImages: false };
  const parts = output.type === "content" ? [...output.value] : [];
  const texts = parts.flatMap((part) => (part.type === "text" ? part.text : []));
  return { text: texts.join("\n"), hasImages: texts.length < parts.length };
}

/**
 * A `prepareStep` that folds the outlines and screenshots that are out of date, in rare batches.
 *
 * @example
 * await generateText({ model, tools, prepareStep: dropSupersededCaptures, prompt });
 */
export function dropSupersededCaptures({ messages }: { messages: ModelMessage[] }): {
  messages: ModelMessage[];
} {
  const inputs = new Map<string, unknown>();
  const results = messages.flatMap(({ content }, turn) =>
    (typeof content === "string" ? [] : [...content]).flatMap((part) => {
      if (part.type === "tool-call") inputs.set(part.toolCallId, part.input);
      if (part.type !== "tool-result") return [];
      const input = inputs.get(part.toolCallId);
      return { part, tool: part.toolName, input, turn, ...contentOf(part) };
    }),
  );
  const folded = new Map(foldResults(results).map((text, at) => [results[at]?.part, text]));
  return {
    messages: messages.map((message) => {
      if (message.role !== "tool") return message;
      const content = message.content.map((part) => {
        const value = part.type === "tool-result" && folded.get(part);
        if (!value) return part;
        const type = part.output.type === "error-text" ? "error-text" : "text";
        return { ...part, output: { type, value } } satisfies ToolResultPart;
      });
      return { ...message, content };
    }),
  };
}
