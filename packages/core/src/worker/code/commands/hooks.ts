import type { hookCommands } from "../../../protocol/commands/hooks.ts";
import { Bindings } from "../bindings.ts";
import { LocatorHandlers } from "../locator-handlers.ts";
import type { Handlers } from "../run.ts";

export const hookHandlers: Handlers<typeof hookCommands> = {
  "binding.add": ({ id, page, context, name, hidden }, _progress, run) =>
    run.part(Bindings).add(id, { name, hidden }, run.scope({ page, context })),
  "binding.remove": ({ id }, _progress, run) => run.part(Bindings).remove(id),
  "binding.settle": (answer, progress, run) => run.part(Bindings).settle(progress, answer),
  "locatorHandler.add": ({ id, target, noWaitAfter }, _progress, run) =>
    run.part(LocatorHandlers).add(id, run.target(target), noWaitAfter),
  "locatorHandler.remove": ({ id }, _progress, run) => run.part(LocatorHandlers).remove(id),
  "locatorHandler.done": ({ id, last }, _progress, run) =>
    run.part(LocatorHandlers)[last ? "remove" : "done"](id),
};
