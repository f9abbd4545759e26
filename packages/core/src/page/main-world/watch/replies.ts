/** Makes jobs of what the page sends and then awaits: requests, messages, and reads of its own stores. */
import type { Work } from "../../../protocol/page-watch.ts";
import { begin, end, extend, isFollowed, resume, type Job } from "./causes.ts";
import { after, apply, each, now, on, prototypeOf, withHead, wrap } from "./natives.ts";

/** A reply may come in parts, as Streamlit's does. It is over after a pause this long. */
const PAUSE_MS = 300;
/** A feed never pauses. */
const REPLY_MS = 1_000;
const ADDRESS_CHARS = 2_000;

const startTimer = setTimeout.bind(window);
const stopTimer = clearTimeout.bind(window);
const Store = WeakMap;
// oxlint-disable-next-line typescript/unbound-method -- They are applied to maps.
const { get: read, set: write } = WeakMap.prototype;

/** Keeps a record for each object, which `make` makes when it is first needed. */
function records<T>(make: (owner: object) => T): (owner: unknown) => T {
  const store = new Store<object, T>();
  return (owner) => {
    if (!apply(read, store, [owner])) apply(write, store, [owner, make(owner as object)]);
    return apply(read, store, [owner]) as T;
  };
}

function addressOf(given: unknown): string {
  const { url, href } = (given ?? {}) as { url?: unknown; href?: unknown };
  const address = url ?? href ?? given;
  return typeof address === "string" && address.length < ADDRESS_CHARS ? address : "";
}

function followPromise(
  holder: object | undefined,
  name: string,
  work: Work,
  detail: (args: unknown[], self: unknown) => string = () => "",
): void {
  wrap(holder, name, (call, args, self) => {
    const promise = call();
    const job = begin(work, detail(args, self));
    return after(promise, () => (resume(job), end(job)));
  });
}

/** For an object that answers with events. Gives the function that says that it has begun. */
function followEvents(steps: string[], last: string[]): (owner: unknown, job: Job) => void {
  const recordOf = records((owner) => {
    const record = { job: 0 };
    each(steps, (type) => on(owner, type, () => resume(record.job)));
    each(last, (type) => on(owner, type, () => (resume(record.job), end(record.job))));
    return record;
  });
  return (owner, job) => {
    end(recordOf(owner).job);
    recordOf(owner).job = job;
  };
}

function followRequests(): void {
  followPromise(window, "fetch", "request", (args) => addressOf(args[0]));
  each(["arrayBuffer", "blob", "bytes", "formData", "json", "text"], (name) => {
    followPromise(prototypeOf("Response"), name, "request", (_, self) => addressOf(self));
    followPromise(prototypeOf("Blob"), name, "task");
  });
  followPromise(prototypeOf("ReadableStreamDefaultReader"), "read", "request");

  const opened = records(() => ({ address: "" }));
  const sent = followEvents(["readystatechange"], ["loadend"]);
  wrap(prototypeOf("XMLHttpRequest"), "open", (call, args, self) => {
    const result = call();
    // This cuts off a request that is on its way, with no event.
    sent(self, 0);
    opened(self).address = addressOf(args[1]);
    return result;
  });
  wrap(prototypeOf("XMLHttpRequest"), "send", (call, _, self) => {
    const result = call();
    const { readyState, DONE } = self as XMLHttpRequest;
    if (readyState !== DONE) sent(self, begin("request", opened(self).address));
    return result;
  });
}

/** A bundler loads the code for a feature when it is first used, by adding a script to the head. */
function followScripts(head: HTMLElement): void {
  const added = followEvents([], ["load", "error"]);
  const follow = (node: Node): void => {
    const { localName, src, type, noModule } = node as HTMLScriptElement;
    const runs = type === "" || type === "module" || type === "text/javascript";
    if (localName === "script" && src && runs && !noModule) added(node, begin("request", src));
  };
  new MutationObserver((changes) =>
    each(changes, ({ addedNodes }) => each(addedNodes, follow)),
  ).observe(head, { childList: true });
}

function followStores(): void {
  const began = followEvents(["load"], ["loadend", "complete", "abort"]);
  each(["readAsArrayBuffer", "readAsBinaryString", "readAsDataURL", "readAsText"], (name) =>
    wrap(prototypeOf("FileReader"), name, (call, _, self) => {
      const result = call();
      began(self, begin("task"));
      return result;
    }),
  );
  wrap(prototypeOf("IDBDatabase"), "transaction", (call) => {
    const transaction = call();
    began(transaction, begin("task"));
    return transaction;
  });
  each(["decrypt", "deriveBits", "deriveKey", "digest", "encrypt", "importKey", "sign"], (name) =>
    followPromise(prototypeOf("SubtleCrypto"), name, "task"),
  );
}

/** Nothing ties a reply to its question, so whatever comes next on the channel counts as that. */
function followChannel(type: string, method: string, work: Work): void {
  const recordOf = records((channel) => {
    const record = { job: 0, awaited: false, silent: false, firstAt: 0, timer: 0 };
    on(channel, "close", () => end(record.job));
    on(channel, "message", () => {
      resume(record.job);
      if (record.awaited) record.firstAt = now();
      record.awaited = record.silent = false;
      if (!isFollowed(record.job)) return;
      stopTimer(record.timer);
      const left = record.firstAt + REPLY_MS - now();
      record.timer = startTimer(() => end(record.job), left < PAUSE_MS ? left : PAUSE_MS);
    });
    return record;
  });
  wrap(prototypeOf(type), method, (call, _, self) => {
    const result = call();
    const record = recordOf(self);
    record.silent ||= record.awaited && !isFollowed(record.job);
    const job = begin(work);
    if (!job) return result;
    stopTimer(record.timer);
    end(record.job);
    record.job = job;
    record.awaited = true;
    // One that has let a whole wait pass in silence may only listen, as a recorder of sessions does.
    if (record.silent) record.timer = startTimer(() => end(job), PAUSE_MS);
    return result;
  });
}

export function followReplies(): void {
  followRequests();
  withHead(followScripts);
  followStores();
  followChannel("WebSocket", "send", "socket");
  followChannel("Worker", "postMessage", "worker");
  wrap(prototypeOf("MessagePort"), "postMessage", (call) => (extend(), call()));
  followPromise(prototypeOf("Scheduler"), "yield", "task");
  wrap(prototypeOf("Scheduler"), "postTask", (call, args) => {
    const { 0: task } = args;
    if (typeof task !== "function") return call();
    const job = begin("task");
    args[0] = (): unknown => (resume(job), apply(task, undefined, []));
    return after(call(), () => (resume(job), end(job)));
  });
}
