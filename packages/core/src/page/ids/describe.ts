/** Writes the description of an element. What needs the page is read at once, and the rest only after a redraw. */
import type { ElementDescription } from "../../protocol/description.ts";
import { renderedParent } from "../find/playwright.ts";
import { hintOf } from "../outline/hints.ts";
import { hasWords, matches } from "../outline/dom.ts";
import { Captions, hasPeers, type Setting } from "./captions.ts";
import type { Identity } from "./identity.ts";
import { PAGE, isRow, type Reading } from "./reading.ts";
import { VALUE_MARK } from "./same-record.ts";
import { VALUE, isQuantity, isRange } from "../../protocol/wording.ts";

/** A control with more texts than this is a record, and not labelled by them. */
const LABEL_TEXTS = 3;
/** A row or a box with this many texts is a part of the page. */
const ROW_TEXTS = 40;
const BOX_TEXTS = 16;
const BOX_LEVELS = 4;
const BUTTONS = "a, button, input, select, textarea, svg, [role=button]";
const MARKS = ["data-testid", "data-action", "id"];

/** Where an element was when it was read. */
export interface Place extends Setting {
  /** Its row or card, or else the element itself. */
  holder: Element;
  texts: string[];
  /** How many like records came before it. */
  index: number | undefined;
  route: string;
}

export function currentRoute(): string {
  return location.pathname + location.hash.replace(/\?.*/, "");
}

/** The places of a document's elements at one moment. */
export class Places {
  readonly #reading: Reading;
  readonly #captions = new Captions();
  readonly #places = new Map<Element, Place>();
  readonly #route = currentRoute();

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  of(element: Element, isControl: boolean): Place {
    const holder = this.#rowOf(element) ?? (isControl ? this.#boxOf(element) : element);
    let place = this.#places.get(holder);
    if (!place) {
      const { near, navigates } = this.#captions.around(holder);
      const isRecord = isControl || holder !== element;
      const texts = isRecord ? this.#reading.texts(holder) : [];
      const seat = isRecord ? this.#reading.surrounding(holder) : undefined;
      const index = seat?.element === holder ? seat.index : undefined;
      place = { near, navigates, holder, texts, index, route: navigates ? "" : this.#route };
      if (isRecord) this.#places.set(holder, place);
    }
    return place;
  }

  #rowOf(element: Element): Element | undefined {
    let row: Element | null = element;
    while (row && !isRow(row)) row = renderedParent(row);
    return row && this.#reading.texts(row).length < ROW_TEXTS ? row : undefined;
  }

  /** The smallest box that says more than the control and those beside it do. */
  #boxOf(element: Element): Element {
    const { length } = this.#reading.texts(element);
    let inner = element;
    let priced: Element | undefined;
    for (let level = 0; level < BOX_LEVELS && length <= LABEL_TEXTS; level++) {
      const box = renderedParent(inner);
      if (!box || matches(box, PAGE) || box.childElementCount > BOX_TEXTS) break;
      const texts = this.#reading.texts(box);
      if (texts.length > BOX_TEXTS || (!matches(inner, BUTTONS) && hasPeers(inner))) break;
      const buttons = [...box.children].filter(
        (child) => child === inner || matches(child, "button"),
      );
      const theirs = new Set(buttons.flatMap((child) => this.#reading.texts(child)));
      const isMenu =
        inner.localName === "a" && hasPeers(inner) && !box.querySelector(":scope > :not(a)");
      const more = isMenu ? [] : texts.filter((text) => hasWords(text) && !theirs.has(text));
      if (!more.every(isQuantity)) return box;
      // A price beside a button does not say what for, but a larger box may.
      if (more.length > 0) priced ??= box;
      if (isMenu && !hasPeers(box) && box.childElementCount > LABEL_TEXTS) break;
      inner = box;
    }
    return priced ?? element;
  }
}

function readable(texts: string[]): string[] {
  return texts
    .filter((text) => !/^<\w+>$/.test(text))
    .map((text) => text.replace(VALUE_MARK, VALUE).replaceAll(/\s+/g, " "));
}

/** A row's number stays behind when the row moves. */
function withoutPosition([first, ...others]: string[], index: number | undefined): string[] {
  if (first === undefined) return [];
  const [, digits, rest] = /^(?:row |#)?(\d+)(?:[.)] (.+)|[.)]?)$/i.exec(first) ?? [];
  const isPosition = index !== undefined && Number(digits) === index + 1;
  return isPosition && (rest || others.length > 0)
    ? [...(rest ? [rest] : []), ...others]
    : [first, ...others];
}

function markOf(element: Element): string | undefined {
  return MARKS.map((name) => element.getAttribute(name)).find(Boolean) ?? undefined;
}

function labelOf(element: Element, { label, caption }: Identity): string {
  const all = readable(label);
  // "Add Oats to basket" is often the `aria-label` of a button that says "Add to basket".
  const said = new Set(all[0]?.split(" "));
  const isSaid = (text: string): boolean => text.split(" ").every((word) => said.has(word));
  const texts = all.filter((text, at) => at === 0 || !element.ariaLabel || !isSaid(text));
  if (texts.length === 0) return caption || (element.getAttribute("placeholder") ?? "");
  // A number in a box of its own is a badge.
  return texts.map((text, at) => (at > 0 && /^\d{1,3}$/.test(text) ? `(${text})` : text)).join(" ");
}

/** `known` is a control's identity, or the name of what is only read. */
export function describe(
  element: Element,
  role: string,
  known: Identity | string,
  { holder, texts, index, near }: Place,
): ElementDescription {
  const isControl = typeof known !== "string";
  const isRecord =
    isControl && holder === element && (known.label.length > LABEL_TEXTS || role === "row");
  const name = !isControl ? known : isRecord ? "" : labelOf(element, known);
  const own = new Set(isControl && !isRecord ? [...known.label, known.caption] : []);
  const record = readable(texts.filter((text) => !own.has(text))).filter(
    (text) => hasWords(text) && !isRange(text),
  );
  const hint = markOf(element) ?? (isControl && !name && !isRecord ? hintOf(element) : undefined);
  return {
    role,
    name,
    hint: hint?.match(/\p{L}+/gu)?.join("-"),
    target: (isControl && known.aim) || undefined,
    record: withoutPosition(record, index),
    near: role === "heading" ? [] : near,
  };
}
