import type { Protocol } from "devtools-protocol";
import type { NetworkEvents, SocketEvent } from "../../../protocol/network.ts";
import type { Browser, Tab } from "../../browser/model.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { Emitter } from "../../kernel/emitter.ts";

const TEXT = 1;
const BINARY = 2;

/** Reports what the pages' WebSockets do, and remembers none of it. */
export class WebSockets extends Emitter<{ event: NetworkEvents["webSocket"] }> {
  constructor(browser: Browser) {
    super();
    browser.on("session", ({ tab, session }) => this.#watch(tab, session));
    browser.on("webWorker", ({ tab, session }) => this.#watch(tab, session));
  }

  #watch(tab: Tab, session: CdpSession): void {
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
