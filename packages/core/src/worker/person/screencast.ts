import type { ScreenFrame } from "../../protocol/person.ts";
import type { Browser, Tab } from "../browser/model.ts";
import { ignore } from "../kernel/errors.ts";

/** How long after the last request for a frame the browser stops making them. */
const IDLE_MS = 3_000;
const SIDE_PX = 1_600;

/** Pictures of one tab. The browser makes the next only when the last has been taken. */
export class Screencast {
  readonly #browser: Browser;
  readonly #onFrame: () => void;
  #casting: { tab: Tab; stop(): void } | undefined;
  #latest: { frame: ScreenFrame; unanswered: number[] } | undefined;
  #idle: number | undefined;

  constructor(browser: Browser, onFrame: () => void) {
    this.#browser = browser;
    this.#onFrame = onFrame;
  }

  /** Starts, or moves to another tab, and puts off stopping. */
  keepUp(tab: Tab | undefined): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.#stop(), IDLE_MS);
    if (tab === this.#casting?.tab) return;
    this.#stop();
    if (tab) this.#start(tab);
  }

  take(): ScreenFrame | undefined {
    const [latest, tab] = [this.#latest, this.#casting?.tab];
    this.#latest = undefined;
    if (!latest || !tab) return undefined;
    for (const sessionId of latest.unanswered)
      tab.session.post("Page.screencastFrameAck", { sessionId });
    try {
      this.#browser.policy.checkDocument(tab.mainFrame.origin, tab.url);
      return latest.frame;
    } catch (error) {
      return ignore(error);
    }
  }

  #start(tab: Tab): void {
    const stop = tab.session.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
      const frame = {
        data,
        tab: tab.id,
        width: metadata.deviceWidth,
        height: metadata.deviceHeight,
      };
      this.#latest = { frame, unanswered: [...(this.#latest?.unanswered ?? []), sessionId] };
      this.#onFrame();
    });
    this.#casting = { tab, stop };
    const started = tab.session.send("Page.startScreencast", {
      format: "jpeg",
      quality: 75,
      maxWidth: SIDE_PX,
      maxHeight: SIDE_PX,
      maxFramesInFlight: 1,
      // Or the frame in which a page comes to rest could be the one that is dropped.
      sendLastFrame: true,
    });
    // A tab that is between two documents refuses, and is asked again with the next request.
    started.catch((error: unknown) => {
      ignore(error);
      if (this.#casting?.stop === stop) this.#stop();
    });
  }

  #stop(): void {
    this.#casting?.stop();
    this.#casting?.tab.session.post("Page.stopScreencast");
    this.#casting = this.#latest = undefined;
  }
}
