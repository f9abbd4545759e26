import { WebSockets } from "../../features/network/web-sockets.ts";
import type { Run } from "../run.ts";

/** A socket that a run has been shown is followed to the run's end, with or without a subscription. */
export class ShownSockets {
  #wanted = false;

  constructor(run: Run) {
    const shown = new Set<string>();
    run.defer(
      run.browser.feature(WebSockets).on("event", (event) => {
        if (event.type === "open" && this.#wanted) shown.add(event.id);
        if (shown.has(event.id)) run.emit("webSocket", event);
      }),
    );
  }

  subscribe(): () => void {
    this.#wanted = true;
    return () => (this.#wanted = false);
  }
}
