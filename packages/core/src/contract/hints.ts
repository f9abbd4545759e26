/** How a note or an error spells the input that it suggests: for a tool call, or for a shell. */
export type HintStyle = "json" | "flags";

type Fields = Record<string, unknown>;

export interface Hints {
  /** A tool's whole input. */
  input(tool: string, input: Fields): string;
  /** The same, with the tool's name. */
  tool(tool: string, input: Fields): string;
  action(action: Fields & { op: string }): string;
  /** Fields to add to an input. */
  fields(fields: Fields): string;
}

/** `fullPage` is `--full-page`, and `to.id` is `--to-id`. */
export function flagOf(field: string): string {
  return `--${field.replaceAll(/\.|(?=[A-Z])/g, "-").toLowerCase()}`;
}

function quoted(text: string): string {
  return /^[\w./:@%+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

function flagsOf(name: string, value: unknown): string[] {
  if (value === undefined) return [];
  if (typeof value === "boolean") return [flagOf(value ? name : `no.${name}`)];
  if (Array.isArray(value)) return value.flatMap((entry) => flagsOf(name, entry));
  if (typeof value === "string") return [flagOf(name), quoted(value)];
  if (name === "input") return [flagOf(name), quoted(JSON.stringify(value))];
  if (typeof value !== "object" || value === null) return [flagOf(name), JSON.stringify(value)];
  return Object.entries(value).flatMap(([key, entry]) => flagsOf(`${name}.${key}`, entry));
}

function command(words: string[], fields: Fields): string {
  const flags = Object.entries(fields).flatMap(([name, value]) => flagsOf(name, value));
  return `\`${[...words, ...flags].join(" ")}\``;
}

const json: Hints = {
  input: (_, input) => JSON.stringify(input),
  tool: (tool, input) => `${tool} ${JSON.stringify(input)}`,
  action: (action) => JSON.stringify(action),
  fields: (fields) => JSON.stringify(fields).slice(1, -1),
};

const flags: Hints = {
  input(tool, input) {
    const [action] = (input["actions"] ?? []) as (Fields & { op: string })[];
    return action ? flags.action(action) : command([tool], input);
  },
  tool: (tool, input) => flags.input(tool, input),
  action: ({ op, ...fields }) => command([op], fields),
  fields: (fields) => command([], fields),
};

export function hintsFor(style: HintStyle | undefined): Hints {
  return style === "flags" ? flags : json;
}
