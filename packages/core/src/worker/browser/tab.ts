import type { Protocol } from "devtools-protocol";
import type { LoadState } from "../../protocol/run-messages.ts";
import type { CdpSession } from "../kernel/cdp.ts";
import { TAB_CLOSED, TAB_CRASHED, TargetGoneError, ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Context } from "./context.ts";
import { FrameTracker } from "./frame-tracker.ts";
import { CdpFrame } from "./frame.ts";
import type { Browser, BrowserEvents, Frame, Tab } from "./model.ts";

export class CdpTab implements Tab {
  readonly browser: Browser;
  readonly context: Context;
  readonly id: string;
  readonly session: CdpSession;
  readonly sessions = new Set<CdpSession>();
  readonly frames = new Map<string, Frame>();
  readonly mainFrame: Frame;
  readonly opener: Tab | undefined;
  readonly #features = new Map<unknown, unknown>();
  readonly #waiters = new Set<() => void>();
  announced = false;
  closed = false;
  crashed = false;
  interruptions = 0;
  refusal: string | undefined;
  viewport: { width: number; height: number } | null = null;
  beforeAction: ((progress: Progress) => Promise<void>) | undefined;

  constructor(
    browser: Browser,
    context: Context,
    session: CdpSession,
    target: Protocol.Target.TargetInfo,
  ) {
    this.browser = browser;
    this.context = context;
    this.id = target.targetId;
    this.session = session;
    this.opener = browser.tabs.get(target.openerId ?? "");
    this.mainFrame = new CdpFrame(this, this.id, session);
    this.mainFrame.url = target.url;
    this.frames.set(this.id, this.mainFrame);
  }

  get url(): string {
    return this.mainFrame.url;
  }

