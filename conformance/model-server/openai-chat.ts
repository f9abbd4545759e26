import type { Api } from "./script.ts";

type Parts = string | null | { text?: string; image_url?: { url: string } }[];

interface Body {
  tools?: { function: { name: string; description: string; parameters: unknown } }[];
  messages: { role: string; content: Parts; tool_call_id?: string }[];
}

function textOf(parts: Parts): string {
  return Array.isArray(parts) ? parts.flatMap((part) => part.text ?? []).join("\n") : (parts ?? "");
}

/** OpenAI's Chat Completions API, which most other providers copy. A tool's result is only text. */
export const openaiChat: Api<Body> = {
  read({ tools = [], messages }) {
    const results: ReturnType<Api<Body>["read"]>["results"] = [];
    for (const { role, content, tool_call_id: id } of messages) {
      if (id) results.push({ id, text: textOf(content), images: [] });
      for (const { image_url } of Array.isArray(content) ? content : []) {
        const [, mimeType, data] = /^data:(.+?);base64,(.*)$/.exec(image_url?.url ?? "") ?? [];
        if (!mimeType || !data) continue;
        if (role !== "user") throw new Error("Only a user's message may hold an image.");
        // It counts for the result that it follows.
        results.at(-1)?.images.push({ mimeType, data });
      }
    }
    return {
      tools: tools.map(({ function: { name, description, parameters } }) => ({
        name,
        description,
        inputSchema: parameters,
        address: { name },
      })),
      prompt: messages
        .filter(({ role }) => role !== "assistant" && role !== "tool")
        .map(({ content }) => textOf(content))
        .join("\n"),
      results,
    };
  },

  write(id, reply) {
    const message =
      "text" in reply
        ? { role: "assistant", content: reply.text }
        : {
            role: "assistant",
            tool_calls: reply.calls.map((call, index) => ({
              index,
              id: call.id,
              type: "function",
              function: { name: call.address.name, arguments: JSON.stringify(call.input) },
            })),
          };
    const usage = { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 };
    const head = { id, created: 0, model: "scripted", usage };
    const choice = { index: 0, finish_reason: "text" in reply ? "stop" : "tool_calls" };
    return {
      whole: { ...head, choices: [{ ...choice, message }] },
      events: [{ ...head, type: "message", choices: [{ ...choice, delta: message }] }],
    };
  },
};
