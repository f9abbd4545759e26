import type { Choices } from "../../../protocol/choices.ts";
import { waitOp } from "../../elements/attempts.ts";
import { SELECT_ALL } from "../../elements/code-editors.ts";
import type { NodeRef } from "../../elements/frame-owner.ts";
import { click } from "../../elements/pointer-actions.ts";
import { nodeTarget, type Target } from "../../elements/target.ts";
import { Keyboard } from "../../features/input/keyboard.ts";
import { ignore } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { quoted, shorten } from "../../snapshot/escape.ts";
import { admit } from "../../snapshot/page-text.ts";
import { explainObstacle, explained } from "../obstacles.ts";

const POLL_MS = 40;
/** How long a click gets to open the box, before the keyboard is tried. */
const OPEN_MS = 400;
const LISTED = 15;
const LABEL_CHARS = 60;

/** Works an ARIA combobox or listbox as a person does: open it, search or scroll, and click the option. */
export class AriaSelect {
  readonly #progress: Progress;
  readonly #node: NodeRef;
  /** The node is held, because choosing changes what its ID was known by. */
  readonly #box: Target;
  readonly #name: string;
  readonly #opens: boolean;
  readonly #patienceMs: number;

  constructor(
    progress: Progress,
    target: Target,
    node: NodeRef,
    opens: boolean,
    patienceMs: number,
  ) {
    this.#progress = progress;
    this.#node = node;
    this.#box = nodeTarget(node.world.frame, async () => node);
    this.#name = target.describe();
    this.#opens = opens;
    this.#patienceMs = patienceMs;
  }

  async select(values: string[]): Promise<void> {
    const chosen: string[] = [];
    for (const value of values) chosen.push(await this.#choose(value));
    const { multiple, selected, highlighted } = await this.#survey("");
    for (const label of multiple ? selected : [])
      if (!chosen.includes(label)) await this.#click(label, true);
    if (this.#opens && (multiple || highlighted !== undefined))
      await this.#keyboard.press(this.#progress, "Escape");
  }

  get #keyboard(): Keyboard {
    return this.#box.tab.feature(Keyboard);
  }

  async #survey(wanted: string, scroll?: "top" | "on"): Promise<Choices> {
    return (await waitOp(this.#progress, this.#box, "choices", { wanted, scroll })).value;
  }

  /** Gives the option's label. */
  async #choose(value: string): Promise<string> {
    const { match, multiple, highlighted } = await this.#find(value);
    if (!match) throw explained(`${this.#name} lost the option ${this.#quote(value)}.`);
    if (match.disabled) throw explained(`${this.#name} has that option disabled. Choose another.`);
    // In a combobox, the mark may only mean that the option is highlighted.
    if (match.selected && (multiple || !this.#opens)) return match.label;
    if (highlighted === undefined) await this.#click(value, multiple);
    else if (!match.selected) await this.#keyboard.press(this.#progress, "Enter");
    await this.#node.world.call(this.#progress, "settle", undefined);
    if (!this.#opens && (await this.#survey(value)).match?.selected === false)
      throw explained(`${this.#quote(value)} was clicked, but ${this.#name} did not select it.`);
    return match.label;
  }

  async #find(value: string): Promise<Choices> {
    const progress = this.#progress;
    let now = await this.#survey(value);
    if (this.#opens && !now.open) await this.#open();
    const start = Date.now();
    const offered = new Set<string>();
    const passed = new Set<string>();
    let searchWas: string | undefined;
    let scroll: "top" | "on" | undefined;
    let pressed = !this.#opens;
    for (;;) {
      now = await this.#survey(value, scroll);
      if (now.match && (now.highlighted ?? now.match.label) === now.match.label) return now;
      for (const label of now.labels) offered.add(label);
      const search = this.#opens ? now.search : undefined;
      const { highlighted } = now;
      if (search !== undefined && searchWas === undefined) {
        searchWas = search;
        await this.#keyboard.press(progress, SELECT_ALL);
        await this.#keyboard.type(progress, value);
      } else if (highlighted !== undefined && (search === undefined || now.match)) {
        if (passed.has(highlighted)) break;
        passed.add(highlighted);
        await this.#keyboard.press(progress, "ArrowDown");
        continue;
      } else if (!now.open && !pressed && Date.now() - start > OPEN_MS) {
        pressed = true;
        if (await waitOp(progress, this.#box, "focusForKeys", null).catch(ignore))
          await this.#keyboard.press(progress, "ArrowDown");
      } else if (now.labels.length > 0 && search === undefined) {
        if (scroll === "on" && !now.scrolled) break;
        scroll = scroll ? "on" : "top";
      }
      if (Date.now() - start > this.#patienceMs) break;
      await progress.sleep(POLL_MS);
    }
    await this.#putBack(searchWas);
    const listed = [...offered].slice(0, LISTED).map((label) => this.#quote(label));
    const more = offered.size > LISTED ? `, and ${offered.size - LISTED} more` : "";
    const advice =
      listed.length > 0
        ? `It offers ${listed.join(", ")}${more}.`
        : "It showed no options. Click it, and look.";
    throw explained(`${this.#name} has no option ${this.#quote(value)}. ${advice}`);
  }

  async #open(): Promise<void> {
    const { world, objectId } = this.#node;
    const opener = await world.callForObject(this.#progress, "choiceOpener", undefined, objectId);
    const target = nodeTarget(world.frame, async () => ({
      world,
      objectId: opener.objectId ?? objectId,
    }));
    await click(this.#progress, target, { noWaitAfter: true, anywhere: true });
    await world.call(this.#progress, "nextFrame", undefined);
  }

  /** A list that is filtered gives its nodes to other options, so the text is checked up to the click. */
  async #click(wanted: string, toggles: boolean): Promise<void> {
    const { world } = this.#node;
    const option: Target = {
      tab: this.#box.tab,
      describe: () => `the option ${this.#quote(wanted)} of ${this.#name}`,
      locate: async (progress) => {
        const { match } = await this.#survey(wanted);
        const { objectId } = await world.callForObject(progress, "surveyedOption", undefined);
        const selector = match?.text
          ? `internal:has-text=${JSON.stringify(match.text)}s`
          : undefined;
        return objectId
          ? { world, node: objectId, query: { selector, frameVisible: true } }
          : undefined;
      },
      onMissing() {},
    };
    const modifiers = toggles && !this.#opens ? ["ControlOrMeta"] : undefined;
    await explainObstacle(this.#progress, this.#patienceMs, option, (step) =>
      click(step, option, { noWaitAfter: true, anywhere: true, modifiers }),
    );
  }

  async #putBack(search: string | undefined): Promise<void> {
    const progress = this.#progress;
    if (search !== undefined) {
      await this.#keyboard.press(progress, SELECT_ALL);
      await (search
        ? this.#keyboard.insertText(progress, search)
        : this.#keyboard.press(progress, "Delete"));
    }
    // With no list to close, Escape would close a dialog around the box.
    if (this.#opens && (await this.#survey("")).open)
      await this.#keyboard.press(progress, "Escape");
  }

  #quote(text: string): string {
    return quoted(shorten(admit(this.#box.tab.browser, text), LABEL_CHARS));
  }
}
