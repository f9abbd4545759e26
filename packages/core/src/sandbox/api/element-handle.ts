import { send } from "../realm/link.ts";
import { ElementActions, SELECTOR_METHODS } from "./element-actions.ts";
import { extend, forward, invoke } from "./extend.ts";
import type { Frame } from "./frame.ts";
import { ElementHandle } from "./js-handle.ts";
import type { Options } from "./options.ts";
import { QUERY_METHODS, Queries } from "./queries.ts";
import { frameById } from "./registry.ts";

export function actionsOf(handle: ElementHandle): ElementActions {
  return new ElementActions(frameById(handle._frameId), { handle: handle._id }, "elementHandle");
}

forward(
  ElementHandle,
  [...Object.keys(SELECTOR_METHODS), "boundingBox", "scrollIntoViewIfNeeded", "selectText"],
  (handle, name, args) => invoke(actionsOf(handle), name, args),
);

forward(ElementHandle, QUERY_METHODS, (handle, name, args) =>
  invoke(new Queries(frameById(handle._frameId), "elementHandle", handle._id), name, args),
);

extend(ElementHandle, {
  async contentFrame(): Promise<Frame | null> {
    const id = await send("elementHandle.contentFrame", "element.contentFrame", {
      handle: this._id,
    });
    return id === null ? null : frameById(id);
  },
  async ownerFrame(): Promise<Frame> {
    return frameById(this._frameId);
  },
  waitForElementState(state: "visible", options?: Options): Promise<void> {
    return actionsOf(this)._send("waitForElementState", "element.waitForState", { state }, options);
  },
});
