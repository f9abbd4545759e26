import type { Browser, Frame } from "./model.ts";

const IDLE_MS = 500;

interface Traffic {
  /** The loader of each request in flight. */
  requests: Map<string, string>;
  timer?: number;
  quiet: boolean;
}

/** Gives a frame the `networkidle` state once it and its frames have had no request for 500 ms. */
export class NetworkIdle {
  readonly #traffic = new WeakMap<Frame, Traffic>();

  constructor(browser: Browser) {
    browser.on("session", ({ tab, session }) => {
      session.on("Network.requestWillBeSent", ({ frameId, requestId, loaderId, type, request }) => {
        const frame = tab.frames.get(frameId ?? "");
        if (!frame || type === "EventSource" || request.url.endsWith("/favicon.ico")) return;
        this.#of(frame).requests.set(requestId, loaderId);
        this.#restart(frame);
      });
      const ended = ({ requestId }: { requestId: string }): void => {
        for (const frame of tab.frames.values()) {
          if (this.#of(frame).requests.delete(requestId)) this.#restart(frame);
        }
      };
      session.on("Network.loadingFinished", ended);
      session.on("Network.loadingFailed", ended);
    });
    browser.on("navigated", ({ frame, newDocument }) => {
      if (!newDocument) return;
      const { requests } = this.#of(frame);
      // The old document's requests may never report their end.
      for (const [id, loaderId] of requests) if (loaderId !== frame.loaderId) requests.delete(id);
      this.#restart(frame);
    });
    browser.on("documentOpened", (frame) => this.#restart(frame));
    browser.on("frameAttached", (frame) => this.#restart(frame));
    browser.on("frameDetached", (frame) => this.#settle(frame.parent));
  }

  #of(frame: Frame): Traffic {
    const traffic = this.#traffic.get(frame) ?? {
      requests: new Map<string, string>(),
      quiet: false,
    };
    this.#traffic.set(frame, traffic);
    return traffic;
  }

  #restart(frame: Frame): void {
    const traffic = this.#of(frame);
    clearTimeout(traffic.timer);
    traffic.quiet = false;
    if (traffic.requests.size > 0) return;
    traffic.timer = setTimeout(() => {
      traffic.quiet = true;
      this.#settle(frame);
    }, IDLE_MS);
  }

  #settle(frame: Frame | undefined): void {
    if (!frame || frame.detached || !this.#of(frame).quiet) return;
    if (![...frame.children].every((child) => child.loadStates.has("networkidle"))) return;
    frame.tab.reach(frame, "networkidle");
    this.#settle(frame.parent);
  }
}
