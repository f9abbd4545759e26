import macCommands from "embedded:playwright-mac-commands";
import type { Tab } from "../../browser/model.ts";
import type { Progress } from "../../kernel/progress.ts";
import { InputState } from "./input-state.ts";
import { layout, type Key } from "./key-layout.ts";
import { Receipts, type Receipt } from "./receipts.ts";

export const IS_MAC = navigator.userAgent.includes("Macintosh");
const MODIFIER_BITS: Record<string, number> = { Shift: 8, Control: 2, Alt: 1, Meta: 4 };

/** On macOS the system, not the page, turns these keys into editing commands. */
function macCommandsFor(modifiers: number, code: string): string[] {
  const held = Object.entries(MODIFIER_BITS).flatMap(([name, bit]) =>
    modifiers & bit ? name : [],
  );
  return macCommands[[...held, code].join("+")] ?? [];
}

function resolveName(name: string): string {
  if (name !== "ControlOrMeta") return name;
  return IS_MAC ? "Meta" : "Control";
}

function keyNamed(name: string): Key {
  const key = layout.get(resolveName(name));
  if (!key) throw new Error(`Unknown key: "${name}"`);
  return key;
}

/** A tab's keyboard. Events are sent in order, so several may be in flight at once. */
export class Keyboard {
  readonly #tab: Tab;
  readonly #held = new Map<string, Key>();

  constructor(tab: Tab) {
    this.#tab = tab;
    tab.feature(InputState).modifiers = () => this.modifiers;
  }

  /** The held modifiers, as the protocol's bit mask. */
  get modifiers(): number {
    return [...this.#held.values()].reduce((mask, { key }) => mask | (MODIFIER_BITS[key] ?? 0), 0);
  }

  async down(progress: Progress, name: string): Promise<void> {
    await this.#receipt(!this.#tab.feature(InputState).isPressed())(progress, [
      this.#down(keyNamed(name)),
    ]);
  }

  async up(progress: Progress, name: string): Promise<void> {
    await this.#sent(progress, this.#up(keyNamed(name)));
  }

  async insertText(progress: Progress, text: string): Promise<void> {
    await this.#receipt(text !== "")(progress, [
      this.#tab.session.send("Input.insertText", { text }),
    ]);
  }

  /** Presses a key or a chord such as `Control+Shift+a`. */
  async press(progress: Progress, chord: string, delay = 0): Promise<void> {
    const keys = (chord.match(/.[^+]*\+?/gs) ?? [""]).map((part, index, parts) =>
      keyNamed(index < parts.length - 1 ? part.slice(0, -1) : part),
    );
    progress.check();
    // During a drag, a key is the browser's own.
    const receipt = this.#receipt(!this.#tab.feature(InputState).isPressed());
    const events = keys.map((key) => this.#down(key));
    try {
      if (delay) await this.#sent(progress, ...events).then(() => progress.sleep(delay));
    } finally {
      // Even after a timeout: a modifier that stayed down would change every later input.
      events.push(...keys.toReversed().map((key) => this.#up(key)));
      await receipt(progress, events);
    }
  }

  async type(progress: Progress, text: string, delay = 0): Promise<void> {
    for (const character of text) {
      if (layout.has(character)) {
        await this.press(progress, character, delay);
        continue;
      }
      if (delay) await progress.sleep(delay);
      await this.insertText(progress, character);
    }
  }

  /** Runs `task` with exactly these modifiers held, then puts back the earlier ones. */
  async withModifiers<T>(
    progress: Progress,
    names: string[] | undefined,
    task: () => Promise<T>,
  ): Promise<T> {
    if (!names) return task();
    const before = this.modifiers;
    try {
      const mask = names.reduce((bits, name) => bits | (MODIFIER_BITS[resolveName(name)] ?? 0), 0);
      await this.#sent(progress, ...this.#hold(mask));
      return await task();
    } finally {
      await this.#sent(progress, ...this.#hold(before));
    }
  }

  /** Forgets the keys that are down, which would change whatever somebody else types next. */
  abandon(): void {
    this.#held.clear();
  }

  #hold(mask: number): Promise<unknown>[] {
    return Object.entries(MODIFIER_BITS)
      .filter(([, bit]) => (mask & bit) !== (this.modifiers & bit))
      .map(([name, bit]) => (mask & bit ? this.#down(keyNamed(name)) : this.#up(keyNamed(name))));
  }

  #sent(progress: Progress, ...events: Promise<unknown>[]): Promise<unknown> {
    return this.#receipt(false)(progress, events);
  }

  #receipt(mustArrive: boolean): Receipt {
    return this.#tab.browser.feature(Receipts).open(this.#tab, mustArrive ? "input" : undefined);
  }

  #shift(key: Key): Key {
    return (this.modifiers & 8 && key.shifted) || key;
  }

  #down(named: Key): Promise<unknown> {
    const { key, code, keyCode, location, text: typed } = this.#shift(named);
    const cancelled = key === "Escape" ? this.#tab.feature(InputState).cancelDrag() : undefined;
    if (cancelled) return cancelled;
    const autoRepeat = this.#held.has(code);
    this.#held.set(code, named);
    const { modifiers } = this;
    const text = modifiers & ~8 ? "" : typed;
    return this.#tab.session.send("Input.dispatchKeyEvent", {
      type: text ? "keyDown" : "rawKeyDown",
      modifiers,
      windowsVirtualKeyCode: keyCode,
      code,
      key,
      text,
      unmodifiedText: text,
      autoRepeat,
      location,
      isKeypad: location === 3,
      commands: IS_MAC ? macCommandsFor(modifiers, code) : [],
    });
  }

  #up(named: Key): Promise<unknown> {
    const { key, code, keyCode, location } = this.#shift(named);
    this.#held.delete(code);
    return this.#tab.session.send("Input.dispatchKeyEvent", {
      type: "keyUp",
      modifiers: this.modifiers,
      windowsVirtualKeyCode: keyCode,
      code,
      key,
      location,
      isKeypad: location === 3,
    });
  }
}
