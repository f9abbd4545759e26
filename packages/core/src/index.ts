export type { Action, ScreenshotOptions, SnapshotOptions } from "./contract/tool-inputs.ts";
export type { ToolDefinition } from "./contract/tools.ts";
