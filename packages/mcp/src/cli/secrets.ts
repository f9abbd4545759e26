import { readFileSync } from "node:fs";
import type { FacadeOptions } from "@stagehand-facade/core";
import type { Values } from "./flags.ts";
import { parseJsonObject } from "./kinds.ts";
import type { Environment } from "./read-command.ts";

type Secrets = FacadeOptions["secrets"];

export function readSecrets(values: Values, env: Environment): Secrets {
  const { secret = [], "secrets-file": file } = values;
  if (!file && secret.length === 0) return undefined;
  const named = secret.map(({ name }) => {
    const value = env[name];
    if (!value)
      throw new Error(`--secret needs the environment variable ${name}, which is not set.`);
    const domains = secret.flatMap((entry) => (entry.name === name ? entry.domains : []));
    return [name, { value, domains }] as const;
  });
  return { ...(file ? readFile(file) : {}), ...Object.fromEntries(named) };
}

function readFile(path: string): Secrets {
  let json: string;
  try {
    json = readFileSync(path, "utf8");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`The secrets file ${path} cannot be read (${code}).`, { cause });
  }
  const secrets = parseJsonObject(json);
  if (!secrets) throw new Error(`The secrets file ${path} does not hold a JSON object.`);
  return secrets as Secrets;
}
