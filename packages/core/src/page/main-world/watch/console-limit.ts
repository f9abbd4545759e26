/**
 * The browser sends each logged line to every client that listens, Stagehand included, and answers
 * nothing until all have been read. So a flood has to be cut before it leaves the page.
 */
import { Wrapper, each, get, set, type Callable } from "./natives.ts";

const MAX_LINES = 2_000;
/** Only a page that has logged this much is given a timer, since a timer makes every click wait longer. */
const TIMED_FROM = 500;
const PERIOD_MS = 1_000;
const METHODS =
  "log info debug warn error trace dir dirxml table group groupCollapsed groupEnd count timeLog timeEnd";

export function limitConsole(): void {
  const startTimer = setTimeout.bind(window);
  const warn = console.warn.bind(console);
  let lines = 0;
  const handler = {
    __proto__: null,
    // With no trap the call is the page's own, and the browser reports the page's line for it.
    get apply(): (() => void) | undefined {
      lines += 1;
      // A loop without end never lets this run.
      if (lines === TIMED_FROM) startTimer(() => (lines = 0), PERIOD_MS);
      if (lines === MAX_LINES + 1) warn("The page logs too much, so lines are left out here.");
      return lines > MAX_LINES ? () => {} : undefined;
    },
  };
  each(METHODS.split(" "), (name) =>
    set(
      console,
      name,
      new Wrapper(get(console, name) as Callable, handler as ProxyHandler<Callable>),
    ),
  );
}
