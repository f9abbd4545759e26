import type { ToolCall } from "@stagehand-facade/conformance/model-server";

export type Steps<Value> = Generator<ToolCall, Value, { text: string; isError?: boolean }>;
type Action = { op: string } & Record<string, unknown>;

/** Content can be late, and on a busy machine very late. */
const LOOKS = 40;

export class ShopperStopped extends Error {}

/** Reads tool results as a model would, and asks for a snapshot only when they lack something. */
export class Reader {
  /** What results have shown of the current page, newest first. */
  #seen = "";

  /** Acts within the page. */
  *act(...actions: Action[]): Steps<void> {
    yield* this.#call("run", { actions });
  }

  /** Acts, and ends on another page, where no earlier ID is of use. */
  *leave(...actions: Action[]): Steps<void> {
    this.#seen = "";
    yield* this.act(...actions);
  }

  *screenshot(): Steps<void> {
    yield* this.#call("screenshot", {});
  }

  /** The first group of `pattern`, or else its whole match. */
  *match(pattern: RegExp): Steps<string> {
    for (let looks = 0; ; looks++) {
      const found = pattern.exec(this.#seen);
      if (found) return found[1] ?? found[0];
      if (looks === LOOKS) throw new ShopperStopped(`The page never showed ${pattern.source}.`);
      yield* this.#call("snapshot", {});
    }
  }

  /** The ID of the control with that role whose name starts with `name`. */
  id(role: string, name: string): Steps<string> {
    return this.match(new RegExp(`\\[(\\d+-\\d+)\\] ${role} "${name}`));
  }

  *click(role: string, name: string): Steps<Action> {
    return { op: "click", id: yield* this.id(role, name) };
  }

  *fill(fields: Record<string, string>): Steps<Action[]> {
    const actions: Action[] = [];
    for (const [name, value] of Object.entries(fields)) {
      actions.push({ op: "fill", id: yield* this.id("textbox", name), value });
    }
    return actions;
  }

  *#call(name: string, input: object): Steps<void> {
    const { text, isError } = yield { name, input };
    // OpenAI's API does not mark a failure, so there the text has to say so.
    if (isError ?? /^Failed \(/m.test(text)) throw new ShopperStopped(`I had to stop. ${text}`);
    this.#seen = `${text}\n${this.#seen}`;
  }
}
