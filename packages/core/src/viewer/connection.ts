import type { PersonInput, ViewCommand, ViewRequest, ViewUpdate } from "../protocol/person.ts";
import { toast } from "./dom.ts";

/** The server answers within ten seconds even with no news. */
const SILENCE_MS = 15_000;
const RETRY_MS = [200, 500, 1_000, 2_000];
/** After this long without an answer, the agent has more likely ended than the network failed. */
const GIVE_UP_MS = 5_000;
/** A command may have to wait for a place in the pool, and for a browser to start. */
const COMMAND_MS = 60_000;
/** Keys that arrived later than this would surprise whoever typed them. */
const RESEND_MS = 30_000;

/** Why no news comes. */
export type Outage = "offline" | "unreachable" | "closed" | "refused";

/** The query stays, since the app's sign-in may read it. */
function request(body: ViewRequest, signal: AbortSignal): Promise<Response> {
  const headers = { "content-type": "application/json" };
  const init = { method: "POST", headers, body: JSON.stringify(body), signal };
  // An app may answer a sign-in that has run out with a redirect to its form.
  return fetch(location.href, { ...init, redirect: "manual" });
}

function pause(failures: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS[failures] ?? RETRY_MS.at(-1)));
}

/**
 * Asks for news until the view is closed. The next request waits until `show` is done, so a slow
 * page is sent fewer frames, and a hidden one none.
 */
export async function follow(
  show: (update: ViewUpdate) => Promise<void>,
  interrupted: (outage: Outage) => void,
): Promise<void> {
  let seen = { state: 0, frame: 0 };
  let failing: { count: number; since: number } | undefined;
  let asking = new AbortController();
  document.addEventListener("visibilitychange", () => asking.abort());
  addEventListener("offline", () => asking.abort());
  for (;;) {
    asking = new AbortController();
    const signal = AbortSignal.any([asking.signal, AbortSignal.timeout(SILENCE_MS)]);
    let status: number | undefined;
    try {
      const response = await request({ type: "next", seen, frames: !document.hidden }, signal);
      ({ status } = response);
      if (status === 410) return interrupted("closed");
      if (!response.ok) throw new Error(`HTTP ${status}`);
      const update = (await response.json()) as ViewUpdate;
      ({ seen } = update);
      failing = undefined;
      await show(update);
      // A pool's key may get another browser.
      if (update.state?.phase === "ended") await pause(0);
    } catch {
      if (asking.signal.aborted) continue;
      seen = { state: 0, frame: 0 };
      failing ??= { count: 0, since: Date.now() };
      const long = navigator.onLine && Date.now() - failing.since > GIVE_UP_MS;
      if (status === 0 || status === 401 || status === 403) interrupted("refused");
      else interrupted(long ? "unreachable" : "offline");
      await pause(failing.count++);
    }
  }
}

/** Sends a command until it is answered. Its `once` keeps it from being carried out twice. */
async function deliver(command: ViewCommand, madeAt: number): Promise<boolean> {
  const once = crypto.getRandomValues(new Uint32Array(4)).join("-");
  for (let failures = 0; Date.now() - madeAt < RESEND_MS; failures++) {
    const [sent] = await Promise.allSettled([
      request({ ...command, once }, AbortSignal.timeout(COMMAND_MS)),
    ]);
    const response = sent.status === "fulfilled" ? sent.value : undefined;
    if (response?.ok) return true;
    if (response?.headers.has("live-view")) {
      toast(await response.text().catch(() => "That was refused."));
      return false;
    }
    await pause(failures);
  }
  toast("That did not reach the browser. Check the page, and try again.");
  return false;
}

let last: Promise<unknown> = Promise.resolve();
/** Input that waits for its turn, which later input may join. */
let batch: PersonInput[] | undefined;

/** Commands go one at a time, so that "Hand back" cannot overtake the last key. */
export function post(command: ViewCommand): Promise<boolean> {
  const madeAt = Date.now();
  batch = command.type === "input" ? command.inputs : undefined;
  const delivered = last.then(() => {
    if (command.type === "input" && batch === command.inputs) batch = undefined;
    return deliver(command, madeAt);
  });
  last = delivered;
  return delivered;
}

/** What piles up while a request is on its way goes together in the next. */
export function send(input: PersonInput): void {
  if (!batch) return void post({ type: "input", inputs: [input] });
  const before = batch.at(-1);
  if (before?.type === "move" && input.type === "move") batch.pop();
  if (before?.type === "wheel" && input.type === "wheel") {
    before.dx += input.dx;
    before.dy += input.dy;
  } else batch.push(input);
}
