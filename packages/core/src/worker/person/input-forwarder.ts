import type { PersonInput, WatchReply } from "../../protocol/person.ts";
import type { Browser, Tab, World } from "../browser/model.ts";
import { historyCommand, onceCommitted } from "../browser/navigation.ts";
import { nodeAt } from "../elements/points.ts";
import { Dialogs, type Dialog } from "../features/dialogs/dialogs.ts";
import { Keyboard } from "../features/input/keyboard.ts";
import { Mouse } from "../features/input/mouse.ts";
import { TimeoutError, ignore } from "../kernel/errors.ts";
import { Progress } from "../kernel/progress.ts";
import { shorten } from "../snapshot/escape.ts";
import { whyItFailed } from "./failure-words.ts";
import { focusIn } from "./subject.ts";

/** After this, an input that the page has not taken no longer holds up the next. */
const INPUT_MS = 5_000;
const MESSAGE_CHARS = 2_000;
/** The keys that open the list of a `<select>`, on one system or another. */
const OPENS_LIST = /(^ |Space|Enter|F4|ArrowDown|ArrowUp)$/;

interface Listener {
  /** The tab in the picture. */
  shown(): Tab | undefined;
  changed(): void;
  failed(words: string, reason: string): void;
}

/** A person's mouse and keyboard. What they type is sent to the page, and kept nowhere. */
export class InputForwarder {
  readonly #browser: Browser;
  readonly #listener: Listener;
  readonly #queue: PersonInput[] = [];
  readonly #restyled = new Set<World>();
  #working: Promise<void> | undefined;
  #dialog: Dialog | undefined;

  constructor(browser: Browser, listener: Listener) {
    this.#browser = browser;
    this.#listener = listener;
  }

  get dialog(): WatchReply["dialog"] {
    const dialog = this.#openDialog;
    if (!dialog) return undefined;
    const shown = (text: string): string =>
      shorten(this.#browser.secrets.redact(text), MESSAGE_CHARS);
    const { type, message, defaultValue } = dialog;
    return { type, message: shown(message), defaultValue: shown(defaultValue) };
  }

  get #openDialog(): Dialog | undefined {
    const dialog = this.#dialog;
    return dialog && this.#browser.feature(Dialogs).open.has(dialog) ? dialog : undefined;
  }

  /** While a person holds the browser, its dialogs are theirs. Letting go finishes what they sent. */
  async hold(held: boolean): Promise<void> {
    const dialogs = this.#browser.feature(Dialogs);
    dialogs.person = held ? (dialog) => this.#show(dialog) : undefined;
    this.#browser.heldByPerson = held;
    if (held) return this.#dropAgentsInput();
    if (this.#openDialog) dialogs.decline(this.#openDialog);
    await this.#working;
    for (const world of this.#restyled) world.post("restorePickers", undefined);
    this.#restyled.clear();
    this.#browser.current?.feature(Mouse).abandon();
  }

  /** Returns at once, because a click that opens a dialog ends only when that is answered. */
  perform(inputs: PersonInput[]): void {
    for (const input of inputs) {
      if (input.type === "dialog") {
        this.#openDialog?.answer(input.accept, input.text).catch(ignore);
        this.#listener.changed();
      } else if (!this.#openDialog) {
        if (input.type === "move" && this.#queue.at(-1)?.type === "move") this.#queue.pop();
        this.#queue.push(input);
      }
    }
    this.#working ??= this.#work().finally(() => (this.#working = undefined));
  }

  /** A button or a key that the agent holds, or the guard around its click, would spoil the person's input. */
  #dropAgentsInput(): void {
    for (const tab of this.#browser.pages) {
      tab.feature(Mouse).abandon();
      tab.feature(Keyboard).abandon();
      for (const { worlds } of tab.frames.values())
        if (worlds.utility?.injected) worlds.utility.post("disarm", undefined);
    }
  }

  #show(dialog: Dialog): void {
    this.#dialog = dialog;
    this.#listener.changed();
  }

  async #showPicker(progress: Progress, finding: ReturnType<typeof focusIn>): Promise<void> {
    const { world, objectId } = await finding;
    if (objectId && (await world.call(progress, "showPicker", undefined, objectId)))
      this.#restyled.add(world);
  }

  async #work(): Promise<void> {
    for (let input; (input = this.#queue.shift());) {
      const progress = new Progress(INPUT_MS, () => new TimeoutError("The page is busy."));
      const tab = this.#listener.shown();
      try {
        if (tab) await progress.race(this.#send(progress, tab, input));
      } catch (error) {
        if (input.type === "goto")
          this.#listener.failed("open the address that you typed", whyItFailed(error));
        else ignore(input.type === "press" ? undefined : error);
      } finally {
        progress.end();
      }
    }
  }

  async #changeTabs(progress: Progress, input: { type: string; id?: string }): Promise<void> {
    const browser = this.#browser;
    const chosen = browser.tabs.get(input.id ?? "");
    const closes = chosen && input.type === "close-tab";
    // With no tab left there would be nothing to show.
    if (input.type === "new-tab" || (closes && browser.pages.length === 1))
      await browser.newTab(progress);
    if (closes) await browser.closeTab(progress, chosen);
    const next = input.type === "tab" ? chosen : browser.current;
    if (next) await browser.activate(progress, next);
  }

  async #send(progress: Progress, tab: Tab, input: PersonInput): Promise<void> {
    const [mouse, keyboard] = [tab.feature(Mouse), tab.feature(Keyboard)];
    if (input.type === "tab" || input.type === "new-tab" || input.type === "close-tab") {
      await this.#changeTabs(progress, input);
      return this.#listener.changed();
    }
    if (input.type === "goto") {
      this.#browser.policy.checkUrl(input.url);
      return tab.session.post("Page.navigate", { url: input.url });
    }
    this.#browser.policy.checkDocument(tab.mainFrame.origin, tab.url);
    const key = input.type === "press" ? input.key : input.type === "type" && input.text;
    if (key && OPENS_LIST.test(key))
      await this.#showPicker(progress, focusIn(progress, tab.mainFrame)).catch(ignore);
    switch (input.type) {
      case "move":
        return mouse.move(progress, { x: input.x, y: input.y });
      case "down":
      case "up":
        return keyboard.withModifiers(progress, input.modifiers, async () => {
          const { x, y } = mouse.position;
          if (x !== input.x || y !== input.y)
            await mouse.move(progress, { x: input.x, y: input.y });
          if (input.type === "down")
            await this.#showPicker(
              progress,
              nodeAt(progress, tab, { x: input.x, y: input.y }),
            ).catch(ignore);
          await (input.type === "down" ? mouse.down(progress, input) : mouse.up(progress, input));
        });
      case "wheel":
        await mouse.move(progress, { x: input.x, y: input.y });
        return mouse.wheel(progress, input.dx, input.dy);
      case "press":
        return keyboard.press(progress, input.key);
      case "type":
        return keyboard.type(progress, input.text);
      case "paste":
        return keyboard.insertText(progress, input.text);
      case "reload":
        return onceCommitted(progress, () => tab.session.send("Page.reload", {}));
      case "back":
      case "forward": {
        const command = await historyCommand(progress, tab, input.type === "back" ? -1 : 1);
        return command && onceCommitted(progress, command);
      }
    }
  }
}
