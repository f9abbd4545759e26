import { messages } from "../../contract/messages.ts";
import type {
  Install,
  Outcome,
  Reply,
  Request,
  Settings,
  ToolRequest,
} from "../../protocol/wire.ts";
import type { Browser } from "../browser/model.ts";
import { loadState, saveState } from "../features/storage/storage-state.ts";
import { CallError, ignore, inputError, toFailure } from "../kernel/errors.ts";
import { configureHints } from "../kernel/hint.ts";
import { HostRequests } from "../kernel/host-requests.ts";
import { ViewersByFacade } from "../person/viewers.ts";
import { missedDeadline } from "../snapshot/ids.ts";
import { BetweenCalls } from "./between-calls.ts";
import { BrowserLink } from "./browser-link.ts";
import { Facades } from "./facades.ts";
import { collectStats } from "./stats.ts";
import { ToolCall } from "./tool-call.ts";

/** How many calls that were cancelled before they arrived are remembered. */
const BARRED = 64;

/** The worker's side of the wire protocol. One serves every facade on this browser. */
export class Runtime {
  readonly #link: BrowserLink;
  readonly #facades: Facades;
  readonly #calls = new Map<string, { call?: ToolCall; host: HostRequests; facade: string }>();
  #barred: string[] = [];
  /** A host sends one call at a time, but two facades can share a browser. */
  #turn: Promise<unknown> = Promise.resolve();
  /** How many requests have a turn or wait for one. */
  #busy = 0;

  constructor(scripts: Install) {
    this.#link = new BrowserLink(scripts);
    this.#facades = new Facades(this.#link, (gone) => {
      for (const { call, facade } of this.#calls.values())
        if (facade === gone) call?.cancel("aborted");
    });
    this.#link.on("dropped", (error) => {
      for (const { call } of this.#calls.values()) call?.progress.stop(error);
    });
  }

  async handle(request: Request, activeTargetId: string): Promise<Reply> {
    try {
      if (request.op === "tool") return await this.#start(request, activeTargetId);
      if (request.op === "release") return await this.#release(request);
      if (request.op === "loadState")
        return await this.#inTurn(request.settings, (browser) => loadState(browser, request.state));
      if (request.op === "saveState") return await saveState(await this.#aside(request.settings));
      if (request.op !== "answer") return { kind: "outcome", value: await this.#serve(request) };
      const host = this.#calls.get(request.callId)?.host;
      if (!host) throw inputError("unknown_call", `Call ${request.callId} asked for nothing.`);
      return await host.answer(request.value ?? "", request.error);
    } catch (error) {
      return { kind: "outcome", failure: toFailure((await this.#link.loss()) ?? error) };
    }
  }

  async #serve(
    request: Extract<Request, { op: "cancel" | "view" | "stats" | "prepare" }>,
  ): Promise<unknown> {
    if (request.op === "cancel") {
      this.#barred = [...this.#barred.slice(-BARRED), request.callId];
      if (request.reason === "deadline") missedDeadline(request.callId);
      return this.#calls.get(request.callId)?.call?.cancel(request.reason);
    }
    if (request.op === "view") {
      const browser = await this.#facades.open(request.settings);
      return browser.feature(ViewersByFacade).of(request.settings.facade).serve(request.order);
    }
    const op: string = request.op;
    if (op !== "stats" && op !== "prepare")
      throw inputError("unknown_request", `The worker has no ${op} request.`);
    const browser = await this.#aside(request.settings);
    if (op === "prepare") return undefined;
    return { ...(await collectStats(browser)), calls: this.#calls.size };
  }

  #start(request: ToolRequest, activeTargetId: string): Promise<Reply> {
    if (this.#barred.includes(request.callId)) {
      throw new CallError({ kind: "aborted", code: "aborted", message: messages.aborted });
    }
    const host = new HostRequests();
    const { facade } = request.settings;
    const call = new ToolCall(request, host, this.#isWaiting(facade));
    this.#calls.set(request.callId, { call, host, facade });
    const outcome = this.#take(facade, (earlier) =>
      call.run(async () => {
        await earlier;
        call.progress.check();
        return this.#configured(request.settings);
      }, activeTargetId),
    ).catch((error: unknown): Outcome => ({ kind: "outcome", failure: toFailure(error) }));
    void outcome
      .then(async (result) => {
        const loss = result.failure && (await this.#link.loss());
        return host.finish(loss ? { kind: "outcome", failure: loss.failure } : result);
      })
      .finally(() => this.#calls.delete(request.callId));
    return host.nextReply;
  }

  #isWaiting(facade: string): boolean {
    return this.#calls.values().some((each) => each.facade === facade && each.host.awaitsApproval);
  }

  /** Takes the next turn. `task` must await `earlier` before it touches the browser. */
  #take<T>(facade: string, task: (earlier: Promise<unknown>) => Promise<T>): Promise<T> {
    // The facade's waiting call has the turn, and its host holds the answer back until this has ended.
    if (this.#isWaiting(facade)) return task(Promise.resolve());
    const earlier = this.#turn;
    this.#countBusy(1);
    const done = task(earlier).finally(() => this.#countBusy(-1));
    this.#turn = Promise.allSettled([earlier, done]).then(() => undefined);
    return done;
  }

  #countBusy(change: 1 | -1): void {
    this.#busy += change;
    this.#link.current?.then((browser) => {
      const between = browser.feature(BetweenCalls);
      if (this.#busy === 0) between.start();
      else between.stop();
    }, ignore);
  }

  #inTurn<T>(settings: Settings, task: (browser: Browser) => T | Promise<T>): Promise<T> {
    return this.#take(settings.facade, async (earlier) => {
      await earlier;
      return task(await this.#configured(settings));
    });
  }

  async #configured(settings: Settings): Promise<Browser> {
    configureHints(settings);
    const browser = await this.#facades.open(settings);
    await browser.configure(settings);
    return browser;
  }

  /** For work that neither waits for a call nor holds one up. The rules in force stay the call's. */
  #aside(settings: Settings): Promise<Browser> {
    return this.#busy > 0 ? this.#facades.open(settings) : this.#inTurn(settings, (it) => it);
  }

  #release({ facade, callId }: Extract<Request, { op: "release" }>): Promise<Reply> {
    if (callId === undefined) return this.#facades.release(facade);
    const host = new HostRequests();
    this.#calls.set(callId, { host, facade });
    void this.#facades
      .release(facade, host)
      .catch((error: unknown): Outcome => ({ kind: "outcome", failure: toFailure(error) }))
      .then((outcome) => host.finish(outcome))
      .finally(() => this.#calls.delete(callId));
    return host.nextReply;
  }
}
