import type { Browser, Frame } from "../../browser/model.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { Emitter } from "../../kernel/emitter.ts";

export interface FileChooser {
  frame: Frame;
  /** The `<input>`, in the frame's process. */
  backendNodeId: number;
  multiple: boolean;
}

/** Catches file choosers while somebody wants them, in place of the system's own dialog. */
export class FileChoosers {
  readonly #browser: Browser;
  readonly #events = new Emitter<{ opened: FileChooser }>();

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.on("session", ({ tab, session }) => {
      if (this.#events.listenerCount > 0) this.#apply(session);
      session.on("Page.fileChooserOpened", ({ frameId, backendNodeId, mode }) => {
        const frame = tab.frames.get(frameId);
        if (!frame || !backendNodeId) return;
        this.#events.emit("opened", { frame, backendNodeId, multiple: mode === "selectMultiple" });
      });
    });
  }

  /** Returns the function that stops the interception. */
  intercept(listener: (chooser: FileChooser) => void): () => void {
    const stop = this.#events.on("opened", listener);
    this.#applyToAll();
    return () => {
      stop();
      this.#applyToAll();
    };
  }

  #applyToAll(): void {
    for (const tab of this.#browser.tabs.values())
      for (const session of tab.sessions) this.#apply(session);
  }

  #apply(session: CdpSession): void {
    session.post("Page.setInterceptFileChooserDialog", { enabled: this.#events.listenerCount > 0 });
  }
}
