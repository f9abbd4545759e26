import type { ModelMessage, ToolResultPart } from "ai";

const notes: Record<string, string> = {
  snapshot: "This snapshot was dropped to save space. A later one replaces it.",
  screenshot: "This screenshot was dropped to save space. A later one replaces it.",
};

/** The inputs that leave a snapshot whole. With any other, it adds to earlier ones. */
const wholeSnapshot: Record<string, (value: unknown) => boolean> = {
  includeIframes: (value) => value === true,
  interactive: (value) => value === false,
  diff: (value) => value === false,
};

/**
 * A `prepareStep` that replaces a snapshot with a short note once a later step has taken a whole
 * one, and a screenshot once a later step has taken another.
 */
export function dropSupersededCaptures({ messages }: { messages: ModelMessage[] }): {
  messages: ModelMessage[];
} {
  const inputs = new Map<string, unknown>();
  const newest = new Map<string, number>();
  for (const [index, { content }] of messages.entries()) {
    for (const part of typeof content === "string" ? [] : content) {
      if (part.type === "tool-call") inputs.set(part.toolCallId, part.input);
      if (part.type === "tool-result" && supersedes(part, inputs.get(part.toolCallId))) {
        newest.set(part.toolName, index);
      }
    }
  }
  return {
    messages: messages.map((message, index) => {
      if (message.role !== "tool") return message;
      const content = message.content.map((part) => {
        if (part.type !== "tool-result" || !succeeded(part)) return part;
        const value = index < (newest.get(part.toolName) ?? 0) && notes[part.toolName];
        return value ? { ...part, output: { type: "text" as const, value } } : part;
      });
      return { ...message, content };
    }),
  };
}

function succeeded({ output }: ToolResultPart): boolean {
  return output.type === "text" || output.type === "content";
}

function supersedes(result: ToolResultPart, input: unknown): boolean {
  if (!succeeded(result)) return false;
  if (result.toolName !== "snapshot") return result.toolName === "screenshot";
  return Object.entries(input ?? {}).every(
    ([name, value]) => value === null || value === "" || wholeSnapshot[name]?.(value) === true,
  );
}
