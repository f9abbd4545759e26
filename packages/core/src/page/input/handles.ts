/** The part of an element by which a person drags it. */
import { classOf, isShown } from "../outline/dom.ts";
import { drawnThumb } from "./sliders.ts";

const HANDLE_CLASS = /drag-?_?handle|sort(?:able)?-handle|\bgrip/i;
/** An element with more inside it is a board or a canvas, and no row. */
const ROW_ELEMENTS = 300;

export function isGrabCursor(cursor: string): boolean {
  return /(?:^|, )(?:move|grab|all-scroll)$/.test(cursor);
}

function isHandle(element: Element): boolean {
  return isGrabCursor(getComputedStyle(element).cursor) || HANDLE_CLASS.test(classOf(element));
}

export function handleOf(element: Element): Element {
  const thumb = drawnThumb(element);
  if (thumb) return thumb;
  const inside = element.querySelectorAll("*");
  if (inside.length > ROW_ELEMENTS || isGrabCursor(getComputedStyle(element).cursor))
    return element;
  const item = element.closest("li, tr");
  const handles = [...inside].filter(
    (each) => each.closest("li, tr") === item && isShown(each) && isHandle(each),
  );
  const [first] = handles;
  return first && handles.every((each) => first.contains(each)) ? first : element;
}
