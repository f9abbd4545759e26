import * as z from "zod/mini";
import { toolSchemas, type ToolName } from "./tool-inputs.ts";

export interface ToolDefinition {
  name: ToolName;
  description: string;
  inputSchema: { type: "object"; properties: Record<string, object>; [keyword: string]: unknown };
}

/** What the model is told. A host picks a variant and appends `secretsNote` where it applies. */
export interface Advertised {
  tools: ToolDefinition[];
  instructions: string;
}

export const secretsNote =
  "To enter a secret, write %NAME% in a fill or type. Its value stays hidden. Names: {names}.";

export function advertise(allowCode: boolean): Advertised {
  const descriptions: Record<ToolName, string> = {
    run: allowCode
      ? "Drive the browser with Playwright `code`, or with `actions` on snapshot IDs."
      : "Drive the browser with `actions` on snapshot IDs.",
    snapshot: "Read the current page as an outline with IDs such as [0-7].",
    screenshot: "See the current page as a picture.",
  };
  const tools = (Object.keys(toolSchemas) as ToolName[]).map((name) => ({
    name,
    description: descriptions[name],
    inputSchema: z.toJSONSchema(toolSchemas[name]) as ToolDefinition["inputSchema"],
  }));
  return { tools, instructions: "You control one browser through run, snapshot and screenshot." };
}
