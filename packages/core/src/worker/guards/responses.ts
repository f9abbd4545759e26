import type { Protocol } from "devtools-protocol";
import { LRUCache } from "lru-cache";
import type { Browser, Peer, Tab } from "../browser/model.ts";
import type { CdpSession } from "../kernel/cdp.ts";

/** Most of these are taken at once. The rest belong to requests that failed. */
const KEPT = 500;

type Heard = (response: { url: string; peer: Peer; tab?: Tab; isPage: boolean }) => void;

/**
 * Tells where each response came from. Its address and the browser's verdict on that address are
 * reported by different processes, in either order.
 */
export class Responses {
  readonly #heard: Heard;
  readonly #spaces = new LRUCache<string, string>({ max: KEPT });
  readonly #waiting = new LRUCache<string, (space: string) => void>({ max: KEPT });

  constructor(browser: Browser, heard: Heard) {
    this.#heard = heard;
    browser.on("session", ({ tab, session }) => this.#watch(session, tab));
    browser.on("webWorker", ({ tab, session }) => this.#watch(session, tab));
    browser.on("serviceWorker", ({ session }) => this.#watch(session));
  }

  /** Of a response that is being held, and so has not been reported yet. */
  spaceOf(requestId = ""): string | undefined {
    return this.#spaces.get(requestId);
  }

  #watch(session: CdpSession, tab?: Tab): void {
    const onResponse = (
      { requestId, type, frameId }: { requestId: string; type?: string; frameId?: string },
      { url, remoteIPAddress: address }: Protocol.Network.Response,
      reachedWire: boolean,
    ): void => {
      const isPage = type === "Document" && frameId === tab?.id;
      const tell = (space?: string): void =>
        this.#heard({ url, peer: { address, space }, tab, isPage });
      const space = this.#spaces.get(requestId);
      this.#spaces.delete(requestId);
      if (space || !reachedWire) tell(space);
      else this.#waiting.set(requestId, tell);
    };
    session.on("Network.responseReceived", (event) =>
      onResponse(event, event.response, event.hasExtraInfo),
    );
    session.on("Network.requestWillBeSent", (event) => {
      if (event.redirectResponse)
        onResponse(event, event.redirectResponse, event.redirectHasExtraInfo);
    });
    session.on("Network.webSocketCreated", ({ url }) =>
      this.#heard({ url, peer: {}, tab, isPage: false }),
    );
    session.on("Network.responseReceivedExtraInfo", ({ requestId, resourceIPAddressSpace }) => {
      const tell = this.#waiting.get(requestId);
      this.#waiting.delete(requestId);
      if (tell) tell(resourceIPAddressSpace);
      else this.#spaces.set(requestId, resourceIPAddressSpace);
    });
  }
}
