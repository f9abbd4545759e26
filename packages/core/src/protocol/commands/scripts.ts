import * as z from "zod/mini";
import type { HandleRef } from "../run-messages.ts";
import { amount, command, context, flag, target, text } from "./define.ts";

const script = {
  frame: text,
  source: text,
  isFunction: flag,
  /** In Playwright's encoding, where `{ h: n }` stands for `handles[n]`, and `{ h: name }` for an exposed function. */
  args: z.array(z.unknown()),
  handles: z.array(z.int()),
  /** Passes an element, or all that match, as the first argument. Only `wait` waits for one, for `timeout`. */
  on: z.optional(
    z.strictObject({ target, mode: z.enum(["wait", "one", "all"]), timeout: z.optional(amount) }),
  ),
};

export const scriptCommands = {
  "script.evaluate": command<unknown>()(script),
  "script.evaluateHandle": command<HandleRef>()(script),
  "script.waitForFunction": command<HandleRef>()({
    ...script,
    polling: z.optional(z.union([z.literal("raf"), z.number().check(z.positive())])),
  }),
  "script.addInitScript": command<number>()({
    page: z.optional(text),
    context,
    source: text,
    endsWithRun: flag,
  }),
  "script.removeInitScript": command()({ id: z.int() }),
  "handle.properties": command<[string, HandleRef][]>()({ handle: z.int() }),
  "handle.dispose": command()({ handle: z.int() }),
};
