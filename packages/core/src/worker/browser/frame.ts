import type { LoadState } from "../../protocol/run-messages.ts";
import type { CdpSession } from "../kernel/cdp.ts";
import { TargetGoneError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { Redirects } from "./redirects.ts";
import { isStagehandBlank } from "./stagehand-blank.ts";
import type { Frame, PendingNavigation, Tab, World, WorldKind } from "./model.ts";

const LOOK_INTO_FRAMES = "for(let n=0;window[n];n++)try{window[n].document}catch{}";

export class CdpFrame implements Frame {
  readonly tab: Tab;
  readonly id: string;
  readonly parent: Frame | undefined;
  readonly children = new Set<Frame>();
  readonly loadStates = new Set<LoadState>();
  readonly worlds: Partial<Record<WorldKind, World>> = {};
  readonly redirects = new Redirects();
  session: CdpSession;
  url = "";
  name = "";
  mimeType = "";
  loaderId = "";
  unreachableUrl: string | undefined;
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

  get origin(): string {
    return this.worlds.main?.origin ?? "";
  }

  get leavingStagehand(): boolean {
    const { url, pending } = this;
    return isStagehandBlank(url) && pending !== undefined && pending.url !== url;
  }

  until<T>(progress: Progress, read: () => T | undefined | false): Promise<T> {
    return this.tab.until(progress, () => {
      if (this.detached) throw new TargetGoneError("Frame was detached");
      this.redirects.check(progress);
      return read();
    });
  }

  async world(progress: Progress, kind: WorldKind = "utility"): Promise<World> {
    if (!this.worlds[kind] && !this.loaderId) this.#wake();
    const world = await this.until(progress, () => !this.leavingStagehand && this.worlds[kind]);
    this.tab.browser.policy.checkDocument(this.origin, this.url);
    return world;
  }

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
