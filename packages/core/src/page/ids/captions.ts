/** The headings and first words around an element, which tell whose "Delete" it is. */
import { renderedParent } from "../find/playwright.ts";
import { ELEMENT_NODE, TEXT_NODE, classOf, eachChild, isShown, matches } from "../outline/dom.ts";
import { givenValue } from "./input-history.ts";
import { PAGE, isRow } from "./reading.ts";
import { VALUE, isQuantity, isRange } from "../../protocol/wording.ts";

const SIBLINGS = 24;
const NODES = 60;
/** A box with no more captions than this is a dialog or a card, and is known by several of them. */
const SMALL_BOX = 8;
const SMALL_BOX_CAPTIONS = 4;

const HEADING = "h1, h2, h3, h4, h5, h6, [role=heading]";
const SILENT =
  "script, style, svg, button, select, textarea, output, [role=button], [role=combobox], [role=status], [role=alert], [role=timer], [role=tooltip], [role=tablist], [aria-haspopup], [contenteditable], [class*=dropdown]";
const TABS = "[role=tablist], [class*=tabs]";
const NAVIGATION = "nav, [role=navigation], [role=menubar]";
const BARS = /(?:^|[\s_-])(?:side-?bar|side-?nav|nav-?bar|nav|top-?bar|app-?header)(?:$|\s)/i;
const TITLE = /(?:^|[\s_-])(?:title|subject)(?:$|\s)/i;

interface Caption {
  text: string;
  isTitle: boolean;
}

export interface Setting {
  near: string[];
  /** It is in the page's navigation, which is the same whatever the page shows. */
  navigates: boolean;
}

function isNavigation(element: Element): boolean {
  if (matches(element, NAVIGATION)) return true;
  const isBar =
    matches(element, "aside, [role=banner], [role=complementary], body > header") ||
    BARS.test(`${classOf(element)} ${element.getAttribute("id")}`);
  const inner = "main, [role=main]";
  return isBar && !matches(element, `:is(${inner}) *`) && !element.querySelector(inner);
}

/** Equal for the entries of one list. Bare text in a bare box is like no other. */
function likenessOf(element: Element | null): string | undefined {
  if (!element) return undefined;
  if (isRow(element)) return element.localName;
  const [own, inner] = [element, element.firstElementChild].map((each) =>
    each ? `${each.localName}.${classOf(each).split(" ", 1)[0]}` : "",
  );
  return !inner && /^(?!a\.|button\.).*\.$/.test(own ?? "") ? undefined : `${own} ${inner}`;
}

export function hasPeers(element: Element): boolean {
  const likeness = likenessOf(element);
  return (
    likeness !== undefined &&
    (likeness === likenessOf(element.nextElementSibling) ||
      likeness === likenessOf(element.previousElementSibling))
  );
}

/** Another record, or something that comes and goes over the page, says nothing of its neighbours. */
function isApart(element: Element): boolean {
  if (matches(element, SILENT) || isNavigation(element)) return true;
  const { position, display, cursor } = getComputedStyle(element);
  if (/fixed|absolute/.test(position) || (display !== "contents" && !isShown(element))) return true;
  const isEntry = isRow(element) || hasPeers(element);
  return isEntry && (cursor === "pointer" || element.querySelector("a, button") !== null);
}

function captionsIn(root: Node): Caption[] {
  const captions: Caption[] = [];
  let nodes = 0;
  const add = (raw: string, isTitle: boolean): void => {
    const text = raw.replaceAll(/\s+/g, " ").trim();
    if (/\p{L}|\d{3}/u.test(text) && !isQuantity(text) && !isRange(text))
      captions.push({ text, isTitle });
  };
  const visit = (node: Node, isTitle: boolean): boolean => {
    if (node.nodeType === TEXT_NODE) add((node as Text).data, isTitle);
    if (node.nodeType !== ELEMENT_NODE) return true;
    const element = node as HTMLInputElement;
    if (++nodes > NODES || captions.length > SMALL_BOX) return false;
    if (isApart(element)) return true;
    if (matches(element, HEADING)) add(element.textContent, true);
    else if (element.localName !== "input")
      eachChild(element, (child) => visit(child, TITLE.test(classOf(element))));
    else if (/^(text|email)$/.test(element.type)) add(VALUE + givenValue(element), false);
    return true;
  };
  visit(root, false);
  return captions;
}

