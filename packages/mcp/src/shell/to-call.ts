import { jsonObject } from "../settings/kinds.ts";
import type { Subcommand } from "../common/contract.ts";
import { ignored } from "../common/log.ts";
import { fs, path } from "../common/node.ts";
import { UsageError } from "../common/usage-error.ts";

export interface Call {
  tool: string;
  input: Record<string, unknown>;
}

const LOCAL = /^(?:(?:[\w-]+\.)*localhost|[\d.]+|\[[\da-f:]+\])(?:[:/?#]|$)/i;

/** As a browser's address bar would: `example.com` is HTTPS, and `localhost:3000` is HTTP. */
export function wholeUrl(address: string): string {
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i.test(address);
  if (hasScheme || !/^[\p{L}\d[]/u.test(address)) return address;
  return `${LOCAL.test(address) ? "http" : "https"}://${address}`;
}

function isFile(name: string): boolean {
  try {
    // Not only plain files: a shell's `<(...)` is a pipe.
    return !fs.statSync(name).isDirectory();
  } catch (error) {
    ignored("looking for the code's file")((error as NodeJS.ErrnoException).code);
    return false;
  }
}

async function readCode(word: string): Promise<string> {
  if (word !== "-" && !isFile(word)) {
    if (/^[\w./~-]+\.[cm]?[jt]s$/.test(word)) throw new UsageError(`There is no file ${word}.`);
    return word;
  }
  const bytes = word === "-" ? Buffer.concat(await process.stdin.toArray()) : fs.readFileSync(word);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${word === "-" ? "The input" : word} is not UTF-8. Save it as UTF-8.`);
  }
}

/** The tool call that a subcommand and its fields stand for. */
export async function toCall(
  { name, tool }: Subcommand,
  fields: Record<string, unknown>,
): Promise<Call> {
  const input: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(fields)) {
    const keys = field.split(".");
    const last = keys.pop() ?? "";
    keys.reduce((within, key) => (within[key] ??= {}) as typeof input, input)[last] = value;
  }
  if (typeof input["url"] === "string") input["url"] = wholeUrl(input["url"]);
  if (typeof input["code"] === "string") input["code"] = await readCode(input["code"]);
  const { file } = input;
  // A download also goes by its name alone, or as `downloads/NAME`.
  if (typeof file === "string" && path.basename(file) !== file && fs.existsSync(file))
    input["file"] = path.resolve(file);
  // An agent that knows the tools may well give a snapshot's input as JSON.
  const pasted = typeof input["scope"] === "string" && jsonObject.read(input["scope"]);
  if (tool && pasted) return { tool, input: { ...input, scope: undefined, ...pasted } };
  if (tool) return { tool, input };
  if (name === "open" && !("url" in input)) return { tool: "snapshot", input: {} };
  return { tool: "run", input: { actions: [{ op: name === "open" ? "goto" : name, ...input }] } };
}

/** In a shell, a path starts from the command's own directory. */
export function withWholePaths(input: Call["input"]): Call["input"] {
  const { actions } = input;
  if (!Array.isArray(actions)) return input;
  const whole = (file: unknown): unknown => (typeof file === "string" ? path.resolve(file) : file);
  return {
    ...input,
    actions: actions.map((action: { files?: unknown } | null) =>
      action?.files ? { ...action, files: [action.files].flat().map(whole) } : action,
    ),
  };
}
