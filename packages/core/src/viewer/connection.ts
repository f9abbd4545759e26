import type { PersonInput, ViewUpdate } from "../protocol/person.ts";
import { toast } from "./dom.ts";

const BASE = `/${location.pathname.split("/")[1]}/`;
/** The server answers within ten seconds even with no news. */
const SILENCE_MS = 15_000;
const RETRY_MS = [200, 500, 1_000, 2_000];

/**
 * Asks for news until the view has ended. The next request waits until `show` is done, so a slow
 * page is sent fewer frames, and a hidden one none.
 */
export async function follow(
  show: (update: ViewUpdate) => Promise<void>,
  offline: () => void,
): Promise<void> {
  let seen = { state: 0, frame: 0 };
  let failures = 0;
  let asking = new AbortController();
  document.addEventListener("visibilitychange", () => asking.abort());
  addEventListener("offline", () => asking.abort());
  for (;;) {
    asking = new AbortController();
    const query = `state=${seen.state}&frame=${seen.frame}${document.hidden ? "" : "&frames"}`;
    try {
      const signal = AbortSignal.any([asking.signal, AbortSignal.timeout(SILENCE_MS)]);
      const response = await fetch(`${BASE}next?${query}`, { signal });
      // Another view has this port now.
      if (response.status === 404)
        return await show({ seen, state: { phase: "ended", tabs: [], steps: [] } });
      const update = (await response.json()) as ViewUpdate;
      ({ seen } = update);
      failures = 0;
      await show(update);
      if (update.state?.phase === "ended") return;
    } catch {
      if (asking.signal.aborted) continue;
      seen.state = 0;
      offline();
      const ms = RETRY_MS[failures++] ?? RETRY_MS.at(-1);
      await new Promise((resolve) => setTimeout(resolve, ms));
    }
  }
}

let last: Promise<unknown> = Promise.resolve();

/** Requests go one at a time, so that "Hand back" cannot overtake the last key. `body` is read when its turn comes. */
export function post(name: string, body: () => unknown = () => ({})): Promise<unknown> {
  return (last = last.then(async () => {
    try {
      const response = await fetch(BASE + name, {
        method: "POST",
        body: JSON.stringify(body()),
        signal: AbortSignal.timeout(SILENCE_MS * 4),
      });
      if (!response.ok) toast(await response.text());
    } catch {
      toast("That did not reach the browser. Try again once the view has reconnected.");
    }
  }));
}

const unsent: PersonInput[] = [];

/** What piles up while a request is on its way goes together in the next. */
export function send(input: PersonInput): void {
  const before = unsent.at(-1);
  if (!before) void post("input", () => unsent.splice(0));
  if (before?.type === "move" && input.type === "move") unsent.pop();
  if (before?.type === "wheel" && input.type === "wheel") {
    before.dx += input.dx;
    before.dy += input.dy;
  } else unsent.push(input);
}
