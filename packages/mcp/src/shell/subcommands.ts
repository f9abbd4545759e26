import { contractCommands, type Field, type Subcommand } from "../common/contract.ts";
import type { FlagSpec } from "../settings/parser.ts";

const OUT: Field = { name: "out", type: "string", help: "The file to write" };

const ROUTINE: Field[] = [
  { name: "file", type: "string", required: true },
  { name: "input", type: "list", help: "An input, as in good=Oats. Repeat it for more" },
];

/** Those that are no tool and no action. */
const OWN = {
  open: {
    help: "Start the browser, go to an address and print the top of the page",
    words: ["url"],
    fields: [{ name: "url", type: "string" }],
  },
  view: { help: "Print the address where a person can watch and take over", words: [], fields: [] },
  login: {
    help: "Let a person sign in, and save the login to --storage-state FILE",
    words: ["url"],
    fields: [{ name: "url", type: "string", required: true }],
  },
  routine: {
    help: "Save what a session with --record has done, for replay",
    words: ["file"],
    fields: ROUTINE,
  },
  replay: {
    help: "Do a saved routine again, or stop where the page differs",
    words: ["file"],
    fields: ROUTINE,
  },
  close: {
    help: "End the session and its browser",
    words: [],
    fields: [{ name: "all", type: "boolean", help: "End every session" }],
  },
  sessions: { help: "List the running sessions", words: [], fields: [] },
  skill: {
    help: "Print the skill that teaches an agent these commands",
    words: [],
    fields: [{ name: "install", type: "string", help: "Write it into this folder of skills" }],
  },
} satisfies Record<string, Omit<Subcommand, "name">>;

/** What every subcommand takes. */
export const COMMON: Field[] = [
  { name: "session", type: "string", help: "The session (default: one for each directory)" },
  { name: "json", type: "boolean", help: "Print the result as JSON" },
];

export function subcommands(): Subcommand[] {
  const [open, ...rest] = Object.entries(OWN).map(([name, each]) => ({ name, ...each }));
  const derived = contractCommands().map((each) =>
    each.name === "screenshot" ? { ...each, fields: [...each.fields, OUT] } : each,
  );
  return [open as Subcommand, ...derived, ...rest];
}

/** `fullPage` is `--full-page`, and `to.id` is `--to-id`. */
export function flagOf({ name }: Field): string {
  return name.replaceAll(/\.|(?=[A-Z])/g, "-").toLowerCase();
}

const PLACEHOLDERS = { string: "TEXT", number: "N", boolean: "", list: "TEXT", json: "JSON" };

export function specOf(field: Field): FlagSpec {
  return {
    name: flagOf(field),
    placeholder: field.choices?.join("|") ?? PLACEHOLDERS[field.type],
    help: field.help ?? (field.type === "list" ? "Repeat it for more" : undefined),
  };
}
