import type { Protocol } from "devtools-protocol";
import type { NetworkEvents, SocketEvent } from "../../protocol/network.ts";
import type { Session } from "../kernel/cdp.ts";
import { Emitter } from "../kernel/emitter.ts";
import type { Run } from "../run/run.ts";
import type { Browser } from "../tabs/browser.ts";
import type { Tab } from "../tabs/tab.ts";

const TEXT = 1;
const BINARY = 2;

/** Reports what the pages' WebSockets do, and remembers none of it. */
export class WebSockets extends Emitter<{ event: NetworkEvents["webSocket"] }> {
  constructor(browser: Browser) {
    super();
    browser.on("session", ({ tab, session }) => this.#watch(tab, session));
    browser.on("webWorker", ({ tab, session }) => this.#watch(tab, session));
  }

  #watch(tab: Tab, session: Session): void {
    const report = (id: string, event: SocketEvent): void => this.emit("event", { id, ...event });
    const onFrame =
      (type: "framesent" | "framereceived") =>
      ({ requestId, response }: Protocol.Network.WebSocketFrameSentEvent): void => {
        const { opcode, payloadData: data } = response;
        if (opcode === TEXT || opcode === BINARY)
          report(requestId, { type, data, binary: opcode === BINARY });
      };
    session.on("Network.webSocketCreated", ({ requestId, url }) =>
      report(requestId, { type: "open", page: tab.id, url }),
    );
    session.on("Network.webSocketHandshakeResponseReceived", ({ requestId, response }) => {
      const error = `${response.statusText}: ${response.status}`;
      if (response.status >= 400) report(requestId, { type: "socketerror", error });
    });
    session.on("Network.webSocketFrameSent", onFrame("framesent"));
    session.on("Network.webSocketFrameReceived", onFrame("framereceived"));
    session.on("Network.webSocketFrameError", ({ requestId, errorMessage }) =>
      report(requestId, { type: "socketerror", error: errorMessage }),
    );
    session.on("Network.webSocketClosed", ({ requestId }) => report(requestId, { type: "close" }));
  }
}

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
