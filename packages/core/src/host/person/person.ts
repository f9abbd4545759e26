import { defaults } from "../../contract/limits.ts";
import { fill, messages } from "../../contract/messages.ts";
import type { Step } from "../../protocol/steps.ts";
import type { Approver, PersonRequest, ViewOrder } from "../../protocol/person.ts";
import type { BrowserSession, Link } from "../browser/browser-session.ts";
import type { Redactor } from "../call/redact.ts";
import { inputError, messageOf, StagehandFacadeInputError } from "../errors.ts";
import type { AdvertiseOptions } from "../options/advertise.ts";
import type { FacadeToolsOptions } from "../options/options.ts";
import { ignore, onAbort, untilAborted } from "../waits.ts";
import { openView, type View } from "./live-view.ts";
import { LiveViewSession } from "./live-view-session.ts";
import type { LiveView, Verdict } from "./types.ts";
import { ViewVisitors } from "./view-channel.ts";

const REASON_CHARS = 1_000;
const NO_VIEW = JSON.stringify({ present: false });

/** Runs `task` with a signal that aborts when it has ended, when `stop` does, or with `late` after its time. */
async function scoped<T>(
  stop: AbortSignal,
  task: (signal: AbortSignal) => Promise<T>,
  late?: { ms: number; error: Error; unless?: () => boolean },
): Promise<T> {
  const scope = new AbortController();
  const stopListening = onAbort(stop, () => scope.abort(stop.reason));
  const timer: NodeJS.Timeout | undefined =
    late &&
    setTimeout(() => (late.unless?.() ? timer?.refresh() : scope.abort(late.error)), late.ms);
  try {
    scope.signal.throwIfAborted();
    return await untilAborted(task(scope.signal), scope.signal);
  } finally {
    clearTimeout(timer);
    stopListening();
    scope.abort();
  }
}

/** Leaves a step to whoever resumes its call. The signal aborts once no answer is needed. */
type Wait = (step: Step, settled: AbortSignal) => Promise<Verdict>;

