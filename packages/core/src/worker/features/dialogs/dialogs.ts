import type { Protocol } from "devtools-protocol";
import type { Browser, Tab } from "../../browser/model.ts";
import { ignore } from "../../kernel/errors.ts";
import { quote } from "../../kernel/quote.ts";

/** A handler that has taken a dialog and not answered it by now never will. */
const UNANSWERED_MS = 8_000;

export interface Dialog {
  tab: Tab;
  type: Protocol.Page.DialogType;
  message: string;
  defaultValue: string;
  answer(accept: boolean, promptText?: string): Promise<void>;
  /** Keeps it open until it is answered, or its call ends. */
  hold(): void;
}

/** Answers every dialog, because an open one blocks its page. */
export class Dialogs {
  readonly #browser: Browser;
  readonly open = new Set<Dialog>();
  /** Set for the length of a run or an action. It returns true if it will answer the dialog. */
  handler: ((dialog: Dialog) => boolean) | undefined;
  /** Set by a routine's step, which hears of each dialog first. False keeps one from the handler. */
  screen: ((dialog: Dialog) => boolean) | undefined;
  /** Set while a person has the browser. They get every dialog, and all the time they need. */
  person: ((dialog: Dialog) => void) | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.on("session", ({ tab, session }) => {
      if (session !== tab.session) return;
      session.on("Page.javascriptDialogOpening", (event) => this.#onOpened(tab, event));
    });
  }

  /** Gives the default answer to whatever a call leaves open. */
  reset(): void {
    this.handler = this.screen = undefined;
    if (!this.person) for (const dialog of this.open) this.decline(dialog);
  }

  /** As in Playwright, a dialog that nobody handles is dismissed, but leaving a page is allowed. */
  decline(dialog: Dialog): void {
    dialog.answer(dialog.type === "beforeunload").catch(ignore);
  }

  #onOpened(
    tab: Tab,
    { type, message, defaultPrompt = "" }: Protocol.Page.JavascriptDialogOpeningEvent,
  ): void {
    const timer = setTimeout(() => this.decline(dialog), UNANSWERED_MS);
    const dialog: Dialog = {
      tab,
      type,
      message,
      defaultValue: defaultPrompt,
      hold: () => clearTimeout(timer),
      answer: async (accept, promptText) => {
        if (!this.open.delete(dialog))
          throw new Error(
            `Cannot ${accept ? "accept" : "dismiss"} dialog which is already handled!`,
          );
        clearTimeout(timer);
        const text = message ? ` ${quote(message, 500)}` : "";
        this.#browser.notify(`Dialog (${type})${text} was ${accept ? "accepted" : "dismissed"}.`);
        await tab.session.send("Page.handleJavaScriptDialog", { accept, promptText });
      },
    };
    this.open.add(dialog);
    if (this.person) {
      dialog.hold();
      this.person(dialog);
    } else if (this.screen?.(dialog) === false || !this.handler?.(dialog)) this.decline(dialog);
  }
}
