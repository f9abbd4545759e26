import type { TargetSpec } from "../../protocol/commands/define.ts";
import type { Method, Params, Result } from "../../protocol/commands/index.ts";
import type { RunEvents, ToSandbox } from "../../protocol/run-messages.ts";
import type { CallContext } from "../browser/call-context.ts";
import type { Context } from "../browser/context.ts";
import type { Browser, Frame, Tab } from "../browser/model.ts";
import { SelectorTarget, nodeTarget, type Target } from "../elements/target.ts";
import { TargetAliases } from "../guards/target-aliases.ts";
import { TAB_CLOSED, TargetGoneError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { targetById } from "../snapshot/id-target.ts";
import { Handles } from "./handles.ts";

/** `progress` is the command's own. It ends when the command does. */
export type Handler<M extends Method> = (
  params: Params<M>,
  progress: Progress,
  run: Run,
) => Result<M> | Promise<Result<M>>;
export type Handlers<Commands> = { [M in keyof Commands & Method]: Handler<M> };

/** What the commands of one run share. All of it ends with the run. */
export class Run {
  readonly call: CallContext;
  readonly browser: Browser;
  readonly handles = new Handles();
  readonly aliases: TargetAliases;
  readonly #send: (message: ToSandbox) => void;
  readonly #parts = new Map<new (run: Run) => unknown, unknown>();
  readonly #cleanups: (() => void)[] = [];
  /** The tab of every frame that the sandbox has been told of. */
  readonly frameTabs = new Map<string, Tab>();
  /** What a command acts on in place of its own target, once a person has been shown that. */
  readonly standIns = new WeakMap<TargetSpec, Target>();

  constructor(call: CallContext, send: (message: ToSandbox) => void) {
    this.call = call;
    this.browser = call.browser;
    this.aliases = new TargetAliases(call.browser);
    this.#send = send;
  }

  /** State that lives as long as this run. There is one of each class. */
  part<T>(type: new (run: Run) => T): T {
    if (!this.#parts.has(type)) this.#parts.set(type, new type(this));
    return this.#parts.get(type) as T;
  }

  /** Runs when the run ends, however it ends. */
  defer(...cleanups: (() => void)[]): void {
    this.#cleanups.push(...cleanups);
  }

  end(): void {
    for (const cleanup of this.#cleanups.splice(0).toReversed()) cleanup();
  }

  emit<Name extends keyof RunEvents>(name: Name, payload: RunEvents[Name]): void {
    this.#send({ type: "event", name, payload } as ToSandbox);
  }

  tab(id: string): Tab {
    const tab = this.browser.tabs.get(this.aliases.reveal(id));
    if (!tab) throw new TargetGoneError(TAB_CLOSED);
    return tab;
  }

  context(id: string | undefined): Context {
    const context = id === undefined ? this.browser.defaultContext : this.browser.contexts.get(id);
    if (!context) throw new TargetGoneError(TAB_CLOSED);
    return context;
  }

  /** For a command that both a page and a context have. */
  scope({ page, context }: { page?: string; context?: string }): Tab | Context {
    return page === undefined ? this.context(context) : this.tab(page);
  }

  frame(alias: string): Frame {
    const id = this.aliases.reveal(alias);
    const frame = this.tab(this.frameTabs.get(id)?.id ?? id).frames.get(id);
    if (!frame) throw new TargetGoneError("Frame was detached");
    return frame;
  }

  target(spec: TargetSpec): Target {
    const standIn = this.standIns.get(spec);
    if (standIn) return standIn;
    const { frame: frameId, selector, strict = false, handle } = spec;
    const frame = this.frame(frameId);
    const root =
      handle === undefined
        ? undefined
        : nodeTarget(frame, (progress) => this.handles.nodeAtHome(progress, handle));
    if (selector !== undefined)
      return (
        targetById(frame, selector, strict, this.call.idsUsed) ??
        new SelectorTarget(frame, selector, strict, root)
      );
    if (!root) throw new Error("selector: expected string, got undefined");
    return root;
  }
}
