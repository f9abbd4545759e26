import bundle from "embedded:bundle";
import { fill } from "../../contract/messages.ts";
import type { Advertised, ToolDefinition } from "../../contract/tools.ts";
import type { FacadeToolsOptions } from "./options.ts";

/** The options that change what the model is told. Of secrets, it is told only the names. */
export type AdvertiseOptions = Pick<FacadeToolsOptions, "allowCode" | "secrets">;

function advertised({ allowCode }: AdvertiseOptions): Advertised {
  return allowCode === false ? bundle.contract.withoutCode : bundle.contract;
}

function withSecretsNote(text: string, { secrets = {} }: AdvertiseOptions): string {
  const names = Object.keys(secrets).join(", ");
  return names ? `${text}\n${fill(bundle.contract.secretsNote, { names })}` : text;
}

/** The three tools, as the entries of an MCP `tools/list`. */
export function facadeTools(options: AdvertiseOptions = {}): ToolDefinition[] {
  // Frameworks edit schemas in place.
  return structuredClone(advertised(options).tools).map((tool) =>
    tool.name === "run"
      ? { ...tool, description: withSecretsNote(tool.description, options) }
      : tool,
  );
}

/** Text for the system prompt. */
export function facadeInstructions(options: AdvertiseOptions = {}): string {
  return withSecretsNote(advertised(options).instructions, options);
}
