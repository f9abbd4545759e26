import type * as playwright from "playwright-core";
import { FunctionSource, evaluate, type Subject } from "./evaluation.ts";

type Area = "localStorage" | "sessionStorage";

// These run among the page's built-ins, which it may have replaced.
const CALL = new FunctionSource(
  "({ area, method, name, value }) => window[area][method](name, value)",
);
const ITEMS = new FunctionSource(`(area) => {
  const items = [];
  for (let at = 0; at < window[area].length; at++) {
    const name = window[area].key(at);
    items[at] = { name, value: window[area].getItem(name) };
  }
  return items;
}`);

export class WebStorage implements playwright.WebStorage {
  readonly #subject: Subject;
  readonly #area: Area;

  constructor(frame: string, area: Area) {
    this.#subject = { frame };
    this.#area = area;
  }

  items(): Promise<{ name: string; value: string }[]> {
    return evaluate("webStorage.items", this.#subject, ITEMS, this.#area);
  }

  getItem(name: string): Promise<string | null> {
    return this.#call("getItem", name);
  }

  setItem(name: string, value: string): Promise<void> {
    return this.#call("setItem", name, value);
  }

  removeItem(name: string): Promise<void> {
    return this.#call("removeItem", name);
  }

  clear(): Promise<void> {
    return this.#call("clear");
  }

  #call<Value>(method: string, name?: string, value?: string): Promise<Value> {
    return evaluate(`webStorage.${method}`, this.#subject, CALL, {
      area: this.#area,
      method,
      name,
      value,
    });
  }
}
