import type { Point } from "../../../protocol/geometry.ts";
import type { Hit } from "../../../protocol/page-api.ts";
import type { Tab } from "../../browser/model.ts";
import { describeNode, nodeAt } from "../../elements/points.ts";
import * as pointer from "../../elements/pointer-actions.ts";
import { Mouse } from "../../features/input/mouse.ts";
import type { Progress } from "../../kernel/progress.ts";
import { quoted, shorten } from "../../snapshot/escape.ts";
import { admit } from "../../snapshot/page-text.ts";
import { SeenPage } from "../seen-page.ts";
import { selectionIn } from "./highlight.ts";
import { onElement, type ActionOf, type Performer, type ActionContext } from "./action-context.ts";

const NAME_CHARS = 60;

export function pointIn({ x, y }: Partial<Point>): Point | undefined {
  return x === undefined || y === undefined ? undefined : { x, y };
}

function wordsFor(tab: Tab, { role, name, disabled }: Hit): string {
  const named = name && ` ${quoted(shorten(admit(tab.browser, name), NAME_CHARS))}`;
  return `${shorten(admit(tab.browser, role), NAME_CHARS)}${named}${disabled ? " (disabled)" : ""}`;
}

/** Names what is at a point of the viewport. */
export async function nameAt(progress: Progress, tab: Tab, point: Point): Promise<string> {
  return wordsFor(tab, await describeNode(progress, await nodeAt(progress, tab, point)));
}

/** Sends `input` to an element, an offset in it or a bare point. A point's result names what is there. */
async function point(
  context: ActionContext,
  action: ActionOf<"click" | "hover">,
  input: (step: Progress, mouse: Mouse, at: Point) => Promise<void>,
): Promise<string | void> {
  const { call, tab } = context;
  const given = pointIn(action);
  const modifiers = action.op === "click" ? action.modifiers : undefined;
  const verb = action.op === "click" ? "Clicked" : "Hovered over";
  if (action.id !== undefined) {
    let hit = "";
    await onElement(context, action.id, given ? undefined : "pointer", (step, target) =>
      pointer.pointerAction(
        step,
        target,
        action.op === "click" ? { ...pointer.CLICK, releases: action.count ?? 1 } : pointer.HOVER,
        given ? { offset: given, modifiers } : { anywhere: true, modifiers },
        async (at) => {
          if (given) hit = await nameAt(step, target.tab, at);
          await input(step, target.tab.feature(Mouse), at);
        },
      ),
    );
    return given && `${verb} ${hit} at (${given.x}, ${given.y}) of [${action.id}].`;
  }
  if (!given) return;
  const at = (await tab.feature(SeenPage).mapping(call.progress))(given);
  return call.progress.within(call.settings.timeouts.actionMs, async (step) => {
    const node = await nodeAt(step, tab, at);
    const hit = wordsFor(tab, await describeNode(step, node));
    await pointer.pointAction(step, node, at, modifiers, () => input(step, tab.feature(Mouse), at));
    return `${verb} ${hit} at (${given.x}, ${given.y}).`;
  });
}

export const click: Performer<"click"> = async (context, action) => {
  const { button, count = 1, modifiers } = action;
  const remark = await point(context, action, (step, mouse, at) =>
    mouse.click(step, at, { button, clickCount: count }),
  );
  const selects = count > 1 || modifiers?.includes("Shift");
  const selected = selects && (await selectionIn(context.call.progress, context.tab));
  return [remark, selected].filter(Boolean).join(" ");
};

export const hover: Performer<"hover"> = (context, action) =>
  point(context, action, (step, mouse, at) => mouse.move(step, at));
