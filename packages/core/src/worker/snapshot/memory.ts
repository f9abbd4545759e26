import type { Tab } from "../browser/model.ts";
import { compare } from "./compare.ts";
import type { Row } from "./cut.ts";
import { diffRows } from "./diff.ts";
import { Paging } from "./paging.ts";
import { renderLines } from "./render.ts";
import type { View, ViewLine } from "./view.ts";

/** What the model has been shown of one tab. */
export class Memory {
  readonly paging = new Paging();
  /** The tab as of the last result or snapshot that showed any of it. */
  last: View | undefined;
  /** If those since have shown only parts, the tab before them, and the lines that they showed. */
  #owed: { view: View; told: Set<string> } | undefined;

  static of(tab: Tab): Memory {
    const memory = memories.get(tab) ?? new Memory();
    memories.set(tab, memory);
    return memory;
  }

  /** With `part`, only those lines were shown, so other changes are still news to a diff. */
  saw(view: View, part?: ViewLine[]): void {
    const { last } = this;
    this.last = view;
    if (!part || last?.document !== view.document) this.#owed = undefined;
    else {
      const { told } = (this.#owed ??= { view: last, told: new Set() });
      for (const text of renderLines(part, view.url, { steady: true })) told.add(text);
    }
  }

  /** What the model has not seen of the changes. There is no telling on a page that it has not seen. */
  diff(view: View, narrow: (view: View) => View, errors = false): Row[] | undefined {
    if (this.last?.document !== view.document) return undefined;
    const since = (earlier: View, told?: Set<string>): Row[] =>
      diffRows(compare(narrow(earlier), narrow(view), errors), told);
    const owed = this.#owed ? since(this.#owed.view, this.#owed.told) : [];
    // A line that was shown may have changed back since.
    return owed.length > 0 ? owed : since(this.last);
  }
}

const memories = new WeakMap<Tab, Memory>();
