/** `state`, the JSON object that lasts between runs. */
import { limits } from "../../contract/limits.ts";
import type { FromSandbox } from "../../protocol/commands/index.ts";

const { stringify } = JSON;

/** JSON would turn these into `{}`, or drop them, without a word. */
function lostKind(value: unknown): string | undefined {
  if (typeof value === "function") return "function";
  return [Map, Set, Promise, RegExp].find((type) => value instanceof type)?.name;
}

/** Throws the reason, in words that follow "state was not saved:", if it cannot be kept. */
function toJson(state: unknown): string {
  const json = stringify(state, (key, value: unknown) => {
    const kind = lostKind(value);
    if (kind)
      throw new TypeError(`${key ? stringify(key) : "it"} is a ${kind}, which JSON cannot hold`);
    return typeof value === "bigint" ? String(value) : value;
  }) as string | undefined;
  if (json?.[0] !== "{") throw new TypeError("its toJSON gives no object");
  if (new TextEncoder().encode(json).length > limits.stateBytes)
    throw new RangeError(`it is over ${limits.stateBytes} bytes as JSON`);
  return json;
}

export class State {
  /** What the code is given. */
  readonly value: object;
  readonly #before: string;

  constructor(json: string) {
    this.#before = json;
    this.value = JSON.parse(json) as object;
  }

  /**
   * The message that saves it, if it has changed. `current` is what the global holds now. Code may
   * use the name for a variable that it never declared, so only a plain object takes its place.
   */
  changes(current: unknown): FromSandbox | undefined {
    const replaced = (current as object | null | undefined)?.constructor === Object;
    const json = toJson(replaced ? current : this.value);
    return json === this.#before ? undefined : { type: "state", json };
  }
}
