import type { Ref } from "../../protocol/outline.ts";
import type { Point } from "../../protocol/geometry.ts";
import { codeEditorOf } from "../editors/code-editors.ts";
import { CONTROLS, isFileInput, isShown, isToggle, matches } from "../outline/dom.ts";
import { handleOf } from "../input/handles.ts";
import { shadowOf } from "../find/shadow-roots.ts";

const FIELDS =
  "input:not([type=hidden], [type=checkbox], [type=radio], [type=button], [type=submit], [type=file]), textarea, select, [contenteditable]:not([contenteditable=false])";
const TOGGLES = "input[type=checkbox], input[type=radio], [aria-checked]";
/** Where to try a click, as shares of the width and height, if the middle is taken. */
const SHARES = [0.5, 0.25, 0.75, 0.1, 0.9, 0.02, 0.98];

/** The element itself, its label's field, or the only such element inside it. */
function only(element: Element, selector: string, hiddenToo = false): Element {
  if (matches(element, selector)) return element;
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  const inside = [element, shadowOf(element)]
    .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])])
    .filter((each) => hiddenToo || isShown(each));
  return inside.length === 1 && inside[0] ? inside[0] : element;
}

/** A hit test cannot see that content which is slotted into a closed shadow root belongs to a control there. */
function slottedOver(element: Element): Element | undefined {
  const root = element.getRootNode();
  if (!(root instanceof ShadowRoot) || root.mode === "open") return undefined;
  const slotted = [...element.querySelectorAll("slot")].flatMap((slot) => slot.assignedElements());
  return slotted.find((each) => isShown(each) && !matches(each, CONTROLS));
}

/** A styled checkbox is hidden or covered, and users click its label. */
function pointerTarget(element: Element): Element {
  if (!isToggle(element) && !isFileInput(element)) return slottedOver(element) ?? element;
  const label = [...(element.labels ?? [])].find(isShown);
  if (!label) return element;
  const { x, y, width, height } = element.getBoundingClientRect();
  if (!isShown(element) || width < 4 || height < 4 || x + width + scrollX < 0) return label;
  const hit = (element.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2);
  const covered = hit && hit !== element && (label.contains(hit) || hit.contains(element));
  return covered ? label : element;
}

/** A wrapper stands for its only field, and a code editor's hidden field for the editor. */
function fieldIn(element: Element): Element {
  const field = codeEditorOf(element) ?? only(element, FIELDS);
  return codeEditorOf(field) ?? field;
}

/** An upload button is often only a picture, under an invisible file input. */
function fileInputOver(element: Element): Element | undefined {
  const { x, y, width, height } = element.getBoundingClientRect();
  const around = element.parentElement?.parentElement ?? element.parentElement;
  return [...(around?.querySelectorAll("input[type=file]") ?? [])].find((input) => {
    const { left, right, top, bottom } = input.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    const isOver = left < across && across < right && top < down && down < bottom;
    return isOver && Number(getComputedStyle(input).opacity) < 0.1;
  });
}

export function actionTarget(element: Element, use: Ref["use"]): Element {
  if (use === "field") return fieldIn(element);
  if (use === "keys") return (element as HTMLElement).tabIndex >= 0 ? element : fieldIn(element);
  if (use === "file") {
    const input = only(element, "input[type=file]", true);
    return isFileInput(input) ? input : (fileInputOver(element) ?? input);
  }
  if (use === "drag") return handleOf(element);
  if (use === "toggle") return pointerTarget(only(element, TOGGLES, true));
  return use === "pointer" ? pointerTarget(element) : element;
}

/** A click on a card must not land on the "Delete" button that happens to be in its middle. */
export function clearSpot(element: Element, hasId: (inner: Element) => boolean): Point | undefined {
  const own = element instanceof HTMLLabelElement ? element.control : null;
  const others = [...element.querySelectorAll("*")].filter(
    (each) => each !== own && (matches(each, CONTROLS) || hasId(each)) && isShown(each),
  );
  const [nestedList] = element.querySelectorAll("[role=group], [role=menu]");
  const taken = [...others, ...(nestedList ? [nestedList] : [])].flatMap((each) => [
    ...each.getClientRects(),
  ]);
  const [box] = element.getClientRects();
  if (!box || taken.length === 0) return undefined;
  const whole = element.getBoundingClientRect();
  for (const down of SHARES) {
    for (const across of SHARES) {
      const [x, y] = [box.x + box.width * across, box.y + box.height * down];
      const isFree = taken.every(
        ({ left, right, top, bottom }) =>
          x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1,
      );
      if (isFree)
        return { x: x - whole.x - element.clientLeft, y: y - whole.y - element.clientTop };
    }
  }
  return undefined;
}
