import type { Api } from "./script.ts";

type Blocks = string | Block[];
type Block =
  | { type: "text"; text: string }
  | { type: "image"; source: { media_type: string; data: string } }
  | { type: "tool_result"; tool_use_id: string; content?: Blocks; is_error?: boolean };

interface Body {
  system?: Blocks;
  messages: { role: string; content: Blocks }[];
  tools?: { name: string; description: string; input_schema: unknown }[];
}

function list(blocks: Blocks = []): Block[] {
  return typeof blocks === "string" ? [{ type: "text", text: blocks }] : blocks;
}

function textOf(blocks: Block[]): string {
  return blocks.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
}

/** Anthropic's Messages API. */
export const anthropic: Api<Body> = {
  read({ system, messages, tools = [] }) {
    const sent = messages.flatMap(({ role, content }) =>
      role === "assistant" ? [] : list(content),
    );
    return {
      tools: tools.map(({ name, description, input_schema }) => ({
        name: name.replace(/^mcp__.+__/, ""),
        description,
        inputSchema: input_schema,
        address: { name },
      })),
      prompt: textOf([...list(system), ...sent]),
      results: sent
        .filter((block) => block.type === "tool_result")
        .map(({ tool_use_id, content, is_error = false }) => ({
          id: tool_use_id,
          text: textOf(list(content)),
          images: list(content)
            .filter((block) => block.type === "image")
            .map(({ source }) => ({ mimeType: source.media_type, data: source.data })),
          isError: is_error,
        })),
    };
  },

  write(id, reply) {
    const blocks =
      "text" in reply
        ? [
            {
              whole: { type: "text", text: reply.text },
              start: { type: "text", text: "" },
              delta: { type: "text_delta", text: reply.text },
            },
          ]
        : reply.calls.map(({ id, address, input }) => ({
            whole: { type: "tool_use", id, ...address, input },
            start: { type: "tool_use", id, ...address, input: {} },
            delta: { type: "input_json_delta", partial_json: JSON.stringify(input) },
          }));
    const usage = { input_tokens: 0, output_tokens: 0 };
    const message = { id, type: "message", role: "assistant", model: "scripted", usage };
    const stop = { stop_reason: "text" in reply ? "end_turn" : "tool_use", stop_sequence: null };
    return {
      whole: { ...message, ...stop, content: blocks.map((block) => block.whole) },
      events: [
        { type: "message_start", message: { ...message, content: [], stop_reason: null } },
        ...blocks.flatMap(({ start, delta }, index) => [
          { type: "content_block_start", index, content_block: start },
          { type: "content_block_delta", index, delta },
          { type: "content_block_stop", index },
        ]),
        { type: "message_delta", delta: stop, usage },
        { type: "message_stop" },
      ],
    };
  },
};