/** What the siblings of an element say about it. What follows it may be its own result, unless that is a title. */
function captionsBeside(
  child: Element,
  parent: Element,
  read: (node: Node) => Caption[],
): string[] {
  const likeness = likenessOf(child);
  const [before, after]: [Caption[], Caption[]] = [[], []];
  let [side, siblings] = [before, 0];
  eachChild(parent, (node) => {
    const isElement = node.nodeType === ELEMENT_NODE;
    if (node === child || (isElement && likeness && likenessOf(node as Element) === likeness))
      side = after;
    else side.push(...read(node));
    return !isElement || ++siblings < SIBLINGS;
  });
  const all = [...before, ...after];
  const isSmall = all.length <= SMALL_BOX && !matches(parent, PAGE);
  const looksAhead = !matches(child, `${TABS}, ${HEADING}`) && !child.querySelector(HEADING);
  const titles = looksAhead ? all : before;
  const chosen = [
    titles.find(({ isTitle }) => isTitle),
    ...before.slice(0, isSmall ? SMALL_BOX_CAPTIONS : 1),
  ];
  return chosen.flatMap((caption) => caption?.text ?? []);
}

/** The captions of a document at one moment. Each box is read once. */
export class Captions {
  readonly #settings = new Map<Element, Setting>();
  readonly #ofLists = new Map<Element, Map<string, string[]>>();
  readonly #headings = new Map<Element, Map<Element, string>>();
  readonly #captions = new Map<Node, Caption[]>();

  readonly #captionsIn = (node: Node): Caption[] => {
    const captions = this.#captions.get(node) ?? captionsIn(node);
    this.#captions.set(node, captions);
    return captions;
  };

  around(element: Element): Setting {
    let setting = this.#settings.get(element);
    if (!setting) this.#settings.set(element, (setting = this.#read(element)));
    return setting;
  }

  #read(element: Element): Setting {
    const parent = renderedParent(element);
    if (!parent || element === document.body) return { near: [], navigates: false };
    if (!isRow(element) && isNavigation(element)) return { near: [], navigates: true };
    const outer = this.around(parent);
    // The words around a link in a sentence are no captions.
    if (parent.localName === "p" && element.localName === "a") return outer;
    const heading = this.#headingsIn(parent).get(element);
    const own = this.#beside(element, parent);
    if (own.length === 0 && !heading) return outer;
    const near = new Set([...(heading ? [heading] : []), ...own, ...outer.near]);
    return { near: [...near], navigates: outer.navigates };
  }

  #beside(child: Element, parent: Element): string[] {
    const likeness = likenessOf(child);
    if (!likeness) return captionsBeside(child, parent, this.#captionsIn);
    const lists = this.#ofLists.get(parent) ?? new Map<string, string[]>();
    const texts = lists.get(likeness) ?? captionsBeside(child, parent, this.#captionsIn);
    this.#ofLists.set(parent, lists.set(likeness, texts));
    return texts;
  }

  /** For each child, the last heading among the siblings before it. */
  #headingsIn(parent: Element): Map<Element, string> {
    let headings = this.#headings.get(parent);
    if (headings) return headings;
    this.#headings.set(parent, (headings = new Map()));
    let text = "";
    const first = parent.querySelector(`:scope > :is(${HEADING})`);
    for (let child = first; child; child = child.nextElementSibling) {
      if (matches(child, HEADING)) text = child.textContent.replaceAll(/\s+/g, " ").trim();
      else headings.set(child, text);
    }
    return headings;
  }
}
