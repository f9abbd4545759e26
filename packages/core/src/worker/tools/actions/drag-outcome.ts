import type { DragOutcome } from "../../../protocol/drags.ts";
import type { Point } from "../../../protocol/geometry.ts";
import { afterInput } from "../../browser/navigation.ts";
import type { Tab, World } from "../../browser/model.ts";
import { ignore } from "../../kernel/errors.ts";
import { quoted, shorten } from "../../snapshot/escape.ts";
import { admit } from "../../snapshot/page-text.ts";
import type { ActionContext } from "./action-context.ts";

const TEXT_CHARS = 40;

/** Gives nothing if the drop has led to another page. */
export async function outcomeOf(
  { call, tab, input }: ActionContext,
  world: World,
  end: Point,
): Promise<DragOutcome | undefined> {
  await input.finish();
  return call.progress
    .within(call.settings.timeouts.actionMs, async (step) => {
      const ask = async (): Promise<DragOutcome> => {
        await world.call(step, "afterDragMove", undefined);
        return world.call(step, "dragOutcome", { end: world.frame.parent ? undefined : end });
      };
      return afterInput(step, tab, ask());
    })
    .catch(ignore);
}

/** `id` is absent for a drag from a point, which may be meant to draw or to pan, and not to move what is there. */
export function wordsFor(
  tab: Tab,
  outcome: DragOutcome,
  id: string | undefined,
): string | undefined {
  const it = id === undefined ? "It" : `[${id}]`;
  if (outcome.kind === "unchanged")
    return "The drag moved nothing. It may need a handle, another target, or a hold first (ms).";
  if (outcome.kind === "placed" && (outcome.moved || id !== undefined)) {
    const { place, count, after, moved, otherList } = outcome;
    const neighbour = after
      ? `, after ${quoted(shorten(admit(tab.browser, after), TEXT_CHARS))}`
      : "";
    return `${it} is ${moved ? "now" : "still"} item ${place} of ${count}${otherList ? " in another list" : ""}${neighbour}.`;
  }
  if (id === undefined) return undefined;
  if (outcome.kind === "shifted") return `${it} moved by (${outcome.by.x}, ${outcome.by.y}) px.`;
  return outcome.kind === "stayed" ? `${it} itself is where it was.` : undefined;
}
