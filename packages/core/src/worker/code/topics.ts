import { Dialogs, type Dialog } from "../features/dialogs/dialogs.ts";
import { FileChoosers } from "../features/dialogs/file-choosers.ts";
import { ignore } from "../kernel/errors.ts";
import { ConsoleLog } from "./console-log.ts";
import { networkTopics } from "./network/topics.ts";
import type { Run } from "./run.ts";

/** The dialogs that the code has been shown, by their index. */
export class ShownDialogs {
  readonly list: Dialog[] = [];
}

/** Each starts sending one kind of event to the sandbox, and gives the function that stops it. */
const topics: Record<string, (run: Run) => () => void> = {
  ...networkTopics,
  dialog(run) {
    const dialogs = run.browser.feature(Dialogs);
    dialogs.handler = (dialog) => {
      const { tab, type, message, defaultValue } = dialog;
      const id = run.part(ShownDialogs).list.push(dialog) - 1;
      run.emit("dialog", { id, page: tab.id, type, message, defaultValue });
      return true;
    };
    return () => (dialogs.handler = undefined);
  },
  console: (run) =>
    run.browser.feature(ConsoleLog).on("message", ({ entry, world, args }) => {
      run.emit("console", {
        ...entry,
        args: world ? args.map((arg) => run.handles.add(world, arg)) : [],
      });
    }),
  pageError: (run) =>
    run.browser.feature(ConsoleLog).on("error", (event) => run.emit("pageError", event)),
  fileChooser: (run) =>
    run.browser.feature(FileChoosers).intercept(({ frame, backendNodeId, multiple }) => {
      const { progress } = run.call;
      frame
        .world(progress)
        .then(async (world) => {
          const element = run.handles.add(world, await world.adopt(progress, backendNodeId));
          run.emit("fileChooser", { page: frame.tab.id, element, multiple });
        })
        .catch(ignore);
    }),
};

export class Subscriptions {
  readonly #run: Run;
  readonly #stops = new Map<string, () => void>();

  constructor(run: Run) {
    this.#run = run;
    run.defer(() => {
      for (const stop of this.#stops.values()) stop();
    });
  }

  set(topic: string, on: boolean): void {
    this.#stops.get(topic)?.();
    this.#stops.delete(topic);
    const start = Object.hasOwn(topics, topic) ? topics[topic] : undefined;
    if (!start) throw new Error(`There is no topic ${topic}.`);
    if (on) this.#stops.set(topic, start(this.#run));
  }
}
