/**
 * Runs in the page's own world. Many pages copy a field's text a moment after the last key, and a
 * click on Save before that loses it. So the timers that input starts are followed until `settle`.
 */

/** A longer timer is no debounce. */
const SHORT_MS = 550;
/** A debounce may start itself again for what is left of its time, and an animation does so for ever. */
const ALL_MS = 750;
/** React runs a render's effects in a message to itself, this soon after the input. */
const EFFECTS_MS = 50;
const INPUT_EVENTS = ["keydown", "keypress", "keyup", "beforeinput", "input", "change", "paste"];

export interface TimerWatch {
  /** Follows every timer that starts from now on, for an edit that comes with no event. */
  followAll(): void;
  /** Waits for the timers, and puts the page's functions back. */
  settle(): Promise<void>;
  stop(): void;
}

type Callable = (...args: unknown[]) => unknown;

export function watch(): TimerWatch {
  const scope = window as unknown as Record<string, Callable>;
  const startTimer = window.setTimeout.bind(window);
  const pending = new Set<unknown>();
  const undo: (() => void)[] = [];
  let inputAt = -Infinity;
  let inTimer = false;
  let all = false;
  let stopped = false;
  let onIdle: (() => void) | undefined;

  const isFromInput = (): boolean => {
    const type = window.event?.type ?? "";
    if (all || inTimer || INPUT_EVENTS.includes(type)) return true;
    return type === "message" && performance.now() - inputAt < EFFECTS_MS;
  };
  const ended = (id: unknown): void => {
    pending.delete(id);
    // What ended it may start the next one straight away.
    queueMicrotask(() => {
      inTimer = false;
      if (pending.size === 0) onIdle?.();
    });
  };
  const intercept = (name: string, apply: (call: Callable, args: unknown[]) => unknown): void => {
    const original = scope[name];
    if (!original) return;
    const proxy = new Proxy(original, {
      apply: (target, self, args: unknown[]) =>
        stopped
          ? Reflect.apply(target, self, args)
          : apply((...given) => Reflect.apply(target, self, given), args),
    });
    undo.push(() => scope[name] === proxy && Reflect.set(scope, name, original));
    Reflect.set(scope, name, proxy);
  };

  // RxJS debounces with an interval, of which the first run counts.
  for (const name of ["setTimeout", "setInterval"]) {
    intercept(name, (call, args) => {
      const [task, ms, ...rest] = args;
      if (typeof task !== "function" || Number(ms) > SHORT_MS || !isFromInput())
        return call(...args);
      const id = call(
        function (this: unknown, ...given: unknown[]) {
          inTimer = pending.has(id);
          try {
            return Reflect.apply(task, this, given) as unknown;
          } finally {
            ended(id);
          }
        },
        ms,
        ...rest,
      );
      pending.add(id);
      return id;
    });
  }
  for (const name of ["clearTimeout", "clearInterval"]) {
    intercept(name, (call, args) => {
      if (pending.has(args[0])) ended(args[0]);
      return call(...args);
    });
  }
  // With a listener, an editor's mutation observer runs while the event is still the current one.
  const heard = (): void => void (inputAt = performance.now());
  for (const type of INPUT_EVENTS) {
    window.addEventListener(type, heard, true);
    undo.push(() => window.removeEventListener(type, heard, true));
  }

  const stop = (): void => {
    stopped = true;
    for (const step of undo.splice(0)) step();
  };
  return {
    followAll() {
      all = true;
      heard();
    },
    async settle() {
      if (performance.now() - inputAt < EFFECTS_MS) {
        // Our message queues behind the page's own.
        const { port1, port2 } = new MessageChannel();
        await new Promise((resolve) => {
          port1.addEventListener("message", resolve);
          port1.start();
          port2.postMessage(0);
        });
        port1.close();
      }
      all = false;
      if (pending.size > 0) {
        await new Promise<void>((resolve) => {
          onIdle = resolve;
          startTimer(resolve, ALL_MS - (performance.now() - inputAt));
        });
      }
      stop();
    },
    stop,
  };
}
