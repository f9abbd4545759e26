import type { AdvertisedTool, Api } from "./script.ts";

type Blocks = string | Block[];
type Block =
  | { type: "text"; text: string }
  | { type: "image"; source: { media_type: string; data: string } }
  | { type: "tool_result"; tool_use_id: string; content?: Blocks; is_error?: boolean };

const MEMBERS =
  `navigate screenshot zoom left_click right_click middle_click double_click triple_click
  hover left_click_drag left_mouse_down left_mouse_up mouse_move scroll scroll_to type key hold_key
  form_input read_page find get_page_text wait new_tab list_tabs switch_tab close_tab`.split(/\s+/);
const OFF_BY_DEFAULT = ["file_upload", "read_console", "read_network", "javascript_exec"];

type Tool =
  | { name: string; description: string; input_schema: unknown }
  | { type: "browser_toolset_20260801"; configs?: Record<string, { enabled?: boolean }> };

/** The API describes a toolset's members itself, so a request has only which of them are on. */
function advertised(tool: Tool): AdvertisedTool[] {
  if ("name" in tool) {
    const { name, description, input_schema: inputSchema } = tool;
    return [{ name: name.replace(/^mcp__.+__/, ""), description, inputSchema, address: { name } }];
  }
  return [...MEMBERS, ...OFF_BY_DEFAULT]
    .filter((name) => tool.configs?.[name]?.enabled ?? MEMBERS.includes(name))
    .map((name) => ({
      name,
      description: "",
      inputSchema: undefined,
      address: { name, toolset_name: "browser" },
    }));
}

interface Body {
  system?: Blocks;
  messages: { role: string; content: Blocks }[];
  tools?: Tool[];
  thread?: { previous_message_id?: string };
}

function list(blocks: Blocks = []): Block[] {
  return typeof blocks === "string" ? [{ type: "text", text: blocks }] : blocks;
}

function textOf(blocks: Block[]): string {
  return blocks.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
}

/** Anthropic's Messages API. */
export const anthropic: Api<Body> = {
  read({ system, messages, tools = [], thread }) {
    const sent = messages.flatMap(({ role, content }) =>
      role === "assistant" ? [] : list(content),
    );
    return {
      continues: thread?.previous_message_id,
      tools: tools.flatMap(advertised),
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
