import type { LocalAgentOptions } from "@cursor/sdk";
import { facadeTools } from "@stagehand-facade/cursor";
import { standInForCursor } from "../../model-server/index.ts";
import { prompt, type Driver } from "./driver.ts";

export const cursor: Driver = {
  adapter: "cursor",
  variant: "execute alone, under a stand-in for Cursor's loop",
  run({ modelUrl, facade, signal, stopOnLoss }) {
    const run = new AbortController();
    signal.addEventListener("abort", () => run.abort());
    const onSessionLost = stopOnLoss ? () => run.abort() : undefined;
    const local = {
      customTools: facadeTools(facade, { signal, onSessionLost }),
    } satisfies LocalAgentOptions;
    const message = `${facade.instructions()}\n\n${prompt}`;
    return standInForCursor(modelUrl, message, local.customTools, run.signal);
  },
};
