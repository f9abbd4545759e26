import type { InputProcessor } from "@mastra/core/processors";
import { foldResults } from "@stagehand-facade/core/client";
import { contentOf, movedFrom, type Message } from "./tool-images.ts";

function fold(prompt: Message[]): Message[] {
  // `toolImages()` may have run first.
  const moved = new Set(
    prompt.flatMap(({ role, content }) => (role === "user" ? content.map(movedFrom) : [])),
  );
  const inputs = new Map<string, unknown>();
  const results = prompt.flatMap(({ content }, turn) =>
    (typeof content === "string" ? [] : [...content]).flatMap((part) => {
      if (part.type === "tool-call") inputs.set(part.toolCallId, part.input);
      if (part.type !== "tool-result") return [];
      const { toolCallId: id, toolName: tool } = part;
      const all = contentOf(part);
      const texts = all.flatMap((each) => (each.type === "text" ? each.text : []));
      const hasImages = texts.length < all.length || moved.has(id);
      return { part, tool, input: inputs.get(id), text: texts.join("\n"), hasImages, turn };
    }),
  );
  const folded = new Map(foldResults(results).map((text, at) => [results[at]?.part, text]));
  const gone = new Set<string | undefined>();
  return prompt.flatMap((message): Message[] => {
    if (message.role === "user") {
      const content = message.content.filter((part) => !gone.has(movedFrom(part)));
      return content.length > 0 ? [{ ...message, content }] : [];
    }
    if (message.role !== "tool") return [message];
    gone.clear();
    const content = message.content.map((part) => {
      const value = folded.get(part);
      if (value === undefined) return part;
      gone.add(part.toolCallId);
      const type = part.output.type === "error-text" ? "error-text" : "text";
      return { ...part, output: { type, value } } as const;
    });
    return [{ ...message, content }];
  });
}

/**
 * An input processor that folds the outlines and screenshots that are out of date, in rare batches.
 * The history is not changed.
 *
 * @example
 * new Agent({ ...settings, inputProcessors: [dropSupersededCaptures()] });
 */
export function dropSupersededCaptures(): InputProcessor {
  return {
    id: "stagehand-facade-fold",
    processLLMRequest: ({ prompt }) => ({ prompt: fold(prompt) }),
  };
}
