/**
 * The hidden page's own script. It gives each run a fresh thread, which has no DOM, cannot navigate
 * or open windows, and takes its timers and globals with it when it is terminated.
 */
import realmScript from "embedded:script/sandbox/realm/index";
import type { FromSandbox } from "../protocol/commands/index.ts";
import { BINDING, type Delivery } from "../protocol/run-messages.ts";

/** A thread made from a blob inherits this, so it can make no request of any kind. */
const POLICY = "default-src 'none'; script-src 'unsafe-eval'; worker-src blob:";
/** Code that sends without ever waiting would bury the worker. */
const MAX_UNANSWERED = 10_000;
/** Room for the largest file in base64, and well under what closes the worker's socket. */
const MAX_MESSAGE_CHARS = 48_000_000;
/** Starting a thread takes about 13 ms, so it is done ahead, once the run's reply has left. */
const SPARE_THREADS = 2;
const REFILL_MS = 25;

declare const document: {
  head: { append(node: unknown): void };
  createElement(tag: "meta"): { httpEquiv: string; content: string };
  createElement(tag: "iframe"): { remove(): void };
};

document.head.append(
  Object.assign(document.createElement("meta"), {
    httpEquiv: "Content-Security-Policy",
    content: POLICY,
  }),
);

const toWorker = Reflect.get(globalThis, BINDING) as (text: string) => void;
const url = URL.createObjectURL(new Blob([realmScript], { type: "text/javascript" }));
const spares = [new Worker(url)];
let current: { run: number; thread: Worker; unanswered: number } | undefined;
let refill: number | undefined;

/** Ends the worker's last `deliver`, whose reply can carry a message at no extra cost. */
let answer: ((text?: string) => void) | undefined;

function sendOverProtocol(text: string): void {
  (answer ?? toWorker)(text);
  answer = undefined;
}

function stop(): void {
  if (current) current.thread.onmessage = null;
  current?.thread.terminate();
  current = undefined;
  clearTimeout(refill);
  refill = setTimeout(
    () => {
      while (spares.length < SPARE_THREADS) spares.push(new Worker(url));
    },
    spares.length > 0 ? REFILL_MS : 0,
  );
}

function start(run: number, send: (text: string) => void): NonNullable<typeof current> {
  clearTimeout(refill);
  const state = { run, thread: spares.shift() ?? new Worker(url), unanswered: 0 };
  const end = (last: FromSandbox): void => {
    send(`${run} ${JSON.stringify(last)}`);
    stop();
  };
  state.thread.onmessage = ({ data }: MessageEvent<unknown>) => {
    if (typeof data !== "string" || data.length > MAX_MESSAGE_CHARS)
      return end({ type: "oversized" });
    if (++state.unanswered <= MAX_UNANSWERED) return send(`${run} ${data}`);
    const message = `Over ${MAX_UNANSWERED} operations were started without waiting. Await each one.`;
    end({ type: "threw", name: "RangeError", message, stack: "" });
  };
  return state;
}

let lastRun = 0;
let pieces = "";

/** Gives true if a whole message went to the thread. `send` is the way back for a run that this starts. */
function receive([run, text, more]: Delivery, send: (text: string) => void): boolean {
  if (run > lastRun) {
    lastRun = run;
    pieces = "";
    current?.thread.terminate();
    current = start(run, send);
  }
  if (current?.run !== run) return false;
  if (text === undefined) {
    stop();
    return false;
  }
  pieces += text;
  if (more) return false;
  current.unanswered = Math.max(0, current.unanswered - 1);
  current.thread.postMessage(pieces);
  pieces = "";
  return true;
}

/** The worker calls this over the protocol. */
export function deliver(...delivery: Delivery): Promise<string | undefined> | undefined {
  answer?.();
  answer = undefined;
  if (!receive(delivery, sendOverProtocol)) return undefined;
  return new Promise((resolve) => (answer = resolve));
}

let frame: { remove(): void } | undefined;

/** Adds a frame, and waits for the port that it posts. See `worker/code/direct-port.ts`. */
export async function takePort(): Promise<void> {
  document.head.append((frame = document.createElement("iframe")));
  const {
    ports: [port],
  } = await new Promise<MessageEvent>((resolve) =>
    globalThis.addEventListener("message", resolve, { once: true }),
  );
  if (!port) return;
  port.onmessage = ({ data }: MessageEvent<Delivery>) =>
    receive(data, (text) => port.postMessage(text));
}

export function removeFrame(): void {
  frame?.remove();
}
