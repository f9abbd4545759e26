let numbered = 0;
let readings = 0;

export function nextReading(): number {
  return ++readings;
}

/**
 * The children of a long list, each with a number that lasts. An element costs memory and time from
 * when a script first touches it, so as long as the list stays as it is, they are known by place alone.
 */
export class Entries {
  readonly #list: Element;
  #elements: ArrayLike<Element> = [];
  #places: Map<Node, number> | undefined;
  #rearranged = true;
  /** For each entry that has changed, the reading before which it last did. */
  readonly #changedAt = new Map<Node, number>();
  /** By place. */
  numbers: number[] = [];
  /** `#changedAt` by place, as of the last `update`. */
  changes = new Map<number, number>();

  /** A diff must not miss a change for being far from the viewport, so the list is watched from now on. */
  constructor(list: Element) {
    this.#list = list;
    list.addEventListener("input", ({ target }) => this.#note(target as Node), true);
    new MutationObserver((changes) => {
      for (const { type, target, addedNodes, removedNodes } of changes) {
        if (target !== list) this.#note(target);
        if (target !== list || type !== "childList") continue;
        this.#rearranged = true;
        for (const node of removedNodes) this.#changedAt.delete(node);
        for (const node of addedNodes) this.#note(node);
      }
    }).observe(list, { subtree: true, childList: true, attributes: true, characterData: true });
  }

  get count(): number {
    return this.#elements.length;
  }

  at(place: number): Element {
    return this.#elements[place] as Element;
  }

  /** The place of the entry that is, or holds, a node. */
  placeOf(node: Node | null | undefined): number | undefined {
    const entry = this.#entryAround(node);
    return entry && this.#allPlaces().get(entry);
  }

  /** Must come before a reading. */
  update(): void {
    if (this.#rearranged) {
      const [places, numbers] = [this.#allPlaces(), this.numbers];
      const elements = (this.#elements = this.#list.querySelectorAll(":scope > *"));
      const earlier = (place: number): number | undefined =>
        places.size > 0 ? numbers[places.get(this.at(place)) ?? -1] : undefined;
      this.numbers = Array.from({ length: elements.length }, (_, at) => earlier(at) ?? ++numbered);
      this.#places = undefined;
      this.#rearranged = false;
    }
    this.changes = new Map();
    for (const [entry, reading] of this.#changedAt) {
      const place = this.placeOf(entry);
      if (place !== undefined) this.changes.set(place, reading);
    }
  }

  #allPlaces(): Map<Node, number> {
    return (this.#places ??= new Map(Array.from(this.#elements, (entry, place) => [entry, place])));
  }

  #entryAround(node: Node | null | undefined): Element | undefined {
    let child = node;
    while (child && child.parentNode !== this.#list) child = child.parentNode;
    return child instanceof Element ? child : undefined;
  }

  #note(node: Node): void {
    const entry = this.#entryAround(node);
    if (entry) this.#changedAt.set(entry, readings + 1);
  }
}
