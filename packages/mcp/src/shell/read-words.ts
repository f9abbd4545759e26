import type { Field, Subcommand } from "../common/contract.ts";
import { UsageError } from "../common/usage-error.ts";
import { toggle } from "../settings/kinds.ts";
import { readArguments, type GivenFlag } from "../settings/parser.ts";
import { flagSpecs } from "../settings/read-flags.ts";
import { COMMON, flagOf, specOf } from "./subcommands.ts";

export interface Words {
  /** By the names of the subcommand's fields. */
  given: Record<string, unknown>;
  /** The session's flags. */
  rest: GivenFlag[];
  help: boolean;
}

/** Text of the wrong type is passed on as it is, for core to refuse in its own words. */
function convert(field: Field, text: string): unknown {
  if (field.type === "boolean") return toggle.read(text) ?? text;
  if (field.type === "number") return text.trim() && Number.isFinite(+text) ? +text : text;
  if (field.type !== "json") return text;
  try {
    return JSON.parse(text);
  } catch {
    throw new UsageError(`--${flagOf(field)} must be JSON.`);
  }
}

function assign(given: Words["given"], field: Field, text: string): void {
  const earlier = given[field.name];
  if (field.type === "list") given[field.name] = [...((earlier as string[]) ?? []), text];
  else if (earlier === undefined) given[field.name] = convert(field, text);
  else throw new UsageError(`--${flagOf(field)} is given twice.`);
}

function assignWords(given: Words["given"], { words, fields }: Subcommand, bare: string[]): void {
  const open = words.flatMap((word) =>
    fields.filter(({ name }) => name === word && !(name in given)),
  );
  for (const [index, field] of open.entries()) {
    // A single word may be meant for the second field, as in `press Enter` and `wait 500`.
    const next = open[index + 1];
    const suitsNext = next?.required || typeof (next && convert(next, bare[0] ?? "")) === "number";
    if (!field.required && bare.length === 1 && suitsNext) continue;
    for (const text of bare.splice(0, field.type === "list" ? Infinity : 1))
      assign(given, field, text);
    if (field.required && !(field.name in given))
      throw new UsageError(`${flagOf(field).toUpperCase()} is missing.`);
  }
  if (bare.length > 0)
    throw new UsageError("There are too many words. Put quotes around text that has spaces.");
}

/** The first word that is no flag and no flag's value. */
export function commandName(args: string[]): string | undefined {
  if (!args[0]?.startsWith("-")) return args[0];
  const { words } = readArguments(args, [...flagSpecs, ...COMMON.map(specOf)]);
  return words.find((word) => !word.startsWith("-"));
}

/** Reads all of a command's arguments, its name among them. No error quotes a value. */
export function readWords(subcommand: Subcommand, args: string[]): Words {
  const fields = [...COMMON, ...subcommand.fields];
  const own = new Map(fields.map((field) => [flagOf(field), field]));
  const switches = fields.filter(({ type }) => type === "boolean");
  const negated = new Map(switches.map((field) => [`no-${flagOf(field)}`, field]));
  const read = readArguments(args, [
    ...fields.map(specOf),
    ...negated.keys().map((name) => ({ name })),
    ...flagSpecs.filter(({ name }) => !own.has(name) && !negated.has(name)),
  ]);
  const words: Words = { given: {}, rest: [], help: read.help };
  if (read.help) return words;
  if (read.problem) throw new UsageError(read.problem);
  for (const [name, text] of read.given) {
    const field = own.get(name) ?? negated.get(name);
    if (!field) words.rest.push([name, text]);
    else if (own.has(name)) assign(words.given, field, text);
    else if (text === "true") assign(words.given, field, "false");
    else throw new UsageError(`--${name} takes no value.`);
  }
  assignWords(
    words.given,
    subcommand,
    read.words.toSpliced(read.words.indexOf(subcommand.name), 1),
  );
  return words;
}
