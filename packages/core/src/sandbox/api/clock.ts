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

function change(name: Params<"clock.change">["change"], ms: number): Promise<void> {
  return send(`clock.${name}`, "clock.change", { change: name, ms });
}

export const clock = {
  async install(options: { time?: Time } = {}): Promise<void> {
    allowOptions("clock.install", options, ["time"]);
    return change("install", instant(options.time ?? Date.now()));
  },
  fastForward: async (ticks: number | string) => change("fastForward", duration(ticks)),
  runFor: async (ticks: number | string) => change("runFor", duration(ticks)),
  pauseAt: async (time: Time) => change("pauseAt", instant(time)),
  resume: () => change("resume", 0),
  setFixedTime: async (time: Time) => change("setFixedTime", instant(time)),
  setSystemTime: async (time: Time) => change("setSystemTime", instant(time)),
};
