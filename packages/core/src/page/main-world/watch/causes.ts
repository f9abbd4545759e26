/**
 * Knows whether the code that is running was caused by an input, and what such code has started.
 *
 * An input opens a turn, which lasts until the tasks that are queued by its end have run. Work that
 * begins in a turn is a job, and a job's callback opens the next turn. The page's own callbacks can
 * fall into a turn too, so they announce themselves in the same way, as jobs that nobody follows.
 */
import { BOUND_MS, WATCH_EVENTS, type Signal, type Work } from "../../../protocol/page-watch.ts";
import { apply, each, getOwnPropertyDescriptor, now, on, signal } from "./natives.ts";
import { lookForPicker } from "./open-pickers.ts";

/** The browser tells of a scroll, a new selection or a new size only a frame or two after its cause. */
const ECHO_MS = 100;

/** What each input event tells the worker. One event of each input is enough. */
const INPUTS: Record<string, "moved" | "input" | "" | undefined> = {
  __proto__: null as never,
  pointermove: "moved",
  pointerdown: "input",
  keydown: "input",
  beforeinput: "input",
  input: "input",
  wheel: "input",
  drop: "input",
  pointerup: "",
  mousedown: "",
  mouseup: "",
  click: "",
  keyup: "",
  change: "",
  dragover: "",
};
/**
 * Each signal costs the worker a message, so most wait for the turn's end and say that too. After
 * a press, a browser may hold every task back until it has drawn.
 */
const TOLD_AT_ONCE = { __proto__: null, pointerdown: true, keydown: true };
/** These come before the move that causes them, and also when the page moves under a resting mouse. */
const CROSSINGS = ["pointerout", "pointerover"];
/** When several things are under way, the worker is told of the last kind in this list. */
const RANKS: Record<Work, number> = {
  task: 0,
  frame: 1,
  timer: 2,
  worker: 3,
  socket: 4,
  request: 5,
};

// oxlint-disable-next-line typescript/unbound-method -- It is applied to `window`.
const readEvent = getOwnPropertyDescriptor(window, "event")?.get;
// oxlint-disable-next-line typescript/unbound-method -- It is applied to a port.
const { postMessage } = MessagePort.prototype;
const { port1, port2 } = new MessageChannel();
const Request = XMLHttpRequest;
const Port = MessagePort;

/** Names a job. The page's own work is 0. */
export type Job = number;

let jobs: Record<Job, { work: Work; detail: string }> = { __proto__: null } as never;
let lastJob = 0;
/** How many more of our messages end the turn. The first can be ahead of what the page then queues. */
let hops = 0;
let lastPort = port1;
let inOwnCallback = false;
let followedEvent: Event | undefined;
let inputAt = -Infinity;
let causedAt = -Infinity;
/** What the worker believes to be under way. */
let told = "";
/** An input that the worker is waiting to hear of. */
let owed: Signal | undefined;

function currentEvent(): Event | undefined {
  return readEvent && (apply(readEvent, window, []) as Event | undefined);
}

/** Two messages to one port can be read in one task, ahead of all others. So the ports take turns. */
function hop(): void {
  lastPort = lastPort === port1 ? port2 : port1;
  apply(postMessage, lastPort, [0]);
}

function tell(state: string, name: Signal = owed ?? "work"): void {
  told = state;
  owed = undefined;
  signal(name, state);
}

function report(): void {
  let most: (typeof jobs)[Job] | undefined;
  for (const job in jobs) {
    const next = jobs[job];
    if (next && (!most || RANKS[next.work] > RANKS[most.work])) most = next;
  }
  const state = most ? `${most.work} ${most.detail}` : "";
  if (owed || state !== told) tell(state);
}

function onHop(): void {
  if (--hops > 0) return hop();
  followedEvent = undefined;
  report();
  lookForPicker();
}

function openTurn(): void {
  inOwnCallback = false;
  causedAt = now();
  if (hops === 0) hop();
  hops = 2;
}

function drop(): void {
  jobs = { __proto__: null } as never;
  causedAt = -Infinity;
  inOwnCallback = true;
  report();
}

/** What is left of an earlier chain has been waited for already, or came from no input at all. */
function startChain(): void {
  if (hops === 0 && now() - inputAt > BOUND_MS) jobs = { __proto__: null } as never;
  openTurn();
}

function onInput({ type, isTrusted }: Event): void {
  if (!isTrusted) return;
  startChain();
  inputAt = now();
  const name = INPUTS[type];
  if (name && owed !== "input") owed = name;
  if (type in TOLD_AT_ONCE) tell("task");
}

function onCause(): void {
  startChain();
  inputAt = now();
  // The worker may have paid no heed to what it was last told.
  if (told) owed ??= "caused";
}

function onCrossing({ isTrusted }: Event): void {
  if (isTrusted) startChain();
}

/** Another frame may be passing an input on. Only the worker knows whether there has just been one. */
function onMessage(event: Event): void {
  const { source } = event as MessageEvent;
  if (source === window) return;
  const focused = document.activeElement as HTMLIFrameElement | null;
  if (source === window.parent || source === focused?.contentWindow) openTurn();
  else echo();
}

export function isFollowed(job: Job): boolean {
  return job in jobs;
}

function isCaused(): boolean {
  const event = currentEvent();
  if (!event?.isTrusted || event.target instanceof Request) return hops > 0 && !inOwnCallback;
  if (INPUTS[event.type] !== undefined) {
    // An editor in a frame is often run by the script of the page around it.
    if (hops === 0) onCause();
    inputAt = now();
  }
  if (event.type !== "message") return hops > 0 || now() - causedAt < ECHO_MS;
  // A message that the page posts to itself comes within the turn. A socket's can come at any time.
  const isPosted = event.target === window || event.target instanceof Port;
  return hops > 0 && (isPosted || event === followedEvent);
}

/** Keeps the turn open for what has just been queued, if an input has caused that. */
export function extend(): boolean {
  if (!isCaused()) return false;
  openTurn();
  if (told && !owed) return true;
  tell("task", owed ?? (now() - inputAt < ECHO_MS ? "caused" : "work"));
  return true;
}

export function begin(work: Work, detail = ""): Job {
  if (!extend()) return 0;
  jobs[++lastJob] = { work, detail };
  return lastJob;
}

/** The job's callback is about to run. */
export function resume(job: Job): void {
  inOwnCallback = !isFollowed(job);
  if (inOwnCallback) return;
  followedEvent = currentEvent();
  openTurn();
}

export function end(job: Job): void {
  if (!isFollowed(job)) return;
  delete jobs[job];
  if (hops === 0) report();
}

/** An observer's callback is about to run. */
export function echo(): void {
  if (now() - causedAt >= ECHO_MS) return;
  // An observer that fires in every frame must not keep itself recent.
  const since = causedAt;
  openTurn();
  causedAt = since;
}

export function listenForInput(): void {
  each([port1, port2], (port) => {
    on(port, "message", onHop);
    port.start();
  });
  for (const type in INPUTS) on(window, type, onInput);
  each(CROSSINGS, (type) => on(window, type, onCrossing));
  on(window, "message", onMessage);
  on(window, WATCH_EVENTS.cause, onCause);
  on(window, WATCH_EVENTS.drop, drop);
}
