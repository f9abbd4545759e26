import { send } from "../realm/link.ts";
import { readText } from "./document-api.ts";
import { sourceOf } from "./evaluation.ts";
import { disposer, type Disposer } from "./extend.ts";
import { allowOptions } from "./options.ts";

export type InitScript = string | ((arg: never) => unknown) | { path?: string; content?: string };

async function scriptText(api: string, script: InitScript, arg: unknown): Promise<string> {
  if (typeof script === "function")
    return `${sourceOf(script).source}(${JSON.stringify(arg) ?? "undefined"})`;
  if (arg !== undefined) throw new Error(`${api}: Cannot evaluate a string with arguments`);
  if (typeof script === "string") return script;
  if (script.content !== undefined) return script.content;
  if (script.path !== undefined) return readText(api, script.path);
  throw new Error(`${api}: Either path or content property must be present`);
}

/** Without `page`, the script is for every tab. */
export async function addInitScript(
  api: string,
  page: string | undefined,
  ...[script, arg, options]: [InitScript, unknown?, object?]
): Promise<Disposer> {
  allowOptions(api, options, []);
  const source = `(() => {\n${await scriptText(api, script, arg)}\n})();`;
  const id = await send(api, "script.addInitScript", { page, source });
  return disposer(() => send(api, "script.removeInitScript", { id }));
}
