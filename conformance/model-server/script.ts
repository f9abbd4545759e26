/** The scripted model: it answers each request, as a real one would, from what it was sent. */
export type Script = (request: ModelRequest) => ModelReply | Promise<ModelReply>;

/** Several calls in one reply are parallel tool calls. Text ends the turn. */
export type ModelReply = { calls: ToolCall[] } | { text: string };

export interface ToolCall {
  /** Without the prefix or namespace that an MCP client adds: `run`, not `mcp__browser__run`. */
  name: string;
  input: unknown;
}

export interface ToolResult extends ToolCall {
  text: string;
  /** Only what arrived as an image part. Base64 in a text part stays in `text`. */
  images: { mimeType: string; data: string }[];
  /** Absent for OpenAI's API, which has no such mark. */
  isError?: boolean;
}

export interface AdvertisedTool {
  /** As in `ToolCall`. */
  name: string;
  description: string;
  inputSchema: unknown;
  /** The fields that name this tool in a call. */
  address: { name: string; namespace?: string; toolset_name?: string };
}

export interface ModelRequest {
  tools: AdvertisedTool[];
  /** All other text that the model is given: system and user messages, and tool namespaces' notes. */
  prompt: string;
  /** Every tool result in the conversation, oldest first. */
  results: ToolResult[];
}

export interface IssuedCall extends ToolCall {
  id: string;
  address: AdvertisedTool["address"];
}

/** One provider's wire format. */
export interface Api<Body> {
  read(body: Body): Omit<ModelRequest, "results"> & {
    results: (Omit<ToolResult, keyof ToolCall> & { id: string })[];
    /** The reply that this request follows, if it holds only what is new since then. */
    continues?: string | undefined;
  };
  /** The same reply in both of its forms: one JSON body, and a stream of events. */
  write(
    id: string,
    reply: { calls: IssuedCall[] } | { text: string },
  ): { whole: object; events: { type: string; [field: string]: unknown }[] };
}
