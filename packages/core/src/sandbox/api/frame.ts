import type { FrameState } from "../../protocol/run-messages.ts";
import { send } from "../realm/link.ts";
import { DocumentApi } from "./document-api.ts";
import { ElementHandle } from "./handles.ts";
import { refusedObject } from "./refusal.ts";
import { frames, type KnownFrame, type KnownPage } from "./registry.ts";
import { INSTEAD } from "./unsupported.ts";

export class Frame extends DocumentApi implements KnownFrame {
  readonly _frame: Frame = this;
  readonly _owner = "frame";
  readonly _id: string;
  readonly _page: KnownPage;
  readonly webmcp = refusedObject("frame.webmcp", INSTEAD.webmcp);
  _state: FrameState;
  _detached = false;

  constructor(page: KnownPage, state: FrameState) {
    super({ _navigated: null, _navigationDropped: null, _loadStates: null, _detached: null });
    this._id = state.id;
    this._page = page;
    this._state = state;
    frames.set(state.id, this);
  }

  name(): string {
    return this._state.name;
  }

  page(): KnownPage {
    return this._page;
  }

  parentFrame(): KnownFrame | null {
    return frames.get(this._state.parent ?? "") ?? null;
  }

  childFrames(): KnownFrame[] {
    return this._page.frames().filter((frame) => frame._state.parent === this._id);
  }

  isDetached(): boolean {
    return this._detached;
  }

  async frameElement(): Promise<ElementHandle> {
    return new ElementHandle(
      await send("frame.frameElement", "frame.element", { frame: this._id }),
    );
  }

  toJSON(): object {
    return { name: this.name(), url: this.url() };
  }
}
