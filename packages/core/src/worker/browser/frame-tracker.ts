import type { Protocol } from "devtools-protocol";
import type { LoadState } from "../../protocol/run-messages.ts";
import type { CdpSession } from "../kernel/cdp.ts";
import { ignore } from "../kernel/errors.ts";
import { CdpFrame } from "./frame.ts";
import { CdpWorld } from "./world.ts";
import type { Frame, Tab, World } from "./model.ts";

const LOAD_STATES: Record<string, LoadState> = {
  load: "load",
  DOMContentLoaded: "domcontentloaded",
};

/** A page can ask for a navigation that never starts, as when `beforeunload` cancels it. */
const UNSTARTED_NAVIGATION_MS = 1_000;

/** Keeps a tab's frames, their worlds and their navigations in step with one session's events. */
export class FrameTracker {
  readonly #tab: Tab;
  readonly #session: CdpSession;
  /** A page restored from the back/forward cache reports its worlds before its frames. */
  readonly #contexts = new Map<string, Protocol.Runtime.ExecutionContextDescription>();

  constructor(tab: Tab, session: CdpSession) {
    this.#tab = tab;
    this.#session = session;
    session.on("Page.frameAttached", (event) => this.#attach(event.frameId, event.parentFrameId));
    session.on("Page.frameDetached", (event) => this.#onDetached(event));
    session.on("Page.frameNavigated", (event) => this.#onNavigated(event));
    session.on("Page.navigatedWithinDocument", (event) => this.#onSameDocument(event));
    session.on("Page.frameRequestedNavigation", (event) => this.#onRequested(event));
    session.on("Page.frameStartedNavigating", (event) => this.#onStarted(event));
    session.on("Page.lifecycleEvent", (event) => this.#onLifecycle(event));
    session.on("Page.frameStoppedLoading", ({ frameId }) => {
      const frame = tab.frames.get(frameId);
      // Links such as mailto: end with no network event.
      if (frame?.pending?.loaderId && !frame.pending.url.startsWith("http"))
        tab.dropNavigation(frame);
    });
    session.on("Network.loadingFailed", ({ requestId, errorText, canceled }) => {
      const frame = [...tab.frames.values()].find(({ pending }) => pending?.loaderId === requestId);
      if (frame) frame.loadError = errorText;
      // Any other failure commits the browser's error page.
      if (frame && (canceled || errorText === "net::ERR_ABORTED"))
        tab.dropNavigation(frame, errorText);
    });
    session.on("Runtime.executionContextCreated", ({ context }) => {
      this.#contexts.set(context.uniqueId, context);
      this.#bindWorld(context);
    });
    session.on("Runtime.executionContextDestroyed", ({ executionContextUniqueId }) => {
      this.#contexts.delete(executionContextUniqueId);
      this.#dropWorlds((world) => world.uniqueId === executionContextUniqueId);
    });
    session.on("Runtime.executionContextsCleared", () => this.clear());
  }

  /** Reads the frames that exist already. */
  async read(): Promise<void> {
    const { frameTree } = await this.#session.send("Page.getFrameTree");
    const visit = ({ frame, childFrames = [] }: Protocol.Page.FrameTree): void => {
      const known = this.#tab.frames.get(frame.id) ?? this.#attach(frame.id, frame.parentId);
      // A new tab or frame shows ":" until its first document commits.
      if (known && known.loaderId !== frame.loaderId && frame.url !== ":" && frame.url !== "") {
        this.#describe(known, frame);
        this.#tab.report("navigated", { frame: known, newDocument: true });
      }
      childFrames.forEach(visit);
    };
    visit(frameTree);
  }

  clear(): void {
    this.#contexts.clear();
    this.#dropWorlds(() => true);
  }

  #attach(id: string, parentId: string | undefined): Frame | undefined {
    const known = this.#tab.frames.get(id);
    if (known) {
      // It has come back from another process.
      this.#claim(known);
      return known;
    }
    const parent = this.#tab.frames.get(parentId ?? "");
    if (!parent) return undefined;
    const frame = this.#tab.addFrame(new CdpFrame(this.#tab, id, this.#session, parent));
    this.#bindWorlds();
    return frame;
  }

  #claim(frame: Frame): void {
    if (frame.session === this.#session) return;
    frame.session = this.#session;
    this.#bindWorlds();
  }

  #onDetached({ frameId, reason }: Protocol.Page.FrameDetachedEvent): void {
    const frame = this.#tab.frames.get(frameId);
    if (frame && reason === "remove") this.#tab.removeFrame(frame);
  }

  #describe(frame: Frame, described: Protocol.Page.Frame): void {
    this.#claim(frame);
    frame.url = described.url + (described.urlFragment ?? "");
    frame.name = described.name ?? "";
    frame.loaderId = described.loaderId;
    frame.mimeType = described.mimeType;
    frame.unreachableUrl = described.unreachableUrl;
  }

  #onNavigated({ frame: described, type }: Protocol.Page.FrameNavigatedEvent): void {
    const frame =
      this.#tab.frames.get(described.id) ?? this.#attach(described.id, described.parentId);
    if (!frame) return;
    const restored = type === "BackForwardCacheRestore";
    for (const child of frame.children) {
      // A restored page's out-of-process frames can attach before it commits.
      const arrivedEarly = restored && child.session !== this.#session && !child.session.closed;
      if (!arrivedEarly) this.#tab.removeFrame(child);
    }
    this.#describe(frame, described);
    frame.redirects.arrived(frame.url);
    const { pending } = frame;
    if (restored || !pending?.loaderId || pending.loaderId === frame.loaderId)
      frame.pending = undefined;
    frame.loadStates.clear();
    this.#tab.report("navigated", { frame, newDocument: true });
    if (!restored) return;
    // A restored page fires no load event, and does not announce its frames again.
    void this.read()
      .catch(ignore)
      .then(() => {
        for (const each of frame.tree()) this.#tab.reach(each, "load");
      });
  }

  #onSameDocument({ frameId, url }: Protocol.Page.NavigatedWithinDocumentEvent): void {
    const frame = this.#tab.frames.get(frameId);
    if (!frame) return;
    frame.url = url;
    if (!frame.pending?.loaderId && frame.pending?.url === url) frame.pending = undefined;
    this.#tab.report("navigated", { frame, newDocument: false });
  }

  #onRequested({ frameId, url, disposition }: Protocol.Page.FrameRequestedNavigationEvent): void {
    const frame = this.#tab.frames.get(frameId);
    if (!frame || disposition !== "currentTab") return;
    frame.redirects.leaving();
    if (frame.pending?.loaderId) return;
    const pending = { url, since: Date.now() };
    frame.pending = pending;
    setTimeout(() => {
      if (frame.pending === pending) this.#tab.dropNavigation(frame);
    }, UNSTARTED_NAVIGATION_MS);
  }

  #onStarted({
    frameId,
    url,
    loaderId,
    navigationType,
  }: Protocol.Page.FrameStartedNavigatingEvent): void {
    const frame = this.#tab.frames.get(frameId);
    if (!frame || /samedocument/i.test(navigationType) || frame.loaderId === loaderId) return;
    frame.pending = { url, loaderId, since: Date.now() };
    this.#tab.changed();
  }

  #onLifecycle({ frameId, name, loaderId }: Protocol.Page.LifecycleEventEvent): void {
    const frame = this.#tab.frames.get(frameId);
    const state = LOAD_STATES[name];
    if (frame && state && (frame.loaderId === loaderId || !frame.loaderId))
      this.#tab.reach(frame, state);
  }

  #bindWorlds(): void {
    for (const context of this.#contexts.values()) this.#bindWorld(context);
  }

  #bindWorld(context: Protocol.Runtime.ExecutionContextDescription): void {
    const { frameId = "", isDefault } = (context.auxData ?? {}) as {
      frameId?: string;
      isDefault?: boolean;
    };
    const frame = this.#tab.frames.get(frameId);
    if (!frame || (!isDefault && context.name !== this.#tab.browser.worldName)) return;
    const kind = isDefault ? "main" : "utility";
    const bound = frame.worlds[kind];
    if (bound?.uniqueId === context.uniqueId) return;
    // The process that a frame has left may report a world of the old document after the new one's.
    if (bound?.session === frame.session && frame.session !== this.#session) return;
    frame.worlds[kind] = new CdpWorld(frame, this.#session, context);
    this.#tab.changed();
  }

  #dropWorlds(matches: (world: World) => boolean): void {
    for (const { worlds } of this.#tab.frames.values()) {
      for (const kind of ["main", "utility"] as const) {
        const world = worlds[kind];
        if (world?.session === this.#session && matches(world)) delete worlds[kind];
      }
    }
  }
}
