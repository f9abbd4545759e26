import type * as playwright from "playwright-core";
import { FunctionSource, evaluate, type Subject } from "./evaluation.ts";

type Area = "localStorage" | "sessionStorage";

const CALL = new FunctionSource("([area, method, args]) => window[area][method](...args)");
const ITEMS = new FunctionSource(
  "(area) => Object.keys(window[area]).map((name) => ({ name, value: window[area].getItem(name) }))",
);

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

  #call<Value>(method: string, ...args: string[]): Promise<Value> {
    return evaluate(`webStorage.${method}`, this.#subject, CALL, [this.#area, method, args]);
  }
}
