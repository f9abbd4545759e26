import { clickableByMarkup, delegatesIn, type Clickable } from "./clickable.ts";
import type { Context, Drawn } from "./context.ts";
import { matches } from "./dom.ts";
import { listensFor } from "./listeners.ts";
import * as roles from "./roles.ts";

const ONE_CONTROL =
  "[draggable=true], [aria-expanded], [aria-haspopup], [aria-checked], [aria-pressed], svg *";

/** In a row that has a pointer cursor all over, only such a part may be what the page listens for. */
function actsByItself(element: Element, tag: string): boolean {
  return tag === "a" || element.hasAttribute("data-action");
}

/** Follows, down one walk, which elements take clicks by themselves or through an element around them. */
export class Clicks {
  /** Boxes whose items take the clicks that a wrapper listens for. */
  readonly #delegates = new Map<Element, Clickable>();

  of({ element, tag, marked }: Drawn, context: Context, outer: Context): Clickable {
    if (outer.inLabel || tag === "body" || tag === "html") return undefined;
    const byMarkup = marked ? clickableByMarkup(element, outer.inControl) : undefined;
    if (outer.inControl) return byMarkup;
    const heard = listensFor("click", element);
    context.heard ||= heard || byMarkup !== undefined;
    if (
      byMarkup === "surely" ||
      (context.pointer && (!outer.pointer || actsByItself(element, tag))) ||
      (context.grab && !outer.grab)
    )
      return "surely";
    return outer.each ?? this.#delegates.get(element) ?? (heard ? "perhaps" : byMarkup);
  }

  /** A listener or a pointer cursor on a list is meant for its items. Gives what is left for the element. */
  handDown({ element, tag, role }: Drawn, context: Context, clickable: Clickable): Clickable {
    const offers = roles.CHOICE_ROLES.has(role) ? "perhaps" : undefined;
    if (roles.LIST_TAGS.has(tag)) {
      context.rows = clickable ?? offers ?? (tag === "tbody" ? context.rows : undefined);
      return undefined;
    }
    const takes = clickable ?? offers;
    if (
      !takes ||
      /cell|header|^row$/.test(role) ||
      /^t[dhr]$/.test(tag) ||
      matches(element, ONE_CONTROL)
    )
      return clickable;
    const delegates = delegatesIn(element, takes === "surely" ? 0 : undefined);
    for (const delegate of delegates) this.#delegates.set(delegate, takes);
    if (delegates[0] !== element) return clickable;
    context.each = takes;
    return undefined;
  }
}
