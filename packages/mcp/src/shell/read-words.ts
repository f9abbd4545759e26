import { flags } from "../cli/flags.ts";
import { toggle } from "../cli/kinds.ts";
import type { Field, Subcommand } from "../contract.ts";
import { COMMON, flagOf } from "./subcommands.ts";
import { UsageError } from "./usage-error.ts";

export interface Words {
  /** By the names of the subcommand's fields. */
  given: Record<string, unknown>;
  /** The session's flags, for `readCommand`. */
  rest: string[];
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

/** Only `--` begins a flag, so `-300` and `- item` are values. No error quotes a value. */
export function readWords(subcommand: Subcommand, args: string[]): Words {
  const own = new Map([...COMMON, ...subcommand.fields].map((field) => [flagOf(field), field]));
  const words: Words = { given: {}, rest: [], help: false };
  const bare: string[] = [];
  const left = [...args];
  for (let arg = left.shift(); arg !== undefined; arg = left.shift()) {
    const [, name, inline] = /^--([a-z][\w-]*)(?:=(.*))?$/is.exec(arg) ?? [];
    if (arg === "--") bare.push(...left.splice(0));
    else if (name === "help" || arg === "-h") return { ...words, help: true };
    else if (name === undefined) bare.push(arg);
    else readFlag(name, inline);
  }
  assignWords(words.given, subcommand, bare);
  return words;

  function readFlag(name: string, inline: string | undefined): void {
    const value = (): string => {
      const taken = name === "browser-arg" || !/^--[a-z]/i.test(left[0] ?? "");
      const text = inline ?? (taken ? left.shift() : undefined);
      if (text === undefined) throw new UsageError(`--${name} must be given a value.`);
      return text;
    };
    const field = own.get(name);
    const negated = own.get(name.replace(/^no-/, ""));
    const flag = flags.get(name);
    if (field) assign(words.given, field, field.type === "boolean" ? (inline ?? "true") : value());
    else if (negated?.type === "boolean" && !inline) assign(words.given, negated, "false");
    else if (flag) words.rest.push(`--${name}=${flag.kind === toggle ? (inline ?? 1) : value()}`);
    else
      throw new UsageError(`There is no flag --${name}. Put -- before text that looks like one.`);
  }
}
