/** Makes jobs of timers, animation frames and observers. */
import type { Work } from "../../../protocol/page-watch.ts";
import { begin, echo, end, isFollowed, resume, type Job } from "./causes.ts";
import { Wrapper, apply, construct, each, get, now, set, wrap, type Callable } from "./natives.ts";

/** A person would not wait for a longer timer either. Such a one hides a toast or ends a session. */
const LONGEST_MS = 1_000;
/** A slower interval is a clock or a blinking caret. Its first run counts, since RxJS debounces so. */
const STEP_MS = 100;
/** A wait that was cut shorter than this proves nothing of a loop. */
const LOOP_MS = 1_500;
/** The fake clock keeps a real timer running, which it sets again whenever the page sets a fake one. */
const FAKE_CLOCK = Symbol.for("stagehand-facade.clock");

/** The jobs of one series of IDs. */
type Series = Record<string, Job | undefined>;

/** A timer that sets itself again, as its source and its delay, and since when it has. */
interface Loop {
  name: string;
  since: number;
}

// oxlint-disable-next-line typescript/unbound-method -- It is applied to callbacks.
const { toString: sourceOf } = Function.prototype;
/** Loops that have outlasted a whole wait. An editor starts such a poll anew with every key. */
const endless = { __proto__: null } as unknown as Record<string, true>;
let running: Loop | undefined;

function follow(
  series: Series,
  name: string,
  work: Work,
  rule: (ms: number) => "ignore" | "once" | "always",
): void {
  wrap(window, name, (call, args) => {
    const { 0: task, 1: delay } = args;
    if (typeof task !== "function") return call();
    const ms = typeof delay === "number" || typeof delay === "string" ? +delay : 0;
    const how = rule(ms);
    const job = how === "ignore" || FAKE_CLOCK in window ? 0 : begin(work);
    let loop = job ? { name: `${ms} ${apply(sourceOf, task, [])}`, since: now() } : undefined;
    if (loop && running?.name === loop.name) loop = running;
    if (loop && loop === running && endless[loop.name]) end(job);
    args[0] = function (this: unknown, ...given: unknown[]): unknown {
      if (loop && !isFollowed(job) && now() - loop.since > LOOP_MS) endless[loop.name] = true;
      resume(job);
      if (loop && (how === "once" || endless[loop.name])) forget(series, id);
      running = loop;
      try {
        return apply(task, this, given);
      } finally {
        running = undefined;
      }
    };
    const id = call();
    if (job) series[id as number] = job;
    return id;
  });
}

function forget(series: Series, id: unknown): void {
  if (typeof id !== "number") return;
  end(series[id] ?? 0);
  delete series[id];
}

function newSeries(...cancellers: string[]): Series {
  const series = { __proto__: null } as unknown as Series;
  each(cancellers, (name) => wrap(window, name, (call, args) => (forget(series, args[0]), call())));
  return series;
}

function followObserver(name: string): void {
  const Observer = get(window, name) as Callable;
  const handler = {
    __proto__: null,
    construct(target: Callable, args: unknown[], derived: Callable): object {
      const { 0: callback } = args;
      if (typeof callback === "function")
        args[0] = function (this: unknown, ...given: unknown[]): unknown {
          echo();
          return apply(callback, this, given);
        };
      return construct(target, args, derived) as object;
    },
  };
  const wrapped = new Wrapper(Observer, handler);
  set(window, name, wrapped);
  set(Observer.prototype as object, "constructor", wrapped);
}

export function followTimers(): void {
  const timers = newSeries("clearTimeout", "clearInterval");
  const short = (ms: number): "ignore" | "once" => (ms > LONGEST_MS ? "ignore" : "once");
  follow(timers, "setTimeout", "timer", short);
  follow(timers, "setInterval", "timer", (ms) => (ms > STEP_MS ? short(ms) : "always"));
  const shown = (): "ignore" | "once" => (document.hidden ? "ignore" : "once");
  follow(newSeries("cancelAnimationFrame"), "requestAnimationFrame", "frame", shown);
  follow(newSeries("cancelIdleCallback"), "requestIdleCallback", "task", shown);
  each(["IntersectionObserver", "ResizeObserver"], followObserver);
}
