import type { HandleRef } from "../../protocol/run-messages.ts";

/** A value that stays in the page. Helpers know a handle by this, because the handle classes import them. */
export class RemoteValue {
  readonly _id: number;
  /** The frame, or the web worker, that it lives in. */
  readonly _frameId: string;

  constructor({ id, frame }: HandleRef) {
    this._id = id;
    this._frameId = frame;
  }
}
