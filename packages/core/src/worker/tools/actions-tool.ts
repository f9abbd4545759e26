import type { Action } from "../../contract/tool-inputs.ts";
import type { Failure } from "../../protocol/wire.ts";
import type { CallContext } from "../browser/call-context.ts";
import { Dialogs } from "../features/dialogs/dialogs.ts";
import { Recovery } from "../features/recovery/recovery.ts";
import { ignore, toFailure } from "../kernel/errors.ts";
import { hint } from "../kernel/hint.ts";
import { Steps } from "../person/steps.ts";
import { NOTE } from "../snapshot/escape.ts";
import { PendingInput } from "./actions/pending-input.ts";
import { perform } from "./actions/perform.ts";
import type { ActionContext } from "./actions/action-context.ts";
import { Changes } from "./changes.ts";
import type { Result } from "./present.ts";
import { SeenPage } from "./seen-page.ts";

const MAX_REMARKS = 20;

function countOf(actions: number): string {
  return `${actions} action${actions === 1 ? "" : "s"}`;
}

/** One list of actions, carried out in order until one fails. */
class ActionList {
  readonly #call: CallContext;
  readonly #changes: Changes;
  readonly #remarks = new Set<string>();
  readonly #input: PendingInput;
  #started = 0;
  #completed = 0;
  #scrolled = false;

  constructor(call: CallContext) {
    this.#call = call;
    this.#changes = new Changes(call);
    this.#input = new PendingInput(call);
  }

  async run(actions: Action[]): Promise<Result> {
    this.#call.tab.feature(SeenPage).begin();
    let failure: Failure | undefined;
    try {
      for (const action of actions) await this.#step(action);
    } catch (error) {
      failure = this.#failure(error, actions);
    }
    await this.#input.finish().catch(ignore);
    // An ID that was stale from the start leaves the model with an old picture, too.
    const worthShowing = !failure || this.#completed > 0 || failure.code === "stale_id";
    const changes =
      this.#call.resultFor === "model" && worthShowing
        ? await this.#changes
            .describe(this.#call.progress, { scrolled: this.#scrolled })
            .catch(ignore)
        : undefined;
    const details = [...[...this.#remarks].slice(-MAX_REMARKS), ...(changes ? [changes] : [])];
    if (failure) return { failure, details };
    const { browser, tab } = this.#call;
    const value = {
      completed: this.#completed,
      url: browser.secrets.redact((browser.current ?? tab).url),
    };
    return { value, show: () => `Completed ${countOf(this.#completed)}.`, details };
  }

  async #step(action: Action): Promise<void> {
    const call = this.#call;
    const { browser, progress } = call;
    await this.#input.before(action);
    // What was waited for may have led to another page.
    await this.#changes.arrive();
    // A person who has taken over may leave another tab current.
    await Steps.of(call).awaitTurn();
    const tab = await browser.feature(Recovery).currentTab(progress);
    this.#changes.follow(tab);
    this.#started += 1;
    this.#answerDialogs(action);
    const tabs: ActionContext["tabs"] = [tab, ...this.#changes.tabs];
    const remark = await perform(
      { call, tab, tabs, input: this.#input, follow: (opened) => this.#changes.follow(opened) },
      action,
    );
    this.#completed += 1;
    this.#scrolled = action.op === "scroll" || action.op === "tab";
    if (remark) this.#remarks.add(remark);
    await this.#changes.arrive();
  }

  /** The answer holds until the next action, because a page may open its dialog a moment late. */
  #answerDialogs(action: Action): void {
    const { dialog: wish, promptText } = "dialog" in action || "promptText" in action ? action : {};
    if (action.op === "wait" && !wish && promptText === undefined && this.#completed > 0) return;
    const accept = wish ? wish === "accept" : promptText !== undefined;
    this.#call.browser.feature(Dialogs).handler = (dialog) => {
      if (!wish && !accept) {
        if (dialog.type === "confirm" || dialog.type === "prompt")
          this.#remarks.add(
            `${NOTE}To accept a dialog, repeat its action with ${hint.fields({ dialog: "accept" })}.`,
          );
        return false;
      }
      dialog.answer(accept, promptText ?? dialog.defaultValue).catch(ignore);
      return true;
    };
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
