import type { Protocol } from "devtools-protocol";
import type { ConsoleEntry, ErrorData, RunEvents } from "../../protocol/run-messages.ts";
import { WebWorkers } from "../browser/web-workers.ts";
import type { Browser, RemoteObject, Tab, World } from "../browser/model.ts";
import type { CdpSession } from "../kernel/cdp.ts";
import { Emitter } from "../kernel/emitter.ts";
import { previewOf } from "./handles.ts";

const KEPT = 200;
const KEPT_CHARS = 10_000;
const RELEASE_MS = 1_000;

export interface Logged {
  entry: ConsoleEntry;
  world?: World;
  args: RemoteObject[];
}

interface History {
  messages: { loaderId: string; item: ConsoleEntry }[];
  errors: { loaderId: string; item: ErrorData }[];
}

function toError({ exception, text }: Protocol.Runtime.ExceptionDetails): ErrorData {
  const stack = exception ? (exception.description ?? String(exception.value)) : text;
  const head = stack.split(/\n {4}at /)[0] ?? "";
  const [, title = "", message = head] = /^([^:]*): (.*)$/s.exec(head) ?? [];
  const name = exception?.preview?.properties.find((property) => property.name === "name")?.value;
  return { name: name ?? title, message, stack: head === stack ? "" : stack };
}

/** What each tab has written to its console, and its uncaught errors. */
export class ConsoleLog extends Emitter<{
  message: Logged;
  error: RunEvents["pageError"];
}> {
  readonly #histories = new WeakMap<Tab, History>();
  readonly #unreleased = new Set<CdpSession>();

  constructor(browser: Browser) {
    super();
    browser.on("session", ({ tab, session }) => {
      this.#watch(tab, session);
      session.post("Log.enable");
      session.on("Log.entryAdded", ({ entry }) => {
        if (entry.source === "worker") return;
        const location = {
          url: entry.url ?? "",
          lineNumber: entry.lineNumber ?? 0,
          columnNumber: 0,
        };
        this.#add(
          tab,
          { type: entry.level, text: entry.text, location, timestamp: entry.timestamp },
          [],
        );
      });
    });
    browser.on("webWorker", ({ tab, session }) => {
      this.#watch(tab, session);
      session.post("Runtime.enable");
    });
  }

  history(tab: Tab): History {
    const history = this.#histories.get(tab) ?? { messages: [], errors: [] };
    this.#histories.set(tab, history);
    return history;
  }

  #watch(tab: Tab, session: CdpSession): void {
    session.on(
      "Runtime.consoleAPICalled",
      ({ type, args, executionContextId, stackTrace, timestamp }) => {
        this.#releaseLater(session);
        const world = [...tab.frames.values()]
          .map(({ worlds }) => worlds.main)
          .find((each) => each?.session === session && each.id === executionContextId);
        // Extensions' worlds write to the same console. A web worker has no frame.
        if (!world && tab.sessions.has(session)) return;
        const { url = "", lineNumber = 0, columnNumber = 0 } = stackTrace?.callFrames[0] ?? {};
        const text = args.map(previewOf).join(" ");
        this.#add(
          tab,
          {
            type,
            text,
            location: { url, lineNumber, columnNumber },
            timestamp,
            worker: world ? undefined : session.id,
          },
          args,
          world ?? tab.browser.feature(WebWorkers).get(session.id),
        );
      },
    );
    session.on("Runtime.exceptionThrown", ({ exceptionDetails }) => {
      this.#releaseLater(session);
      const error = toError(exceptionDetails);
      keep(this.history(tab).errors, { loaderId: tab.mainFrame.loaderId, item: error });
      const { url = "", lineNumber: line, columnNumber: column } = exceptionDetails;
      this.emit("error", { page: tab.id, error, location: { url, line, column } });
    });
  }

  #add(
    tab: Tab,
    message: Omit<ConsoleEntry, "page" | "args">,
    args: RemoteObject[],
    world?: World,
  ): void {
    const entry = { ...message, page: tab.id, args: [] };
    const item = { ...entry, text: entry.text.slice(0, KEPT_CHARS) };
    keep(this.history(tab).messages, { loaderId: tab.mainFrame.loaderId, item });
    this.emit("message", { entry, args, world });
  }

  /** The browser keeps every logged object alive for us until we let go, which waits for runs that listen. */
  #releaseLater(session: CdpSession): void {
    if (this.#unreleased.has(session)) return;
    this.#unreleased.add(session);
    setTimeout(() => {
      this.#unreleased.delete(session);
      if (this.listenerCount > 0) this.#releaseLater(session);
      // Unlike releasing our own group, this also frees what Stagehand's session holds.
      else session.post("Runtime.discardConsoleEntries");
    }, RELEASE_MS);
  }
}

function keep<T>(list: T[], item: T): void {
  if (list.push(item) > KEPT) list.shift();
}
