import type { Browser } from "../../browser/model.ts";
import { StagehandSocket } from "../../browser/stagehand-socket.ts";
import { ignore } from "../../kernel/errors.ts";
import { openHiddenPage } from "../hidden-pages/hidden-page.ts";

const BEAT_MS = 4_000;
/** Beats are counted, not timed, so that a machine that has slept does not look like a lost socket. */
const SILENT_BEATS = 8;
/** How often Stagehand is given a reason to use its socket. */
const PROMPTS = 3;

/** Gateways close a socket that is idle, as the worker's two are while the model thinks. */
export class KeepAlive {
  constructor(browser: Browser) {
    const { connection } = browser;
    let [heard, silentBeats, prompts] = [0, 0, 0];
    const timer = setInterval(() => {
      silentBeats = connection.received === heard ? silentBeats + 1 : 0;
      heard = connection.received;
      // A gateway or router may forget a socket without closing it.
      if (silentBeats >= SILENT_BEATS) return connection.close("it stopped answering");
      connection.root.post("Browser.getVersion");
      // Stagehand's socket shows itself when it resumes a new target.
      if (!browser.feature(StagehandSocket).ping() && prompts++ < PROMPTS) {
        openHiddenPage(browser, "about:blank").then((page) => page.close(), ignore);
      }
    }, BEAT_MS);
    void connection.closed.then(() => clearInterval(timer));
  }
}
