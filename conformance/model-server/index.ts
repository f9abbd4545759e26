export { isolateClaude, isolateCodex } from "./isolation.ts";
export type { ModelReply, ModelRequest, Script, ToolCall, ToolResult } from "./script.ts";
export { startModelServer, type ModelServer } from "./server.ts";
