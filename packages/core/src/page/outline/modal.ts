/** Finds the modal that covers the page, whether or not its markup says that it is one. */
import { renderedParent } from "../find/playwright.ts";
import { matches } from "./dom.ts";
import { itemsOf, type Line } from "./lines.ts";

/** As shares of the viewport. A drawer, or a bar that stays on top, takes only some of these. */
const SPOTS = [
  [0.5, 0.5],
  [0.03, 0.6],
  [0.97, 0.6],
  [0.5, 0.97],
] as const;
const COVERED_SHARE = 0.85;
const MIN_PX = 4;
const TRIES = 8;

function elementOf({ source }: Line): Element {
  return source instanceof Element ? source : source.parent;
}

function holds(outer: Element, inner: Element | null): boolean {
  for (let each = inner; each; each = renderedParent(each)) if (each === outer) return true;
  return false;
}

function isPositioned(element: Element): boolean {
  return /fixed|absolute/.test(getComputedStyle(element).position);
}

function isBackdrop(element: Element): boolean {
  if (matches(element, "html, body") || !isPositioned(element)) return false;
  const { backgroundColor, backdropFilter, opacity } = getComputedStyle(element);
  const isClear = /^rgba\(.*, 0\)$/.test(backgroundColor) && backdropFilter === "none";
  if (isClear || opacity === "0") return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const width = Math.min(right, innerWidth) - Math.max(left, 0);
  const height = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return width > 0 && width * height >= COVERED_SHARE * innerWidth * innerHeight;
}

/** Whether the middle of a line is under the backdrop. It is `undefined` if that cannot be tried. */
function isUnder(backdrop: Element, line: Line): boolean | undefined {
  const element = elementOf(line);
  const { x, y, width, height } = element.getBoundingClientRect();
  if (width < MIN_PX || height < MIN_PX || holds(element, backdrop)) return undefined;
  const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
  const level = stack.indexOf(backdrop);
  if (level < 0) return undefined;
  return !stack.slice(0, level).some((each) => holds(element, each) || holds(each, element));
}

/** The largest box around an element that leaves the backdrop out. */
function layerOf(element: Element, backdrop: Element): Element {
  const parent = renderedParent(element);
  return !parent || holds(parent, backdrop) ? element : layerOf(parent, backdrop);
}

/** The boxes that lie over a backdrop, with the modal first. There are none unless it hides something. */
function layersInFront(inView: Line[]): Element[] {
  const [spot, ...spots] = SPOTS.map(([x, y]) => [x * innerWidth, y * innerHeight] as const);
  const stack = spot ? document.elementsFromPoint(...spot) : [];
  const backdrop = stack.find(isBackdrop);
  if (!backdrop) return [];
  const layers = Map.groupBy(inView, (line) =>
    holds(backdrop, elementOf(line)) ? backdrop : layerOf(elementOf(line), backdrop),
  );
  const front: Element[] = [];
  let hides = false;
  for (const [layer, lines] of layers) {
    if (holds(layer, backdrop)) continue;
    const under = lines
      .slice(0, TRIES)
      .map((line) => isUnder(backdrop, line))
      .filter((each) => each !== undefined);
    if (under.includes(true)) hides = true;
    else if (under.length > 0) front.push(layer);
  }
  if (!hides) return [];
  if (layers.has(backdrop)) return [backdrop, ...front];
  const hits = [stack[0] ?? null, ...spots.map((each) => document.elementFromPoint(...each))];
  const [panel] = [...hits, backdrop.nextElementSibling].flatMap((hit) =>
    front.filter((layer) => holds(layer, hit)),
  );
  return panel ? [panel, ...front] : [];
}

function dialogOf(line: Line | undefined): ReturnType<typeof itemsOf>[number] | undefined {
  const [lead] = line?.parts ?? [];
  return typeof lead === "object" && lead.role.endsWith("dialog") ? lead : undefined;
}

/** Makes the lines of `panel` a modal dialog, unless it holds one. */
function asDialog(lines: Line[], panel: Element): Line[] {
  const isInside = (line: Line): boolean => holds(panel, elementOf(line));
  const [start, end] = [lines.findIndex(isInside), lines.findLastIndex(isInside) + 1];
  const content = lines.slice(start, end);
  const first = content[0] as Line;
  const dialog = content.map(dialogOf).find(Boolean) ?? dialogOf(lines[start - 1]);
  if (dialog) {
    dialog.states = [...new Set(["modal", ...(dialog.states ?? [])])];
    return lines;
  }
  const name = itemsOf(content).find(({ kind }) => kind === "heading")?.name;
  // Otherwise a model looks for it with getByRole, and waits in vain.
  const states = ["modal", "no ARIA role"];
  const item = { kind: "group" as const, role: "dialog", name, states, element: panel };
  const lead: Line = {
    depth: first.depth,
    parts: [item],
    source: panel,
    inView: true,
    front: true,
  };
  for (const line of content) line.depth += 1;
  return lines.toSpliced(start, 0, lead);
}

/** If a modal is open, marks it and the lines that are not behind it. */
export function markModal(lines: Line[]): Line[] {
  if (window !== top) return lines;
  const native = [...document.querySelectorAll("dialog:modal")].at(-1);
  const layers = native ? [native] : layersInFront(lines.filter(({ inView }) => inView));
  const [panel] = layers;
  if (!panel) return lines;
  for (const line of lines)
    if (layers.some((layer) => holds(layer, elementOf(line)))) line.front = true;
  return native ? lines : asDialog(lines, panel);
}
