/** The tools and actions as a command line offers them. Their fields come from the schemas. */
import * as z from "zod/mini";
import { actionSchema, toolSchemas } from "./tool-inputs.ts";

export interface CommandField {
  /** A field of a nested object is named by its path, as in `to.id`. */
  name: string;
  type: "string" | "number" | "boolean" | "list" | "json";
  required?: true;
  choices?: string[];
  help?: string;
}

export interface Command {
  name: string;
  /** The tool to call. Without it, `name` is the `op` of one of run's actions. */
  tool?: string;
  help: string;
  /** The fields that can be given without their names, in order. */
  words: string[];
  fields: CommandField[];
}

/** A command's help, and then its words. By default those are its required fields. */
const COMMANDS: Record<string, [help: string, ...words: string[]]> = {
  snapshot: ["Read the current tab, or a download, as text with IDs", "scope"],
  screenshot: ["Picture the viewport, the whole page or one element", "id"],
  run: ["Run Playwright code, or a list of actions", "code"],
  click: ["Click an element, or a point of the screenshot", "id"],
  hover: ["Move the mouse over an element or a point", "id"],
  fill: ["Replace a field's text", "id", "value"],
  type: ["Type into a field, key by key", "id", "text"],
  press: ["Press a key, such as Enter or Control+a", "id", "key"],
  highlight: ["Select a phrase of the page, or of one element", "id", "text"],
  select: ["Choose options by their labels", "id", "values"],
  check: ["Tick a box, or untick it with --no-checked", "id"],
  scroll: ["Scroll to an element, or by pixels", "id", "dy"],
  drag: ["Drag an element or a point to another", "id", "to.id"],
  upload: ["Give files to a file input or its button", "id", "files"],
  wait: ["Wait for text to show or go, or for a time", "text", "ms"],
  goto: ["Go to an address", "url"],
  back: ["Go back"],
  forward: ["Go forward"],
  reload: ["Load the page again"],
  tab: ["Switch to a tab, or close it", "index"],
  tool: ["Call a tool that the page offers", "name", "input"],
  handoff: ["Ask a person to take over, and wait until they hand back", "text"],
};

/** For the fields whose names do not say enough. */
const FIELDS: Record<string, string> = {
  x: "Pixels from the left of a screenshot, or of the element",
  y: "Pixels from the top of a screenshot, or of the element",
  dx: "Pixels to the right",
  dy: "Pixels down",
  count: "2 for a double click, or how often to press a key",
  via: 'Places that a drag passes through, as in ["40,90","0-7"]',
  replace: "Change only this piece of the text",
  input: 'The tool\'s input, as in {"guests":4}',
  gone: "Text that must go",
  ms: "How long to wait or to hold before a drag, or the limit of a wait for text",
  dialog: "The answer to a dialog that this opens (default: dismiss)",
  promptText: "What to enter in a prompt",
  actions: 'Several actions in one call, as in [{"op":"click","id":"0-7"}]',
  scope: "Only this region, or this heading's section",
  find: "Only the lines that have this text",
  interactive: "Only controls",
  diff: "Only what changed since you last saw the page",
  cursor: "Continue a snapshot that was cut",
  file: "This download in place of the page",
  labels: "Draw each control's ID on the picture",
};

type Schema = z.core.JSONSchema.JSONSchema;

function typeOf({ type, items }: Schema): CommandField["type"] {
  if (type === "array") return (items as Schema).type === "string" ? "list" : "json";
  if (type === "integer") return "number";
  return type === "string" || type === "number" || type === "boolean" ? type : "json";
}

function fieldsOf({ properties = {}, required = [] }: Schema, prefix = ""): CommandField[] {
  return Object.entries(properties as Record<string, Schema>).flatMap(([key, given]) => {
    // Where a string or a list will do, the list covers both.
    const schema = (given.anyOf?.at(-1) ?? given) as Schema;
    const name = prefix + key;
    if (name === "op") return [];
    if (schema.properties) return fieldsOf(schema, `${name}.`);
    const choices = (schema.enum ?? (schema.items as Schema | undefined)?.enum)?.map(String);
    const isRequired = !prefix && required.includes(key);
    const help = FIELDS[name];
    return { name, type: typeOf(schema), required: isRequired || undefined, choices, help };
  });
}

function commandOf(name: string, schema: z.ZodMiniType): Command {
  const fields = fieldsOf(z.toJSONSchema(schema));
  const required = fields.filter((field) => field.required).map((field) => field.name);
  const [help, ...words] = COMMANDS[name] ?? [`Perform the action ${name}`, ...required];
  return { name, help, words, fields };
}

export function commands(): Command[] {
  return [
    ...Object.entries(toolSchemas).map(([tool, schema]) => ({ ...commandOf(tool, schema), tool })),
    ...actionSchema.def.options
      .map((schema) => commandOf(String(schema.shape.op.def.values[0]), schema))
      // A shell replays a file.
      .filter(({ name }) => name !== "routine"),
  ];
}
