import type { Action } from "../../contract/tool-inputs.ts";
import type { CallContext } from "../browser/call-context.ts";
import type { Tab } from "../browser/model.ts";
import { Dialogs } from "../features/dialogs/dialogs.ts";
import { Recovery } from "../features/recovery/recovery.ts";
import { ignore } from "../kernel/errors.ts";
import { hint } from "../kernel/hint.ts";
import { Steps } from "../person/steps.ts";
import { NOTE } from "../snapshot/escape.ts";
import type { ActionContext } from "./actions/action-context.ts";
import { PendingInput } from "./actions/pending-input.ts";
import { perform } from "./actions/perform.ts";
import { Changes } from "./changes.ts";

/** Carries out an action that is ready to begin. */
export type Performing = (context: ActionContext, action: Action) => Promise<string | void>;

/** Takes one call's actions one after another, each when the page has taken in the last. */
export class ActionRunner {
  readonly #call: CallContext;
  readonly changes: Changes;
  readonly remarks = new Set<string>();
  readonly input: PendingInput;
  #completed = 0;

  constructor(call: CallContext) {
    this.#call = call;
    this.changes = new Changes(call);
    this.input = new PendingInput(call);
  }

  async step(action: Action, performing: Performing = perform): Promise<void> {
    const { changes, input } = this;
    await input.before(action);
    // What was waited for may have led to another page.
    await changes.arrive();
    const tab = await this.currentTab();
    this.#answerDialogs(action);
    const tabs: ActionContext["tabs"] = [tab, ...changes.tabs];
    const remark = await performing(
      { call: this.#call, tab, tabs, input, follow: (opened) => changes.follow(opened) },
      action,
    );
    this.#completed += 1;
    if (remark) this.remarks.add(remark);
    await changes.arrive();
  }

  /** Follows it from now on. */
  async currentTab(): Promise<Tab> {
    const call = this.#call;
    // A person who has taken over may leave another tab current.
    await Steps.of(call).awaitTurn();
    const tab = await call.browser.feature(Recovery).currentTab(call.progress);
    this.changes.follow(tab);
    return tab;
  }

  /** Waits for the work that input has caused, and for the page that it leads to. */
  async settle(): Promise<void> {
    await this.input.finish();
    await this.changes.arrive();
  }

  /** Waits, briefly, until a new page has fetched what it shows. */
  async rest(): Promise<void> {
    await this.changes.follow(await this.currentTab()).rest(this.#call.progress);
    await this.changes.arrive();
  }

  /** What has gone wrong since this was last asked, though no action failed. */
  takeTrouble(): string | undefined {
    const [unkept] = this.input.unkept.splice(0);
    const request = this.changes.takeFailedWrite();
    if (request) return `a request that failed (${request})`;
    return unkept && "a field that did not keep the text as it was filled";
  }

  /** The answer holds until the next action, because a page may open its dialog a moment late. */
  #answerDialogs(action: Action): void {
    const { dialog: wish, promptText } = "dialog" in action || "promptText" in action ? action : {};
    if (action.op === "wait" && !wish && promptText === undefined && this.#completed > 0) return;
    const accept = wish ? wish === "accept" : promptText !== undefined;
    this.#call.browser.feature(Dialogs).handler = (dialog) => {
      if (!wish && !accept) {
        if (dialog.type === "confirm" || dialog.type === "prompt")
          this.remarks.add(
            `${NOTE}To accept a dialog, repeat its action with ${hint.fields({ dialog: "accept" })}.`,
          );
        return false;
      }
      dialog.answer(accept, promptText ?? dialog.defaultValue).catch(ignore);
      return true;
    };
  }
}
