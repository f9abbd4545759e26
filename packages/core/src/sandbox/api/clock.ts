import type * as playwright from "playwright-core";
import type { Params } from "../../protocol/commands/index.ts";
import { send } from "../realm/link.ts";
import { allowOptions } from "./options.ts";

type Time = number | string | Date;

function instant(time: Time): number {
  const ms = new Date(time).getTime();
  if (Number.isNaN(ms)) throw new Error(`Invalid date: ${String(time)}`);
  return ms;
}

function duration(ticks: number | string): number {
  if (typeof ticks === "number") return ticks;
  if (!/^(\d\d?:){0,2}\d\d?$/.test(ticks))
    throw new Error(`Clock only understands numbers, 'mm:ss' and 'hh:mm:ss', not "${ticks}"`);
  return ticks.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000;
}

export class Clock implements playwright.Clock {
  readonly #context: string | undefined;

  constructor(context: string | undefined) {
    this.#context = context;
  }

  async install(options: { time?: Time } = {}): Promise<void> {
    allowOptions("clock.install", options, ["time"]);
    return this.#change("install", instant(options.time ?? Date.now()));
  }

  async fastForward(ticks: number | string): Promise<void> {
    return this.#change("fastForward", duration(ticks));
  }

  async runFor(ticks: number | string): Promise<void> {
    return this.#change("runFor", duration(ticks));
  }

  async resume(): Promise<void> {
    return this.#change("resume", 0);
  }

  async pauseAt(time: Time): Promise<void> {
    return this.#change("pauseAt", instant(time));
  }

  async setFixedTime(time: Time): Promise<void> {
    return this.#change("setFixedTime", instant(time));
  }

  async setSystemTime(time: Time): Promise<void> {
    return this.#change("setSystemTime", instant(time));
  }

  #change(change: Params<"clock.change">["change"], ms: number): Promise<void> {
    return send(`clock.${change}`, "clock.change", { context: this.#context, change, ms });
  }
}
