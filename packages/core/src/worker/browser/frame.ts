import type { LoadState } from "../../protocol/run-messages.ts";
import type { CdpSession } from "../kernel/cdp.ts";
import { TargetGoneError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { Redirects } from "./redirects.ts";
import { isStagehandBlank } from "./stagehand-blank.ts";
import type { Tab } from "./tab.ts";
import type { World, WorldKind } from "./world.ts";

const LOOK_INTO_FRAMES = "for(let n=0;window[n];n++)try{window[n].document}catch{}";

/** A navigation to another document that has not committed. */
export interface PendingNavigation {
  url: string;
  since: number;
  /** Absent while the page has only asked for it. */
  loaderId?: string;
  /** Whoever started it has stopped waiting. */
  abandoned?: boolean;
}

export class Frame {
  readonly tab: Tab;
  readonly id: string;
  readonly parent: Frame | undefined;
  readonly children = new Set<Frame>();
  readonly loadStates = new Set<LoadState>();
  readonly worlds: Partial<Record<WorldKind, World>> = {};
  readonly redirects = new Redirects();
  /** Changes when the frame moves to another process. */
  session: CdpSession;
  url = "";
  name = "";
  mimeType = "";
  /** Names the current document, and the request that fetched it. */
  loaderId = "";
  /** The address that failed to load, while the browser's error page is shown. */
  unreachableUrl: string | undefined;
  /** Why the last navigation that failed did. */
  loadError = "net::ERR_FAILED";
  pending: PendingNavigation | undefined;
  detached = false;

  constructor(tab: Tab, id: string, session: CdpSession, parent?: Frame) {
    this.tab = tab;
    this.id = id;
    this.session = session;
    this.parent = parent;
    parent?.children.add(this);
  }

  /** The document's security origin, which a blank or srcdoc frame takes from its creator. */
  get origin(): string {
    return this.worlds.main?.origin ?? "";
  }

  /** Whether the browser's owner has sent a new tab somewhere, and it has not arrived yet. */
  get leavingStagehand(): boolean {
    const { url, pending } = this;
    return isStagehandBlank(url) && pending !== undefined && pending.url !== url;
  }

  /** Waits until `read` gives a truthy value. Fails if the frame or its tab goes away. */
  until<T>(progress: Progress, read: () => T | undefined | false): Promise<T> {
    return this.tab.until(progress, () => {
      if (this.detached) throw new TargetGoneError("Frame was detached");
      this.redirects.check(progress);
      return read();
    });
  }

  /** The current document's world: the page's own (`main`), or ours (`utility`). */
  async world(progress: Progress, kind: WorldKind = "utility"): Promise<World> {
    if (!this.worlds[kind] && !this.loaderId) this.#wake();
    const world = await this.until(progress, () => !this.leavingStagehand && this.worlds[kind]);
    this.tab.browser.policy.checkDocument(this.origin, this.url);
    return world;
  }

  /** This frame and those inside it, parents first. */
  tree(): Frame[] {
    return [this, ...[...this.children].flatMap((child) => child.tree())];
  }

  /** A lazy frame's empty first document has no worlds until a script looks into it. */
  #wake(): void {
    const parent = this.parent?.worlds.main;
    parent?.session.post("Runtime.evaluate", {
      expression: LOOK_INTO_FRAMES,
      uniqueContextId: parent.uniqueId,
    });
  }
}