/** One facade's side of the talk with a person: the app's hooks, and the live view. */
export class Person {
  readonly viewSession = new LiveViewSession((order) => this.#order(order));
  readonly channel: ViewVisitors;
  readonly #session: BrowserSession;
  readonly #options: FacadeToolsOptions;
  readonly #redact: Redactor;
  readonly #limitMs: number;
  #opening: Promise<View> | undefined;
  #view: View | undefined;
  /** The worker, once there is one, and what it was last told of the views. */
  #told: { link: Link; views: string; done?: Promise<unknown> } | undefined;

  constructor(session: BrowserSession, options: FacadeToolsOptions, redact: Redactor) {
    this.#session = session;
    this.#options = { ...options, secrets: { ...options.secrets } };
    this.#redact = redact;
    this.#limitMs = options.timeouts?.handoffMs ?? defaults.timeouts.handoffMs;
    this.channel = this.#visitors();
    onAbort(session.signal, () => void this.close().catch(ignore));
  }

  /** The model is offered a handoff while anybody could answer one. */
  get advertised(): AdvertiseOptions {
    const { allowCode, secrets, onHandoff, routines } = this.#options;
    return {
      allowCode,
      secrets,
      routines,
      onHandoff: onHandoff ?? (this.#present ? ignore : undefined),
    };
  }

  get #present(): boolean {
    return this.#view !== undefined || this.channel.gone !== undefined;
  }

  async liveView(port?: number): Promise<LiveView> {
    if (this.viewSession.ended) throw this.#session.signal.reason ?? inputError("closed");
    if (this.#view?.closing.aborted) await this.#view.handle.closed;
    this.#opening ??= this.#open(port).catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    return (await this.#opening).handle;
  }

  /** Runs one call. The worker hears of a view before it, and the view shows it as work. */
  async during(link: Link, stop: AbortSignal, call: () => Promise<void>): Promise<void> {
    this.viewSession.setBusy(true);
    try {
      if (this.#present || this.#told?.done) await untilAborted(this.#introduce(link), stop);
      else this.#told ??= { link, views: NO_VIEW };
      await call();
    } finally {
      this.viewSession.setBusy(false);
    }
  }

  async #introduce(link: Link): Promise<void> {
    const now = { present: this.#present, port: this.#view?.port };
    const views = JSON.stringify(now);
    const told = (this.#told ??= { link, views: NO_VIEW });
    if (told.views !== views) {
      const send = (): Promise<unknown> => this.#send(link, { do: "open", ...now });
      told.views = views;
      told.done = told.done?.then(send, send) ?? send();
      // So that the next call tries again.
      told.done.catch(() => (told.views = ""));
    }
    await told.done;
  }

  /** `stop` aborts when the call does. */
  async answer(ask: PersonRequest, stop: AbortSignal, wait: Wait): Promise<string> {
    if (ask.for === "approval")
      return scoped(stop, (signal) => this.#approve(ask.step, signal, wait));
    if (ask.for === "handback") return this.viewSession.untilHandedBack(stop).then(() => "");
    const ms = this.#limitMs;
    const reason = fill(messages.person_late, { ms });
    if (ask.for === "secret") {
      const error = inputError("secret_failed", { name: ask.name, reason });
      return scoped(stop, (signal) => this.#secret(ask.name, signal), { ms, error });
    }
    const error = inputError("handoff_failed", { reason });
    // Somebody who has taken over is at work on it, and has until they leave.
    const unless = (): boolean => this.viewSession.held;
    return scoped(stop, (signal) => this.#handoff(ask.text, signal), { ms, error, unless });
  }

  async close(): Promise<void> {
    const { loss } = this.#session;
    const quiet = this.viewSession.end(loss && "The browser closed unexpectedly.");
    this.channel.close();
    const view = await this.#opening?.catch(ignore);
    if (this.viewSession.watched && this.#told && !loss)
      await this.#send(this.#told.link, { do: "wake" }).catch(ignore);
    await Promise.all([quiet, view?.handle.close()]);
  }

  async #open(port: number | undefined): Promise<View> {
    const view = await openView(this.viewSession, this.#visitors(), port, async () => {
      this.#view = this.#opening = undefined;
      await this.#onViewGone();
    });
    this.#view = view;
    // A call may be running, and must not get to the address before the worker knows to refuse it.
    if (this.#told) await this.#introduce(this.#told.link).catch(ignore);
    return view;
  }

  #visitors(): ViewVisitors {
    return new ViewVisitors(this.viewSession, this.#limitMs, () => this.#onViewGone());
  }

  /** Control goes back to the agent with the last view, or the last visitor. */
  async #onViewGone(): Promise<void> {
    if (this.viewSession.ended) return;
    const visited = this.channel.gone ?? this.#view?.visitors.gone;
    if (!this.#present || (this.viewSession.held && !visited))
      await this.viewSession.handBack(false).catch(ignore);
    if (this.#told) await this.#introduce(this.#told.link).catch(ignore);
  }

  async #order(order: ViewOrder): Promise<unknown> {
    if (this.viewSession.ended) throw inputError("closed");
    const link = await this.#session.link();
    await this.#introduce(link);
    return this.#send(link, order);
  }

  #send(link: Link, order: ViewOrder): Promise<unknown> {
    return this.#session.request(link, { op: "view", settings: link.settings, order });
  }

  /** The hook and the live view are both asked, and the first answer counts. */
  async #approve(step: Step, signal: AbortSignal, wait: Wait): Promise<Approver> {
    const inView = this.viewSession.ask(structuredClone(step), signal);
    const askInView = (): Promise<Verdict> => {
      const gone = { deny: "Nobody could be asked, because no live view is open" };
      return Promise.race([
        inView,
        Promise.all([this.#view?.handle.closed, this.channel.gone]).then(() => gone),
      ]);
    };
    const askHook = async (): Promise<Verdict | undefined> => {
      const given = await this.#options.approve?.(structuredClone(step), { signal, askInView });
      if (given !== "wait") return given;
      return signal.aborted ? false : await wait(step, signal);
    };
    const byHook = askHook().catch((error: unknown) => ({
      deny: fill(messages.approve_threw, { reason: this.#reason(error) }),
    }));
    const [by, verdict] = await Promise.race([
      inView.then((given) => ["view", given] as const),
      byHook.then((given) => ["hook", given] as const),
    ]);
    if (verdict === true) return by;
    const { deny } = Object(verdict) as { deny?: unknown };
    throw new StagehandFacadeInputError("denied", typeof deny === "string" ? deny : "");
  }

  async #secret(name: string, signal: AbortSignal): Promise<string> {
    const secret = this.#options.secrets?.[name];
    const read = secret && "value" in secret ? secret.value : undefined;
    try {
      const value = typeof read === "function" ? await read({ signal }) : undefined;
      if (typeof value === "string" && value !== "") return value;
      throw new Error(messages.secret_empty);
    } catch (error) {
      throw inputError("secret_failed", { name, reason: this.#reason(error) });
    }
  }

  async #handoff(text: string, signal: AbortSignal): Promise<string> {
    const { onHandoff } = this.#options;
    try {
      if (!onHandoff && !this.#present) throw new Error(messages.handoff_nobody);
      const url = onHandoff ? (await this.liveView()).url : "";
      const handedBack = this.viewSession.request(text, signal);
      const handBack = (): void => void this.viewSession.handBack().catch(ignore);
      const told = (async () => onHandoff?.({ text, url }, { signal, handBack }))();
      // Only a hook that fails ends the wait, since nobody may have been told.
      const verdict = await Promise.race([handedBack, told.then(() => handedBack)]);
      if (verdict === true) return "";
      if (!verdict) throw new Error("the person left without handing back");
      throw new Error(
        `the person declined${verdict.deny && `: ${verdict.deny.slice(0, REASON_CHARS)}`}`,
      );
    } catch (error) {
      throw inputError("handoff_failed", { reason: this.#reason(error) });
    }
  }

  /** The model reads this, and must not learn the view's address from it. */
  #reason(error: unknown): string {
    const text = messageOf(error);
    const safe = this.#view ? text.replaceAll(this.#view.token, "[redacted]") : text;
    return this.#redact.diagnostic(safe).replace(/\.$/, "");
  }
}
