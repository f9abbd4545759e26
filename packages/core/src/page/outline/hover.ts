/** Finds boxes that show more when the pointer is over them. */
import { CONTROLS, hasWords, matches } from "./dom.ts";
import { anyOf, readSheets } from "./sheets.ts";

/** A heading's own link, shown as ¶ or #, is not worth an ID. */
function isPermalink(element: Element): boolean {
  return matches(element, 'a[href^="#"]:not([href="#"])') && !hasWords(element.textContent);
}

function holdsControl(element: Element): boolean {
  const control = matches(element, CONTROLS) ? element : element.querySelector(CONTROLS);
  return control !== null && !matches(control, "[type=hidden]");
}

export class Hovers {
  readonly #selectors = new Map<Node, string>();

  /** `hidden` is what the box holds and does not show. In a record, a script may reveal it too. */
  reveal(hidden: Element[], isRecord: boolean): boolean {
    return hidden.some(
      (element) =>
        !isPermalink(element) &&
        ((isRecord && holdsControl(element)) || matches(element, this.#revealedIn(element))),
    );
  }

  #revealedIn(element: Element): string {
    const root = element.getRootNode() as Document | ShadowRoot;
    const selector = this.#selectors.get(root) ?? anyOf(readSheets(root).revealed);
    this.#selectors.set(root, selector);
    return selector;
  }
}
