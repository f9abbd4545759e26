import type { SDKCustomTool, SDKCustomToolContent, SDKJsonValue } from "@cursor/sdk";

type Block =
  | { type: "text"; text: string }
  | { type: "tool_use"; id: string; name: string; input: Record<string, SDKJsonValue> };

/**
 * Cursor's loop runs on its service, and takes no other model. This is not that loop: it only lets
 * the scripted model call `customTools` through Cursor's types. Gives the model's last text.
 */
export async function standInForCursor(
  modelUrl: string,
  prompt: string,
  customTools: Record<string, SDKCustomTool>,
  signal?: AbortSignal,
): Promise<string> {
  const tools = Object.entries(customTools).map(([name, { description, inputSchema }]) => ({
    name,
    description,
    input_schema: inputSchema,
  }));
  const messages: object[] = [{ role: "user", content: prompt }];

  async function execute({ id, name, input }: Block & { type: "tool_use" }): Promise<object> {
    const result = await customTools[name]?.execute(input, { toolCallId: id, sessionId: "only" });
    const { content, isError } = result as { content: SDKCustomToolContent[]; isError?: boolean };
    const parts = content.map((part) =>
      part.type === "text"
        ? part
        : { type: "image", source: { media_type: part.mimeType, data: part.data } },
    );
    return { type: "tool_result", tool_use_id: id, content: parts, is_error: isError };
  }

  while (!signal?.aborted) {
    const body = JSON.stringify({ tools, messages });
    const response = await fetch(`${modelUrl}/v1/messages`, { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    const { content } = (await response.json()) as { content: Block[] };
    if (content[0]?.type === "text") return content[0].text;
    const calls = content.filter((block) => block.type === "tool_use");
    const results = await Promise.all(calls.map(execute));
    messages.push({ role: "assistant", content }, { role: "user", content: results });
  }
  return "";
}
