/** Decides what a box is, once its content has been read: a group, a control, or an arrangement of lines. */
import { arrange, bind, groupOf, strike } from "./arrange.ts";
import { controlsIn, earnsId, isDropTarget, type Clickable } from "./clickable.ts";
import type { Context, Drawn } from "./context.ts";
import { leafControl, plainControl } from "./controls.ts";
import { hasOwnLabel, nameOf } from "./describe.ts";
import { append, itemsOf, textOf, type Line, type Lines } from "./lines.ts";
import { stateByClass } from "./looks.ts";
import { asGroup, asHolder } from "./shapes.ts";

const NAMED_ROLES = /^(row|heading|columnheader|gridcell)$/;
/** The text of a control with no more lines than this is its name. */
const NAME_LINES = 4;

interface Takes {
  clickable: Clickable;
  hoverable: boolean;
}

/** Menus are laid out as tables too, and their items are no rows. */
export function isRow({ tag, role, display, inColumns }: Drawn, clickable: Clickable): boolean {
  if (inColumns) return true;
  return role === "row" || tag === "tr" || (display === "table-row" && !clickable && tag !== "li");
}

/** The role under which a box gets an ID as a control, if it does. */
function controlRole(
  drawn: Drawn,
  context: Context,
  lines: Line[],
  { clickable, hoverable }: Takes,
): string | undefined {
  const { element, tag, role } = drawn;
  const row = isRow(drawn, clickable);
  const isItem = row || role === "listitem" || tag === "li";
  const takes =
    clickable ?? (context.rows && isItem && controlsIn(lines) === 0 ? context.rows : undefined);
  const selected =
    row &&
    (element.getAttribute("aria-selected") === "true" ||
      stateByClass(element) === "looks selected");
  if (selected || earnsId(element, takes, lines))
    return NAMED_ROLES.test(role) ? role : "clickable";
  return hoverable && earnsId(element, "perhaps", lines) ? "hoverable" : undefined;
}

/** A step of a wizard, for one, has a state and no control that could tell it. */
function tellLook(item: Element, [first]: Line[]): void {
  const look = stateByClass(item);
  if (look && first && !itemsOf([first]).some(({ states }) => states))
    append(first.parts, ` (${look})`);
}

export function writeBox(
  out: Lines,
  drawn: Drawn,
  context: Context,
  content: Line[],
  takes: Takes,
): void {
  const { element, tag, role, display, block } = drawn;
  const takesDrops = !context.inControl && isDropTarget(element, drawn.marked);
  const as = controlRole(drawn, context, content, takes);
  const group = context.inControl ? undefined : groupOf(drawn, content, takesDrops && !as);
  let lines = content;
  if (group) lines = asGroup(group, content, element);
  else if (as) {
    const isLeaf =
      !isRow(drawn, takes.clickable) &&
      content.length <= NAME_LINES &&
      // An icon that is all there is to click is the control, and no mark on it.
      itemsOf(content).every((item) => item.role === "icon" && !textOf(content));
    const item = isLeaf
      ? leafControl(element, as, content)
      : plainControl(element, as, hasOwnLabel(element) ? nameOf(element) : undefined);
    if (takesDrops) item.states = [...(item.states ?? []), "drop target"];
    if (isLeaf) return out.write(item, element);
    lines = asHolder(item, content, element);
  } else if (!context.inControl) lines = arrange(drawn, content);

  const [first] = lines;
  if (!first) return;
  if (block && drawn.style.textDecorationLine === "line-through") strike(lines);
  if (tag === "li" && !context.inControl) tellLook(element, lines);
  if (lines.length === 1 && first.record && display !== "contents") first.source = element;
  bind(element, lines);
  if (block || group || lines.length > 1 || first.record || role === "heading") out.add(lines);
  else for (const part of first.parts) out.write(part, element);
}
