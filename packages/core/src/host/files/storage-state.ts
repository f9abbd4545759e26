import { realpath } from "node:fs/promises";
import * as z from "zod/mini";
import type { StorageState } from "../../protocol/network.ts";
import { errnoOf, inputError, messageOf, withoutStack } from "../errors.ts";
import { optionError } from "../options/rules.ts";
import { PRIVATE, writeAtomically } from "./atomic-write.ts";
import { readJsonFile } from "./json-file.ts";

const pair = { name: z.string(), value: z.string() };
const origin = z.looseObject({
  origin: z.string().check(z.refine((value) => URL.canParse(value))),
  localStorage: z._default(z.array(z.looseObject(pair)), []),
});
const stateSchema = z.looseObject({
  // The worker names and skips a malformed cookie, so that it does not cost the others.
  cookies: z._default(z.array(z.unknown()), []),
  origins: z._default(z.array(origin), []),
});

export function stateError(path: string, verb: "loaded" | "saved", reason: string): Error {
  return withoutStack(inputError("storage_state", { path, verb, reason }));
}

/** The state, or what is wrong with it. Never its text, which holds logins. */
export function parseState(value: unknown): StorageState | string {
  // Any other JSON file would pass for an empty state, and be replaced on close.
  const keys = typeof value === "object" && value && !Array.isArray(value) && Object.keys(value);
  if (!keys || (keys.length > 0 && !keys.includes("cookies") && !keys.includes("origins"))) {
    return 'it is not a Playwright storage state, an object with "cookies" and "origins"';
  }
  const parsed = z.safeParse(stateSchema, value);
  if (parsed.success) return parsed.data as StorageState;
  return `${parsed.error.issues[0]?.path.join(".")} is missing or not in Playwright's format`;
}

/** The state that the option gives as an object. */
export function givenState(option: unknown): StorageState | undefined {
  const state = option === undefined ? undefined : parseState(option);
  if (typeof state === "string") throw optionError("storageState", `is wrong: ${state}`);
  return state;
}

/** `undefined` if there is no login yet. */
export async function readState(path: string): Promise<StorageState | undefined> {
  let json: unknown;
  try {
    json = await readJsonFile(path);
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return undefined;
    throw stateError(path, "loaded", `${messageOf(error)} (delete it to start with no login)`);
  }
  const state = parseState(json);
  if (typeof state === "string") throw stateError(path, "loaded", state);
  return state;
}

export async function writeState(path: string, state: StorageState): Promise<void> {
  try {
    // The user named this path, so a link there is theirs to keep.
    const target = await realpath(path).catch(() => path);
    const text = `${JSON.stringify(state, undefined, 2)}\n`;
    await writeAtomically(target, text, { mode: PRIVATE, flush: true });
  } catch (error) {
    throw stateError(path, "saved", errnoOf(error));
  }
}
