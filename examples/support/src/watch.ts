import { setTimeout as sleep } from "node:timers/promises";
import type { FacadeOptions, StagehandFacadeTools } from "@stagehand-facade/core";

/** A scripted model takes no time to think, and would be done before anybody had looked. */
const STEP_MS = 400;

export interface Watch {
  /** For the facade's options. */
  approve: FacadeOptions["approve"];
  /** Opens the live view, and prints its address. */
  show(this: void, facade: StagehandFacadeTools): Promise<void>;
}

export const unwatched: Watch = { approve: undefined, show: async () => {} };

/** Lets every step pass at a pace that a person can follow, and leaves "Place order" to them. */
export function watched(): Watch {
  let url = "";
  return {
    async approve({ element }, { askInView }) {
      if (element?.name !== "Place order") return sleep(STEP_MS, true);
      console.log(`\nThe agent wants to press "Place order". Approve or deny it at ${url}\n`);
      return askInView();
    },
    async show(facade) {
      ({ url } = await facade.liveView());
      console.log(`Live view:  ${url}\n`);
    },
  };
}
