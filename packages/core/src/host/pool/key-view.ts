import type { ViewCommand, ViewUpdate } from "../../protocol/person.ts";
import { StagehandFacadeInputError } from "../errors.ts";
import type { ViewChannel } from "../person/types.ts";
import { POLL_MS } from "../person/view-channel.ts";
import type { KeyAccess } from "./key-access.ts";

/** What a page has seen once it knows that its key has no browser. */
const VACANT: ViewUpdate["seen"] = { state: 1, frame: 0 };

/** Looking takes no place in the pool, or each open page of an app would hold a browser. */
export function keyView(key: KeyAccess): ViewChannel {
  return {
    async next(seen, options) {
      const knows = seen.state === VACANT.state;
      const facade = await key.awaited(knows ? POLL_MS : 0, options?.signal);
      if (facade) return await facade.view.next(seen, options);
      if (knows) return { seen };
      return { seen: VACANT, state: { phase: seen.state ? "ended" : "idle", tabs: [], steps: [] } };
    },
    async act(command) {
      const opens = command?.type === "take-over";
      const facade = opens ? await key.open() : key.current();
      if (!facade) throw refusalWithoutBrowser(command);
      await facade.view.act(command);
    },
  };
}

function refusalWithoutBrowser(command: ViewCommand): Error {
  return command?.type === "input"
    ? new StagehandFacadeInputError("invalid_input", "Take over first.")
    : new StagehandFacadeInputError("unknown_call", "That no longer waits for an answer.");
}
