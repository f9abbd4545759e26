import { ignore } from "../kernel/errors.ts";
import type { Browser } from "./model.ts";
import { StagehandSocket } from "./stagehand-socket.ts";

const RESUME = '"Runtime.runIfWaitingForDebugger"';
/** A message that is longer is no resume, and is not searched. */
const RESUME_CHARS = 200;
/** A target that does not answer while it is paused is not held for longer. */
const SETUP_MS = 500;

/**
 * A new worker or popup starts when any client resumes it, and Stagehand can get there before our
 * rules and listeners do. So its resumes are held back until we have caught up.
 */
export class ResumeGate {
  readonly #settingUp = new Set<Promise<unknown>>();
  #startingServiceWorkers = 0;
  /**
   * Runs before a service worker's own script, and must do nothing elsewhere than in a worker. A
   * service worker gets no command until every client has resumed it, and then takes their sessions in
   * any order. So holding back is not enough, and this goes ahead of the resume in Stagehand's session.
   */
  serviceWorkerPrelude: string | undefined;

  constructor(browser: Browser) {
    const { connection } = browser;
    browser.on("webWorker", ({ session }) => {
      const answered = session.send("Network.enable", {}).catch(ignore);
      const ready = Promise.race([
        answered,
        new Promise((resolve) => setTimeout(resolve, SETUP_MS)),
      ]);
      this.#settingUp.add(ready);
      void ready.then(() => this.#settingUp.delete(ready));
    });

    browser.on("serviceWorker", ({ session }) => {
      this.#startingServiceWorkers += 1;
      void session
        .send("Network.enable", {})
        .catch(ignore)
        .then(() => (this.#startingServiceWorkers -= 1));
    });

    const catchUp = async (): Promise<string | undefined> => {
      // After the first round trip we have heard of the target, and after the second the browser has our rules.
      await connection.root.send("Browser.getVersion");
      await Promise.all([connection.root.send("Browser.getVersion"), ...this.#settingUp]);
      return this.#startingServiceWorkers > 0 ? this.serviceWorkerPrelude : undefined;
    };
    browser.feature(StagehandSocket).gate = (command) =>
      command.length < RESUME_CHARS && command.includes(RESUME)
        ? catchUp().catch(ignore)
        : undefined;
  }
}
