import { ignore } from "../kernel/errors.ts";
import type { Browser } from "./browser.ts";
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

    const catchUp = async (): Promise<void> => {
      // After the first round trip we have heard of the target, and after the second the browser has our rules.
      await connection.root.send("Browser.getVersion");
      await Promise.all([connection.root.send("Browser.getVersion"), ...this.#settingUp]);
    };
    browser.feature(StagehandSocket).gate = (command) =>
      command.length < RESUME_CHARS && command.includes(RESUME)
        ? catchUp().catch(ignore)
        : undefined;
  }
}
