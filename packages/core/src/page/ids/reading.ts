import { isCodeEditor } from "../editors/code-editors.ts";
import {
  ELEMENT_NODE,
  TEXT_NODE,
  classOf,
  eachChild,
  holdsOnlyText,
  matches,
} from "../outline/dom.ts";
import { wasPassedOver } from "../outline/long-lists.ts";
import { FIELD_TAGS } from "../outline/roles.ts";
import { renderedParent } from "../find/playwright.ts";
import { Peers, VALUE_MARK, type Seat } from "./same-record.ts";
import { givenValue } from "./input-history.ts";

/** A record is known by its first texts, which keeps a reading linear however records nest. */
const TEXTS = 40;
const NODES = 300;
/** How far above a control the heading of its card or pane may be. */
const TITLE_LEVELS = 3;
const SMALL_BOX = 12;

const ROW_TAGS = new Set(["li", "tr", "article"]);
const ROW_ROLES = new Set(["row", "listitem", "article", "option", "treeitem"]);
export const PAGE = "html, body, main, #root, #app";
const CELL_TAGS = new Set(["td", "th", "html", "body"]);
const VOLATILE_TAGS = new Set(["script", "style", "select", "textarea", "output"]);
const VOLATILE =
  "[role=timer], [role=status], [role=alert], [role=tooltip], [contenteditable]:not([contenteditable=false])";
const KEY_ATTRIBUTE =
  /^data-(?!.*(?:test|active|selected|focus|hover))(?:.+-)?(?:id|key|uid|uuid|sku|pk)$/;

/** An attribute by which the markup itself says which record an element is of. */
export interface Key {
  element: Element;
  name: string;
  value: string | null;
}

/** One of the rows or cards around an element, as it was when it was read. */
export interface Surrounding extends Seat {
  element: Element;
  /** Its markup says that it is a record. Otherwise it only looks like its siblings. */
  isRow: boolean;
  outer: Surrounding | undefined;
}

function textsOf(root: Element): string[] {
  const texts: string[] = [];
  let nodes = 0;
  const add = (text: string | null): void => {
    const trimmed = text?.trim();
    if (trimmed) texts.push(trimmed);
  };
  /** False once enough has been read. */
  const visit = (element: Element): boolean => {
    if (++nodes > NODES || texts.length >= TEXTS) return false;
    const tag = element.localName;
    const attributed = element.hasAttributes();
    const mayBeVolatile =
      attributed && (element.hasAttribute("role") || element.hasAttribute("contenteditable"));
    const isVolatile = VOLATILE_TAGS.has(tag) || (mayBeVolatile && matches(element, VOLATILE));
    if ((isVolatile && element !== root) || (attributed && isCodeEditor(element))) return true;
    if (attributed) add(element.getAttribute("aria-label"));
    if (tag === "img") add(element.getAttribute("alt") || element.getAttribute("src"));
    if (tag === "input" && element instanceof HTMLInputElement) {
      const isButton = /^(button|submit|reset)$/.test(element.type);
      const value = /^(password|file)$/.test(element.type) ? "" : givenValue(element);
      add(value && (isButton ? value : VALUE_MARK + value));
    }
    // Frameworks write "Item {n}" as two nodes.
    let run = "";
    if (holdsOnlyText(element, tag)) run = element.textContent;
    else
      eachChild(element, (child) => {
        const type = child.nodeType;
        if (type === TEXT_NODE) run += (child as Text).data;
        if (type !== ELEMENT_NODE) return true;
        add(run);
        run = "";
        return visit(child as Element);
      });
    add(run);
    if (FIELD_TAGS.has(tag) || ((tag === "button" || tag === "a") && matches(element, ":empty")))
      add(`<${tag}>`);
    return true;
  };
  visit(root);
  return texts;
}

export function isRow(element: Element): boolean {
  return ROW_TAGS.has(element.localName) || ROW_ROLES.has(element.getAttribute("role") ?? "");
}

function isCell(element: Element): boolean {
  return (
    CELL_TAGS.has(element.localName) || /^(grid)?cell$/.test(element.getAttribute("role") ?? "")
  );
}

function kindOf(element: Element): string {
  // Rows differ in classes such as "odd" and "done".
  return isRow(element)
    ? element.localName
    : `${element.localName}.${element.childElementCount > 0 || classOf(element).split(" ")[0]}`;
}

