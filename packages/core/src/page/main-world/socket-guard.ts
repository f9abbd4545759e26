/**
 * Runs first in each document's own world while there are domain rules. It closes the ways
 * to the network that neither interception nor the browser's network conditions cover.
 */

// Taken now, before the page can replace them.
const { apply, deleteProperty, get, set, setPrototypeOf } = Reflect;
const Wrapper = Proxy;

/** A popup's own are not held to the rules in its first milliseconds. Its opener's are. */
const LENT = ["WebSocket", "WebSocketStream", "Worker"];

/** No rule by domain applies to these. Sites check for them, because some browsers lack them. */
const REMOVED = ["SharedWorker", "RTCPeerConnection", "webkitRTCPeerConnection", "WebTransport"];

function guard(realm: Window, lent: unknown[]): void {
  // The page may have replaced any method of arrays by now.
  for (let index = 0; index < REMOVED.length; index++) deleteProperty(realm, REMOVED[index] ?? "");
  for (let index = 0; index < LENT.length; index++) {
    if (lent[index]) set(realm, LENT[index] ?? "", lent[index]);
  }
  const opening: ProxyHandler<Window["open"]> = {
    apply(open, self, args): Window | null {
      const popup = apply(open, self, args) as Window | null;
      try {
        if (popup && popup.window === popup) guard(popup, lent);
      } catch {
        // A window of another origin is out of this page's reach anyway.
      }
      return popup;
    },
  };
  setPrototypeOf(opening, null);
  // With three arguments, `document.open` opens a window too.
  const holders = [realm, (get(realm, "Document") as typeof Document).prototype];
  for (let index = 0; index < holders.length; index++) {
    const holder = holders[index] as Window;
    set(holder, "open", new Wrapper(get(holder, "open"), opening));
  }
}

export function guardSockets(): void {
  guard(
    window,
    LENT.map((name) => get(window, name) as unknown),
  );
}
