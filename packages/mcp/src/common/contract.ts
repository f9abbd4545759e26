import { fs } from "./node.ts";

export interface Field {
  /** A field of a nested object is named by its path, as in `to.id`. */
  name: string;
  type: "string" | "number" | "boolean" | "list" | "json";
  required?: true;
  choices?: string[];
  help?: string;
}

export interface Subcommand {
  name: string;
  /** The tool to call. Without it, a subcommand of the contract is one of run's actions. */
  tool?: string;
  help: string;
  /** The fields that can be given without their names, in order. */
  words: string[];
  fields: Field[];
}

/** Tells one installation of the executable from another. */
export interface Build {
  version: string;
  sha256: string;
}

interface Contract {
  /** Of core's bundle. */
  sha256: string;
  commands: Subcommand[];
  messages: Record<"failure" | "browser_replaced", string>;
}

let cached: Contract | undefined;

/** Read as data, because importing core would load zod. */
function contract(): Contract {
  const url = (): URL =>
    new URL(import.meta.resolve("@stagehand-facade/core/facade-commands.json"));
  return (cached ??= JSON.parse(fs.readFileSync(url(), "utf8")) as Contract);
}

export function contractCommands(): Subcommand[] {
  return contract().commands;
}

/** A file of this package, wherever the build has put the code that asks. */
export function ownFile(name: string): URL {
  return new URL(name, import.meta.resolve("@stagehand-facade/mcp/package.json"));
}

let build: Build | undefined;

/** Read once, so that a process which outlives an upgrade still knows what it is. */
export function thisBuild(): Build {
  const manifest = (): Build => JSON.parse(fs.readFileSync(ownFile("package.json"), "utf8"));
  return (build ??= { version: manifest().version, sha256: contract().sha256 });
}

export function message(name: keyof Contract["messages"], values: Record<string, string>): string {
  return contract().messages[name].replaceAll(/\{(\w+)\}/g, (_, key) => values[key] ?? "");
}
