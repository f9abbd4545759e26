import * as keys from "../../elements/key-actions.ts";
import { onElement, type Performer } from "./stage.ts";

/** Typing sends each key by itself, so a long text needs more than an action's time. */
const KEY_MS = 50;

export const fill: Performer<"fill"> = (stage, { id, value }) =>
  onElement(stage, id, "field", (step, target) =>
    keys.fill(step, target, value, { keepFocus: true }),
  );

export const type: Performer<"type"> = (stage, { id, text, delay = 0 }) =>
  onElement(
    stage,
    id,
    "field",
    (step, target) => keys.type(step, target, text, { keepFocus: true, delay }),
    text.length * (KEY_MS + delay),
  );

export const press: Performer<"press"> = (stage, { id, key }) => {
  const { call, tab } = stage;
  if (id === undefined)
    return call.progress.within(call.settings.timeouts.actionMs, (step) =>
      keys.pressKey(step, tab, key),
    );
  return onElement(stage, id, "keys", (step, target) =>
    keys.press(step, target, key, { keepFocus: true, noWaitAfter: true }),
  );
};