  feature<T>(type: new (tab: Tab) => T): T {
    if (!this.#features.has(type)) this.#features.set(type, new type(this));
    return this.#features.get(type) as T;
  }

  start(): void {
    this.session.on("Inspector.targetCrashed", () => this.#onCrashed());
    this.session.on("Inspector.targetReloadedAfterCrash", () => (this.crashed = false));
    // A tab behind its popup would get no animation frames, and so no clicks.
    this.session.post("Emulation.setFocusEmulationEnabled", { enabled: true });
    this.#watch(this.session);
  }

  async until<T>(progress: Progress, read: () => T | undefined | false): Promise<T> {
    for (;;) {
      progress.check();
      this.checkAlive();
      const value = read();
      if (value) return value;
      const { promise, resolve } = Promise.withResolvers<void>();
      this.#waiters.add(resolve);
      await progress.race(promise).finally(() => this.#waiters.delete(resolve));
    }
  }

  checkAlive(): void {
    if (this.closed || this.crashed)
      throw new TargetGoneError(this.closed ? TAB_CLOSED : TAB_CRASHED);
  }

  changed(): void {
    for (const wake of this.#waiters) wake();
  }

  report<Name extends keyof BrowserEvents>(name: Name, payload: BrowserEvents[Name]): void {
    this.browser.emit(name, payload);
    if (name === "navigated" || name === "navigationDropped") this.#announce();
    this.changed();
  }

  addFrame(frame: Frame): Frame {
    this.frames.set(frame.id, frame);
    this.report("frameAttached", frame);
    return frame;
  }

  removeFrame(frame: Frame): void {
    for (const child of frame.children) this.removeFrame(child);
    frame.detached = true;
    frame.parent?.children.delete(frame);
    this.frames.delete(frame.id);
    this.report("frameDetached", frame);
  }

  reach(frame: Frame, state: LoadState): void {
    if (frame.loadStates.has(state)) return;
    if (state === "load") this.reach(frame, "domcontentloaded");
    frame.loadStates.add(state);
    this.report("loadState", { frame, state });
  }

  dropNavigation(frame: Frame, error?: string): void {
    const loaderId = frame.pending?.loaderId;
    frame.pending = undefined;
    this.report("navigationDropped", { frame, loaderId, error });
  }

  onClosed(): void {
    this.closed = true;
    for (const session of this.sessions) this.browser.connection.forget(session.id);
    this.changed();
  }

  #announce(): void {
    if (this.announced) return;
    this.announced = true;
    this.browser.emit("tab", this);
  }

  #onCrashed(): void {
    this.crashed = true;
    this.mainFrame.pending = undefined;
    for (const session of this.sessions) session.failPending(TAB_CRASHED);
    this.report("crashed", this);
  }

  /** Commands are handled in order, so all of this holds before a new target's first script. */
  #watch(session: CdpSession): FrameTracker {
    this.sessions.add(session);
    const tracker = new FrameTracker(this, session);
    const children = new Map<
      string,
      { frame: Frame; session: CdpSession; tracker: FrameTracker }
    >();
    session.on("Target.attachedToTarget", ({ sessionId, targetInfo }) => {
      const child = this.browser.connection.session(sessionId);
      if (targetInfo.type !== "iframe") {
        const root = this.frames.values().find((each) => each.session === session);
        const owner = this.frames.get(targetInfo.parentFrameId ?? "") ?? root ?? this.mainFrame;
        return this.#watchWorker(owner, child, targetInfo.url);
      }
      const frame = this.#remoteFrame(child, targetInfo);
      children.set(sessionId, { frame, session: child, tracker: this.#watch(child) });
      child.on("Inspector.targetCrashed", () => {
        child.failPending(TAB_CRASHED);
        this.removeFrame(frame);
      });
    });
    session.on("Target.detachedFromTarget", ({ sessionId }) => {
      const child = children.get(sessionId);
      if (!child) return;
      children.delete(sessionId);
      child.tracker.clear();
      this.#pruneSessions(child.session);
      // A frame that only moved to its parent's process is announced there within a round trip.
      void session.send("Page.enable").then(() => {
        if (child.frame.session === child.session && !child.frame.detached)
          this.removeFrame(child.frame);
      }, ignore);
    });

    session.post("Page.enable");
    tracker.read().catch(ignore);
    session.post("Page.setLifecycleEventsEnabled", { enabled: true });
    session.post("Runtime.enable");
    session.post("Page.addScriptToEvaluateOnNewDocument", {
      source: "",
      worldName: this.browser.worldName,
      runImmediately: true,
    });
    session.post("Network.enable", {});
    this.browser.emit("session", { tab: this, session });
    session.post("Target.setAutoAttach", {
      autoAttach: true,
      waitForDebuggerOnStart: true,
      flatten: true,
      filter: [{ type: "iframe" }, { type: "worker" }],
    });
    session.post("Runtime.runIfWaitingForDebugger");
    return tracker;
  }

  #watchWorker(frame: Frame, session: CdpSession, url: string): void {
    session.on("Target.attachedToTarget", ({ sessionId, targetInfo }) =>
      this.#watchWorker(frame, this.browser.connection.session(sessionId), targetInfo.url),
    );
    this.browser.emit("webWorker", { tab: this, frame, session, url });
    session.post("Target.setAutoAttach", {
      autoAttach: true,
      waitForDebuggerOnStart: true,
      flatten: true,
    });
    session.post("Runtime.runIfWaitingForDebugger");
  }

  #remoteFrame(session: CdpSession, target: Protocol.Target.TargetInfo): Frame {
    const parent = this.frames.get(target.parentFrameId ?? "") ?? this.mainFrame;
    const frame =
      this.frames.get(target.targetId) ??
      this.addFrame(new CdpFrame(this, target.targetId, session, parent));
    frame.session = session;
    return frame;
  }

  /** The sessions of frames inside a detached one end without an event of their own. */
  #pruneSessions(gone: CdpSession): void {
    this.sessions.delete(gone);
    for (const frame of this.frames.values()) {
      if (frame.session !== gone) continue;
      for (const { session } of frame.tree()) {
        this.sessions.delete(session);
        this.browser.connection.forget(session.id);
      }
    }
  }
}
