import * as z from "zod/mini";
import { captureCommands } from "./captures.ts";
import { amount, text } from "./define.ts";
import { elementCommands } from "./elements.ts";
import { stateCommands } from "./network-state.ts";
import { networkCommands } from "./network.ts";
import { emulationCommands } from "./emulation.ts";
import { hookCommands } from "./hooks.ts";
import { pageCommands } from "./pages.ts";
import { scriptCommands } from "./scripts.ts";

export const commands = {
  ...captureCommands,
  ...elementCommands,
  ...networkCommands,
  ...emulationCommands,
  ...hookCommands,
  ...pageCommands,
  ...stateCommands,
  ...scriptCommands,
};

export type Method = keyof typeof commands;
export type Params<M extends Method> = z.infer<(typeof commands)[M]["params"]>;
export type Result<M extends Method> = (typeof commands)[M] extends { result?: infer R }
  ? R
  : never;

export const fromSandbox = z.discriminatedUnion("type", [
  /** `api` is the method that the code called. A `timeout` of 0 leaves only the run's deadline. */
  z.object({
    type: z.literal("command"),
    id: z.int(),
    api: text,
    method: text,
    params: z.unknown(),
    timeout: amount,
  }),
  z.object({ type: z.literal("cancel"), id: z.int() }),
  z.object({ type: z.literal("log"), text }),
  /** Comes before the last message, if `state` has changed. */
  z.object({ type: z.literal("state"), json: text }),
  z.object({ type: z.literal("returned"), json: z.optional(text) }),
  /** `command` is the one whose error this is, if it is one. */
  z.object({
    type: z.literal("threw"),
    name: text,
    message: text,
    stack: text,
    command: z.optional(z.int()),
  }),
  z.object({ type: z.literal("unparsable"), reason: text }),
  z.object({ type: z.literal("oversized") }),
]);

export type FromSandbox = z.infer<typeof fromSandbox>;
