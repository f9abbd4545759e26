export { isolateClaude, isolateCodex, isolateEve } from "./isolation.ts";
export type { ModelReply, ModelRequest, Script, ToolCall, ToolResult } from "./script.ts";
export { startModelServer, type ModelServer } from "./server.ts";
export { standInForCursor } from "./cursor-stand-in.ts";
