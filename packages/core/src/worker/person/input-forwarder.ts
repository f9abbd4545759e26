import type { Point } from "../../protocol/page-api.ts";
import type { PersonInput, WatchReply } from "../../protocol/person.ts";
import type { Browser } from "../browser/browser.ts";
import type { Tab } from "../browser/tab.ts";
import type { World } from "../browser/world.ts";
import { nodeAt } from "../elements/points.ts";
import { Dialogs, type Dialog } from "../features/dialogs/dialogs.ts";
import { Keyboard } from "../features/input/keyboard.ts";
import { Mouse } from "../features/input/mouse.ts";
import { TimeoutError, ignore, messageOf } from "../kernel/errors.ts";
import { Progress } from "../kernel/progress.ts";
import { shorten } from "../snapshot/escape.ts";

/** After this, an input that the page has not taken no longer holds up the next. */
const INPUT_MS = 5_000;
const MESSAGE_CHARS = 2_000;

interface Listener {
  changed(): void;
  failed(reason: string): void;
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
    if (held) return;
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

  #show(dialog: Dialog): void {
    this.#dialog = dialog;
    this.#listener.changed();
  }

  async #showPicker(progress: Progress, tab: Tab, { x, y }: Point): Promise<void> {
    const { world, objectId } = await nodeAt(progress, tab, { x, y });
    if (await world.call(progress, "showPicker", undefined, objectId)) this.#restyled.add(world);
  }

  async #work(): Promise<void> {
    for (let input; (input = this.#queue.shift());) {
      const progress = new Progress(INPUT_MS, () => new TimeoutError("The page is busy."));
      const tab = this.#browser.current;
      try {
        if (tab) await progress.race(this.#send(progress, tab, input));
      } catch (error) {
        if (input.type === "goto") this.#listener.failed(messageOf(error));
        else ignore(input.type === "press" ? undefined : error);
      } finally {
        progress.end();
      }
    }
  }

  async #send(progress: Progress, tab: Tab, input: PersonInput): Promise<void> {
    const [mouse, keyboard] = [tab.feature(Mouse), tab.feature(Keyboard)];
    if (input.type === "tab") {
      const chosen = this.#browser.tabs.get(input.id);
      if (chosen) await this.#browser.activate(progress, chosen);
      return this.#listener.changed();
    }
    if (input.type === "goto") {
      this.#browser.policy.checkUrl(input.url);
      return tab.session.post("Page.navigate", { url: input.url });
    }
    this.#browser.policy.checkDocument(tab.mainFrame.origin, tab.url);
    switch (input.type) {
      case "move":
        return mouse.move(progress, { x: input.x, y: input.y });
      case "down":
      case "up":
        return keyboard.withModifiers(progress, input.modifiers, async () => {
          const { x, y } = mouse.position;
          if (x !== input.x || y !== input.y)
            await mouse.move(progress, { x: input.x, y: input.y });
          if (input.type === "down") await this.#showPicker(progress, tab, input).catch(ignore);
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
        return tab.session.post("Page.reload", {});
      case "back":
      case "forward": {
        const { entries, currentIndex } = await tab.session.send("Page.getNavigationHistory");
        const entry = entries[currentIndex + (input.type === "back" ? -1 : 1)];
        if (!entry) return;
        this.#browser.policy.checkUrl(entry.url);
        return tab.session.post("Page.navigateToHistoryEntry", { entryId: entry.id });
      }
    }
  }
}
