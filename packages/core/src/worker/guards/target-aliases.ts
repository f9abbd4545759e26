import type { Browser } from "../browser/model.ts";

/** A whole JSON string in the form of the protocol's IDs. */
const ID = /"[\dA-F]{32}"/g;

/**
 * A tab's or frame's ID is the key to its debugging socket. The port is refused anyway, but the
 * sandbox also only ever sees stand-ins for these IDs.
 */
export class TargetAliases {
  readonly #browser: Browser;
  readonly #aliases = new Map<string, string>();
  readonly #originals = new Map<string, string>();

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  hide(json: string): string {
    return json.replaceAll(ID, (quoted) => this.#aliases.get(quoted) ?? this.#alias(quoted));
  }

  /** Only for an ID that is looked up. Anywhere else, the real one could come back to the code. */
  reveal(id: string): string {
    return this.#originals.get(id) ?? id;
  }

  #alias(quoted: string): string {
    const id = quoted.slice(1, -1);
    if (![...this.#browser.tabs.values()].some((tab) => tab.frames.has(id))) return quoted;
    const alias = crypto.randomUUID();
    this.#aliases.set(quoted, `"${alias}"`);
    this.#originals.set(alias, id);
    return `"${alias}"`;
  }
}
