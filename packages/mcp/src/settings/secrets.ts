import { readJsonFile, type FacadeOptions } from "@stagehand-facade/core";
import type { Values } from "./flags.ts";
import type { Environment } from "./read-flags.ts";

type Secrets = FacadeOptions["secrets"];

export async function readSecrets(values: Values, env: Environment): Promise<Secrets> {
  const { secret = [], "secrets-file": file } = values;
  if (!file && secret.length === 0) return undefined;
  const named = secret.map(({ name }) => {
    const value = env[name];
    if (!value)
      throw new Error(`--secret needs the environment variable ${name}, which is not set.`);
    const domains = secret.flatMap((entry) => (entry.name === name ? entry.domains : []));
    return [name, { value, domains }] as const;
  });
  return { ...(file ? await readFile(file) : {}), ...Object.fromEntries(named) };
}

/** Core checks each secret. */
async function readFile(path: string): Promise<Secrets> {
  const secrets = await readJsonFile(path).catch(({ message }: Error) => {
    throw new Error(`The secrets file ${path} cannot be used: ${message}.`);
  });
  if (typeof secrets !== "object" || secrets === null || Array.isArray(secrets))
    throw new Error(`The secrets file ${path} does not hold a JSON object.`);
  return secrets as Secrets;
}