/** What the document shows around its controls at one moment. Each element is read once. */
export class Reading {
  readonly #whole: boolean;
  readonly #texts = new Map<Element, string[]>();
  readonly #peers = new Map<Element[], Peers>();
  readonly #places = new Map<Element, number>();
  readonly #seated = new Set<Node>();
  readonly #surroundings = new Map<Element, Surrounding | undefined>();
  readonly #keys = new Map<Element, Key[]>();
  readonly #titles = new Map<Element, string | undefined>();
  readonly #kinds = new Map<Element, Element[]>();

  /** A reading that is kept must be `whole`. One that is compared at once reads peers only if it has to. */
  constructor(whole: boolean) {
    this.#whole = whole;
  }

  /** The element among its like siblings. */
  seat(element: Element): Seat {
    const alike = this.#alike(element);
    let peers = this.#peers.get(alike);
    if (!peers) {
      const read = (): string[][] =>
        alike.map((peer) =>
          this.#whole && peer !== element && wasPassedOver(peer) ? [] : this.texts(peer),
        );
      peers = this.#whole ? Peers.of(read()) : new Peers(read);
      this.#peers.set(alike, peers);
    }
    return { peers, index: this.#places.get(element) ?? 0, texts: this.texts(element) };
  }

  /** The innermost record that is, or holds, the element. */
  surrounding(element: Element | null): Surrounding | undefined {
    if (!element) return undefined;
    if (this.#surroundings.has(element)) return this.#surroundings.get(element);
    const outer = this.surrounding(renderedParent(element));
    const marked = isRow(element);
    const isRecord = marked || (!isCell(element) && this.#alike(element).length > 1);
    const found = isRecord ? { ...this.seat(element), element, isRow: marked, outer } : outer;
    this.#surroundings.set(element, found);
    return found;
  }

  /** Those of the element and of all that holds it. */
  keys(element: Element | null): Key[] {
    if (!element || element === document.body) return [];
    let keys = this.#keys.get(element);
    if (!keys) {
      keys = this.keys(renderedParent(element));
      for (const name of element.hasAttributes() ? element.getAttributeNames() : []) {
        if (KEY_ATTRIBUTE.test(name))
          keys = [...keys, { element, name, value: element.getAttribute(name) }];
      }
      this.#keys.set(element, keys);
    }
    return keys;
  }

  /** The heading of the card or pane that the element is in. The page's own does not count. */
  title(element: Element): string | undefined {
    let holder = renderedParent(element);
    for (let level = 0; holder && level < TITLE_LEVELS; level++, holder = renderedParent(holder)) {
      if (matches(holder, PAGE)) break;
      if (!this.#titles.has(holder)) {
        const headings = holder.querySelectorAll("h1, h2, h3, h4, h5, h6");
        this.#titles.set(holder, headings.length === 1 ? headings[0]?.textContent : undefined);
      }
      const title = this.#titles.get(holder);
      if (title !== undefined) return title;
    }
    return undefined;
  }

  /** The text that a small box around the control starts with, which names it if it is a lone row. */
  lead(element: Element): { holder: Element; text: string } | undefined {
    let inner = element;
    for (let level = 0; level < TITLE_LEVELS; level++) {
      const holder = renderedParent(inner);
      if (!holder || matches(holder, PAGE) || holder.childElementCount > SMALL_BOX) break;
      const texts = this.texts(holder);
      const [text] = texts;
      if (texts.length > SMALL_BOX) break;
      const isOwn =
        text === this.texts(inner)[0] ||
        (holder.firstElementChild?.localName === "button" &&
          text === this.texts(holder.firstElementChild)[0]);
      if (text && !isOwn && !text.startsWith("<")) return { holder, text };
      inner = holder;
    }
    return undefined;
  }

  /** What the control itself says. A field says nothing: its content is the agent's to change. */
  label(element: Element): string[] {
    if (
      matches(
        element,
        "input, select, textarea, [contenteditable], [role=combobox], [role=textbox]",
      )
    ) {
      const { type, value } = element as HTMLInputElement;
      return [/^(button|submit|reset)$/.test(type) ? value : `<${element.localName}>`];
    }
    return this.texts(element);
  }

  texts(element: Element): string[] {
    const texts = this.#texts.get(element) ?? textsOf(element);
    this.#texts.set(element, texts);
    return texts;
  }

  #alike(element: Element): Element[] {
    const parent = element.parentNode;
    if (parent && !this.#seated.has(parent)) {
      this.#seated.add(parent);
      const byKind = new Map<string, Element[]>();
      for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
        const kind = kindOf(child);
        const alike = byKind.get(kind) ?? [];
        this.#places.set(child, alike.push(child) - 1);
        byKind.set(kind, alike);
        this.#kinds.set(child, alike);
      }
    }
    return this.#kinds.get(element) ?? [element];
  }
}
