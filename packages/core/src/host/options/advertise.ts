import bundle from "embedded:bundle";
import { fill } from "../../contract/messages.ts";
import { listRoutines } from "../../contract/routines/list.ts";
import type { Advertised, ToolDefinition } from "../../contract/tools.ts";
import type { FacadeToolsOptions } from "./options.ts";

/** The options that change what the model is told. Of secrets, it is told only the names. */
export type AdvertiseOptions = Pick<
  FacadeToolsOptions,
  "allowCode" | "secrets" | "onHandoff" | "routines"
>;

type ActionsSchema = { items: { properties: { op: { enum: string[] } } } };

function advertised({ allowCode }: AdvertiseOptions): Advertised {
  return allowCode === false ? bundle.contract.withoutCode : bundle.contract;
}

function withNotes(
  text: string,
  { secrets = {}, onHandoff, routines = {} }: AdvertiseOptions,
): string {
  const { secretsNote, handoffNote, routinesNote } = bundle.contract;
  const names = Object.keys(secrets).join(", ");
  const list = listRoutines(routines);
  const notes = [
    names && fill(secretsNote, { names }),
    onHandoff && handoffNote,
    list && fill(routinesNote, { list }),
  ];
  return [text, ...notes].filter(Boolean).join("\n");
}

/** The three tools, as the entries of an MCP `tools/list`. */
export function facadeTools(options: AdvertiseOptions = {}): ToolDefinition[] {
  // Frameworks edit schemas in place.
  return structuredClone(advertised(options).tools).map((tool) => {
    if (tool.name !== "run") return tool;
    const actions = tool.inputSchema.properties["actions"] as ActionsSchema;
    if (options.onHandoff) actions.items.properties.op.enum.push("handoff");
    if (Object.keys(options.routines ?? {}).length > 0)
      actions.items.properties.op.enum.push("routine");
    return { ...tool, description: withNotes(tool.description, options) };
  });
}

/** Text for the system prompt. */
export function facadeInstructions(options: AdvertiseOptions = {}): string {
  return withNotes(advertised(options).instructions, options);
}
