import * as z from "zod/mini";
import { command, context, flag, target, text } from "./define.ts";

/** Ways for a page, or an action, to call back into the code. They end with the run. */
export const hookCommands = {
  /** Without `page`, the function is for every tab of the context. A `hidden` one is passed as an argument. */
  "binding.add": command()({
    id: z.int(),
    page: z.optional(text),
    context,
    name: text,
    hidden: flag,
  }),
  "binding.remove": command()({ id: z.int() }),
  /** `value` is in Playwright's encoding, where `{ h: n }` stands for `handles[n]`. */
  "binding.settle": command()({
    call: z.int(),
    failed: flag,
    value: z.unknown(),
    handles: z.array(z.int()),
  }),
  "locatorHandler.add": command()({ id: z.int(), target, noWaitAfter: flag }),
  "locatorHandler.remove": command()({ id: z.int() }),
  "locatorHandler.done": command()({ id: z.int(), last: flag }),
};
