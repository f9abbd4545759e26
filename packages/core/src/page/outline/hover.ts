/** Finds boxes that show more when the pointer is over them. */
import type { Context, Drawn } from "./context.ts";
import { CONTROLS, hasWords, matches } from "./dom.ts";
import { CELLS } from "./grids.ts";
import { hasControl, type Line } from "./lines.ts";
import { listensFor } from "./listeners.ts";
import { isRepeated } from "./shapes.ts";
import { anyOf, readSheets } from "./sheets.ts";

const SMALL_LINES = 4;

/** A heading's own link, shown as ¶ or #, is not worth an ID. */
function isPermalink(element: Element): boolean {
  return matches(element, 'a[href^="#"]:not([href="#"])') && !hasWords(element.textContent);
}

function holdsControl(element: Element): boolean {
  const control = matches(element, CONTROLS) ? element : element.querySelector(CONTROLS);
  return control !== null && !matches(control, "[type=hidden]");
}

/** A table listens on each cell to light up its row, and a part of a clickable has that one's ID. */
export function listensForHover(
  element: Element,
  { inControl, inLabel, pointer }: Context,
): boolean {
  return (
    listensFor("hover", element) &&
    !inControl &&
    !inLabel &&
    !pointer &&
    !matches(element, `td, th, ${CELLS}`)
  );
}

export class Hovers {
  /** What the walk has passed as not shown, in order. */
  readonly #hidden: Element[] = [];
  readonly #selectors = new Map<Node, string>();

  get hiddenCount(): number {
    return this.#hidden.length;
  }

  noteHidden(element: Element): void {
    this.#hidden.push(element);
  }

  /** For a small box with nothing else to hover over. `since` is `hiddenCount` from before it was read. */
  showsMore(
    { element, tag, role }: Drawn,
    context: Context,
    lines: Line[],
    since: number,
  ): boolean {
    const listens = listensForHover(element, context);
    if (!listens && (this.#hidden.length === since || lines.length === 0)) return false;
    if (context.inControl || context.inLabel || role === "heading" || /^(body|html)$/.test(tag))
      return false;
    if (lines.length > SMALL_LINES || hasControl(lines)) return false;
    // In a record, a script that we cannot see may reveal the controls.
    const isRecord = tag === "li" || tag === "tr" || role === "row" || isRepeated(element);
    const isRevealed = (hidden: Element): boolean =>
      !isPermalink(hidden) &&
      ((isRecord && holdsControl(hidden)) || matches(hidden, this.#revealedIn(hidden)));
    return listens || this.#hidden.slice(since).some(isRevealed);
  }

  #revealedIn(element: Element): string {
    const root = element.getRootNode() as Document | ShadowRoot;
    const selector = this.#selectors.get(root) ?? anyOf(readSheets(root).revealed);
    this.#selectors.set(root, selector);
    return selector;
  }
}
