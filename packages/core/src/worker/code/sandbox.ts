import { BINDING, type Delivery, type ToSandbox } from "../../protocol/run-messages.ts";
import type { Browser } from "../browser/model.ts";
import { openHiddenPage, type HiddenPage } from "../features/hidden-pages/hidden-page.ts";
import type { TargetAliases } from "../guards/target-aliases.ts";
import { ignore } from "../kernel/errors.ts";
import { piecesOf } from "../kernel/pieces.ts";
import { Progress } from "../kernel/progress.ts";
import { openDirectPort } from "./direct-port.ts";

const DELIVER = "function(run,text,more){return this.deliver(run,text,more)}";
/** A direct port takes as long to make as this many messages, so a light user never pays for one. */
const PORT_AFTER_MESSAGES = 50;
const PORT_SETUP_MS = 10_000;

export interface SandboxListener {
  message(text: string): void;
  /** The sandbox's process is gone, nearly always because the code used up its memory. */
  crashed(): void;
}

export interface SandboxPort {
  send(message: ToSandbox): void;
  /** Stops the code, wherever it is. */
  close(): void;
}

interface SandboxPage extends HiddenPage {
  /** The remote object of `sandbox/supervisor.ts`. */
  supervisor: string;
  /** How many more messages go over the protocol before a direct port is made. It is tried once. */
  untilPort: number;
  port?: MessagePort;
}

/** The hidden page in which the model's code runs. It is made when needed, and again after a crash or a rest. */
export class Sandbox {
  readonly #browser: Browser;
  #page: Promise<SandboxPage> | undefined;
  #run: { prefix: string; listener: SandboxListener } | undefined;
  #runs = 0;
  version = "";
  /** Whether the last run went through the direct port. */
  direct = false;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  prepare(): void {
    this.#ready().catch(ignore);
  }

  /** For when no code runs. The page holds nothing that a later run needs. */
  release(): void {
    this.#page?.then((page) => page.close(), ignore);
    this.#page = undefined;
  }

  collectGarbage(): void {
    this.#page?.then(({ session }) => session.post("HeapProfiler.collectGarbage"), ignore);
  }

  async open(
    progress: Progress,
    aliases: TargetAliases,
    listener: SandboxListener,
  ): Promise<SandboxPort> {
    const page = await progress.race(this.#ready());
    // A run keeps to one way, so that its messages stay in order.
    const { session, supervisor, port } = page;
    this.direct = port !== undefined;
    const run = ++this.#runs;
    this.#run = { prefix: `${run} `, listener };
    const deliver = (text?: string, more = false): void => {
      if (port) return port.postMessage([run, text, more] satisfies Delivery);
      if (--page.untilPort === 0) this.#makePort(page);
      void session
        .send("Runtime.callFunctionOn", {
          objectId: supervisor,
          functionDeclaration: DELIVER,
          arguments: [{ value: run }, { value: text }, { value: more }],
          awaitPromise: true,
        })
        .then(
          ({ result }) => typeof result.value === "string" && this.#receive(result.value),
          ignore,
        );
    };
    return {
      send: (message) => {
        const pieces = piecesOf(aliases.hide(JSON.stringify(message)));
        for (const [index, piece] of pieces.entries()) deliver(piece, index < pieces.length - 1);
      },
      close: () => {
        this.#run = undefined;
        deliver();
      },
    };
  }

  /** Without a port everything works as before, only more slowly. */
  #makePort(page: SandboxPage): void {
    const progress = new Progress(
      PORT_SETUP_MS,
      () => new Error("The sandbox's port did not arrive."),
    );
    openDirectPort(progress, this.#browser.connection, page.session, page.supervisor)
      .then((port) => {
        port.onmessage = ({ data }: MessageEvent<string>) => this.#receive(data);
        page.port = port;
      })
      .catch(ignore)
      .finally(() => progress.end());
  }

  #receive(text: string): void {
    // What an earlier run sent may still be on its way.
    const run = this.#run;
    if (run && text.startsWith(run.prefix)) run.listener.message(text.slice(run.prefix.length));
  }

  #ready(): Promise<SandboxPage> {
    return (this.#page ??= this.#create().catch((error: unknown) => {
      this.#page = undefined;
      throw error;
    }));
  }

  async #create(): Promise<SandboxPage> {
    const { connection, scripts } = this.#browser;
    const { root } = connection;
    const [hidden, { product }] = await Promise.all([
      openHiddenPage(this.#browser, "about:blank"),
      root.send("Browser.getVersion"),
    ]);
    this.version = product.replace(/^.*\//, "");
    const { session } = hidden;

    const close = (): void => {
      stopWatching();
      hidden.close();
      page.port?.close();
    };
    const discard = (): void => {
      close();
      this.#page = undefined;
      this.#run?.listener.crashed();
    };
    const page: SandboxPage = { session, close, supervisor: "", untilPort: PORT_AFTER_MESSAGES };
    const stopWatching = root.on("Target.detachedFromTarget", ({ sessionId }) => {
      if (sessionId === session.id) discard();
    });
    session.on("Inspector.targetCrashed", discard);
    session.on("Runtime.bindingCalled", ({ payload }) => this.#receive(payload));
    // The page's content security policy already forbids every request. This is the second lock.
    session.on("Fetch.requestPaused", ({ requestId }) => {
      session.post("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
    });
    session.post("Fetch.enable", {});
    session.post("Runtime.enable");
    session.post("Runtime.addBinding", { name: BINDING });
    const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
      expression: scripts.sandbox,
    });
    if (exceptionDetails || !result.objectId) {
      close();
      throw new Error(`The sandbox did not start: ${result.description}`);
    }
    page.supervisor = result.objectId;
    return page;
  }
}
