/** Describes the elements of the last outline, for a routine that is recorded or replayed. */
import { beginAriaCaches, endAriaCaches, getAriaRole } from "embedded:playwright-injected";
import type { ElementDescription } from "../../protocol/description.ts";
import type { PageApi } from "../../protocol/page-api.ts";
import type { Candidate, Portrait } from "../../protocol/routines.ts";
import { gistOf, meaningOf } from "../../protocol/wording.ts";
import { renderedParent } from "../find/playwright.ts";
import { hasPeers } from "../ids/captions.ts";
import { describe, Places } from "../ids/describe.ts";
import { isRow, Reading } from "../ids/reading.ts";
import { currentElement, shownEntries } from "../ids/refs.ts";
import { sight, type Sighting } from "../ids/successors.ts";
import { nameOf } from "../outline/describe.ts";
import { hasWords } from "../outline/dom.ts";

/** A box with this many other fields is a form, whose texts are theirs. */
const FORM_FIELDS = 2;

function descriptionOf({ element, role, name, identity, place }: Sighting): ElementDescription {
  return place ? describe(element, role, identity ?? name ?? "", place) : { role };
}

function holderOf({ element, place }: Sighting): Portrait["holder"] {
  const holder = place?.holder ?? element;
  if (isRow(holder)) return "row";
  const fields = [...holder.querySelectorAll("input:not([type=hidden]), select, textarea")];
  const isForm = fields.filter((field) => field !== element).length >= FORM_FIELDS;
  if (holder.querySelector("li, tr, nav")) return "section";
  return hasPeers(holder) ? "row" : isForm ? "section" : "box";
}

/** The innermost heading or caption over each row that has a control of this role. */
function listHeadings(role: string): Set<string> {
  const headings = shownEntries().flatMap(({ role: own, element, place }) => {
    if (own !== role || !place || place.near.length === 0) return [];
    const { holder, near } = place;
    return isRow(holder) || (holder !== element && hasPeers(holder)) ? (near[0] ?? []) : [];
  });
  return new Set(headings);
}

/** Of the element with that number, or else of the control that holds the node. */
export function portrait(ref: number | undefined, node?: Node): Portrait | undefined {
  let element = ref === undefined ? (node as Element | undefined) : currentElement(ref);
  const entries = new Map(shownEntries().map((entry) => [entry.element, entry]));
  const counts = (each: Element): boolean =>
    entries.get(each)?.identity !== undefined || (each === node && entries.has(each));
  while (ref === undefined && element && !counts(element))
    element = renderedParent(element) ?? undefined;
  const entry = element && entries.get(element);
  if (!element || !entry) return undefined;

  // The steps since the last outline may have changed what is around it.
  const reading = new Reading(false);
  const places = new Places(reading);
  const afresh = ({ element: each, role, name }: Sighting): Sighting => {
    const sighting = { element: each, role, name };
    sight(sighting, reading, places);
    return sighting;
  };
  const own = afresh(entry);
  const description = descriptionOf(own);
  const label = gistOf(description.name ?? "");
  const twins = [...entries.values()]
    .filter((each) => each !== entry && each.role === entry.role && each.element.isConnected)
    .filter((each) => gistOf(descriptionOf(each).name ?? "") === label);
  const { x, y } = element.getBoundingClientRect();
  const [lists, heading = ""] = [listHeadings(entry.role), entry.place?.near[0]];
  beginAriaCaches();
  try {
    return {
      description,
      twins: twins.map((each) => descriptionOf(afresh(each))),
      holder: holderOf(own),
      under: lists.size === 1 && lists.has(heading) ? heading : undefined,
      aria: { role: getAriaRole(element) ?? "", name: nameOf(element) },
      richText: element instanceof HTMLElement && element.isContentEditable,
      corner: { x, y },
    };
  } finally {
    endAriaCaches();
  }
}

function boxOfNode(node: Node): DOMRect {
  const range = document.createRange();
  range.selectNode(node);
  return range.getBoundingClientRect();
}

/** Rows that are only lines of one box share its texts, so the last button left would seem to be of any. */
function lineOf({ element, place }: Sighting): string[] | undefined {
  if (place && place.holder !== element && (isRow(place.holder) || hasPeers(place.holder)))
    return undefined;
  const { top, bottom } = element.getBoundingClientRect();
  const [beside, above]: [Node[], Node[]] = [[], []];
  for (let node = element.previousSibling; node; node = node.previousSibling) {
    if (!hasWords(node.textContent ?? "")) continue;
    const box = boxOfNode(node);
    if (box.height > 0) (box.bottom > top + 1 && box.top < bottom ? beside : above).push(node);
  }
  const first = beside.at(-1);
  if (!above.some(({ nodeName }) => nodeName === first?.nodeName)) return undefined;
  return beside.map(({ textContent }) => (textContent ?? "").replaceAll(/\s+/g, " ").trim());
}

/** Call it just after an outline. Without a name, it gives all of the role. */
export function candidates({
  role,
  name,
  under,
}: Parameters<PageApi["candidates"]>[0]): Candidate[] {
  const hasList = under !== undefined && listHeadings(role).has(under);
  const rows = new Map<Element, number>();
  return shownEntries().flatMap((entry) => {
    if (entry.role !== role) return [];
    const description = descriptionOf(entry);
    const { name: label = "", record = [] } = description;
    const mayFit =
      name === undefined ||
      gistOf(name) === gistOf(label) ||
      meaningOf(name, record) === meaningOf(label, record);
    const elsewhere = hasList && description.near?.[0] !== under;
    if (!mayFit) return [];
    const holder = entry.place?.holder ?? entry.element;
    const row = rows.get(holder) ?? entry.number;
    rows.set(holder, row);
    return { ref: entry.number, description, row, line: lineOf(entry), elsewhere };
  });
}
