import type { Action } from "../../contract/tool-inputs.ts";
import type { Failure } from "../../protocol/wire.ts";
import type { CallContext } from "../browser/call-context.ts";
import { TAB_CRASHED, ignore, toFailure } from "../kernel/errors.ts";
import { Recorder } from "./routines/recorder.ts";
import { ActionRunner } from "./action-runner.ts";
import { perform } from "./actions/perform.ts";
import type { Result } from "./present.ts";
import { routineAction } from "./routine-tool.ts";
import { SeenPage } from "./seen-page.ts";

const MAX_REMARKS = 20;

function countOf(actions: number): string {
  return `${actions} action${actions === 1 ? "" : "s"}`;
}

/** One list of actions, carried out in order until one fails. */
class ActionList {
  readonly #call: CallContext;
  readonly #runner: ActionRunner;
  readonly #recorder: Recorder | undefined;
  #started = 0;
  #completed = 0;
  #scrolled = false;

  constructor(call: CallContext) {
    this.#call = call;
    this.#runner = new ActionRunner(call);
    this.#recorder = Recorder.of(call);
  }

  async run(actions: Action[]): Promise<Result> {
    this.#call.tab.feature(SeenPage).begin();
    let failure: Failure | undefined;
    let crashed = false;
    this.#call.progress.onStop(
      this.#call.browser.on("crashed", (tab) => {
        crashed ||= this.#runner.changes.tabs.includes(tab);
      }),
    );
    try {
      for (const action of actions) if (!crashed) await this.#step(action);
    } catch (error) {
      failure = this.#failure(error, actions);
    }
    await this.#runner.input.finish().catch(ignore);
    // An ID that was stale from the start leaves the model with an old picture, too.
    const worthShowing =
      !failure || this.#completed > 0 || /^(stale_id|replay_diverged)$/.test(failure.code);
    const changes =
      this.#call.resultFor === "model" && worthShowing
        ? await this.#runner.changes
            .describe(this.#call.progress, { scrolled: this.#scrolled })
            .catch(ignore)
        : undefined;
    await this.#recorder?.observe(!!this.#runner.takeTrouble()).catch(ignore);
    // What the page had not yet saved is gone, so this is no success.
    if (crashed) failure ??= this.#failure(new Error(`${TAB_CRASHED}.`), actions);
    const details = [
      ...[...this.#runner.remarks].slice(-MAX_REMARKS),
      ...(changes && !crashed ? [changes] : []),
    ];
    if (failure) return { failure, details };
    const { browser, tab } = this.#call;
    const value = {
      completed: this.#completed,
      url: browser.secrets.redact((browser.current ?? tab).url),
    };
    return { value, show: () => `Completed ${countOf(this.#completed)}.`, details };
  }

  async #step(action: Action): Promise<void> {
    const [runner, recorder] = [this.#runner, this.#recorder];
    await runner.step(action, async (context) => {
      this.#started += 1;
      if (recorder && this.#completed > 0) await recorder.observe(!!runner.takeTrouble());
      const act = (): Promise<string | void> => perform(context, action);
      const remark = await (action.op === "routine"
        ? routineAction(context.call, runner, action)
        : (recorder?.action(context, action, act) ?? act()));
      this.#completed += 1;
      this.#scrolled = action.op === "scroll" || action.op === "tab";
      return remark;
    });
  }

  #failure(error: unknown, actions: Action[]): Failure {
    const failure = toFailure(error);
    const completed = this.#completed;
    const action = actions[this.#started - 1];
    const subject =
      action && `${action.op}${"id" in action && action.id ? ` ${action.id.slice(0, 40)}` : ""}`;
    // What goes wrong between two actions is not the fault of one that has not begun.
    const outcome = this.#started > completed ? "failed" : "was done, but then";
    const which = subject ? ` Action ${this.#started} (${subject}) ${outcome}:` : "";
    const message = `${completed} of ${countOf(actions.length)} completed.${which} ${failure.message}`;
    return { ...failure, message, completed };
  }
}

export function actionsTool(call: CallContext, actions: Action[]): Promise<Result> {
  return new ActionList(call).run(actions);
}
