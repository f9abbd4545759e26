import type { AdvertisedTool, Api, ToolResult } from "./script.ts";

type Parts = string | { text?: string; image_url?: string }[];

interface Tool {
  type: string;
  name: string;
  description?: string;
  parameters?: unknown;
  tools?: Tool[];
}

interface Body {
  instructions?: string;
  tools?: Tool[];
  input: {
    type?: string;
    role?: string;
    content?: Parts;
    call_id?: string;
    output?: Parts;
    /** Where Codex advertises tools to its default model. */
    tools?: Tool[];
  }[];
}

function textOf(parts: Parts = []): string {
  return typeof parts === "string" ? parts : parts.flatMap((part) => part.text ?? []).join("\n");
}

function imagesOf(parts: Parts = []): ToolResult["images"] {
  if (typeof parts === "string") return [];
  return parts.flatMap((part) => {
    const [, mimeType, data] = /^data:(.+?);base64,(.*)$/.exec(part.image_url ?? "") ?? [];
    return mimeType && data ? { mimeType, data } : [];
  });
}

function functionsOf(tools: Tool[], namespace?: string): AdvertisedTool[] {
  return tools.flatMap(({ type, name, description = "", parameters, tools = [] }) => {
    if (type === "namespace") return functionsOf(tools, name);
    if (type !== "function") return [];
    return { name, description, inputSchema: parameters, address: { name, namespace } };
  });
}

/** OpenAI's Responses API. */
export const openai: Api<Body> = {
  read({ instructions = "", tools = [], input }) {
    const offered = [...tools, ...input.flatMap((item) => item.tools ?? [])];
    const results: ReturnType<Api<Body>["read"]>["results"] = [];
    for (const { type, role, content, call_id: id = "", output } of input) {
      if (type === "function_call_output") {
        results.push({ id, text: textOf(output), images: imagesOf(output) });
      }
      // An image in a user's message counts for the result that it follows.
      if (role === "user") results.at(-1)?.images.push(...imagesOf(content));
    }
    return {
      tools: functionsOf(offered),
      prompt: [
        instructions,
        ...offered.map((tool) => (tool.type === "namespace" ? tool.description : "")),
        ...input.map(({ role, content }) => (role && role !== "assistant" ? textOf(content) : "")),
      ]
        .filter(Boolean)
        .join("\n"),
      results,
    };
  },

  write(id, reply) {
    const output =
      "text" in reply
        ? [
            {
              type: "message",
              id: `msg_${id}`,
              status: "completed",
              role: "assistant",
              content: [{ type: "output_text", text: reply.text, annotations: [] }],
            },
          ]
        : reply.calls.map((call) => ({
            type: "function_call",
            id: `fc_${call.id}`,
            status: "completed",
            call_id: call.id,
            ...call.address,
            arguments: JSON.stringify(call.input),
          }));
    const usage = { input_tokens: 0, output_tokens: 0, total_tokens: 0 };
    const head = { id, object: "response", created_at: 0, model: "scripted" };
    const response = { ...head, status: "completed", output, usage };
    return {
      whole: response,
      events: [
        { type: "response.created", response: head },
        ...output.flatMap((item, output_index) => [
          { type: "response.output_item.added", output_index, item },
          ...("text" in reply
            ? [
                {
                  type: "response.output_text.delta",
                  item_id: item.id,
                  output_index,
                  content_index: 0,
                  delta: reply.text,
                },
              ]
            : []),
          { type: "response.output_item.done", output_index, item },
        ]),
        { type: "response.completed", response },
      ],
    };
  },
};
