import { hasWords, matches } from "../outline/dom.ts";
import type { Key, Reading, Surrounding } from "./reading.ts";
import { hasMoved, isDistinct, keepsIdentity, shapeOf, withoutTimes } from "./same-record.ts";
import { inputCount, receivedInput } from "./input-history.ts";

/** Of a record around the control's own, only the title must hold. */
const OUTER_TEXTS = 2;
/** A record's later texts may be pushed out of what is read by a new one before them. */
const INNER_TEXTS = 30;
const FORMER_LABELS = 3;
/** Such a control is there to change the title beside it, and is clicked again and again. */
const PAGER = /^\W*(next|prev|previous|back|forward|continue|load more|show more)\b|^[<>‹›«»←→]+$/i;

const AMOUNT = /\p{Sc}\s?[\d.,]+|[\d.,]+\s?\p{Sc}|^\d{1,3}\b/gu;

/** What a control stood for when the model was last shown it. */
export interface Identity {
  /** A link's address, or a field's name. */
  aim: string;
  keys: Key[];
  label: string[];
  /** The text of a field's `<label>`. */
  caption: string;
  /** The labels that it had before this one, as "Save" before "Saving". */
  formerLabels: string[];
  title: string | undefined;
  lead: ReturnType<Reading["lead"]>;
  surrounding: Surrounding | undefined;
  inputs: number;
}

export function identify(element: Element, reading: Reading, earlier?: Identity): Identity {
  const surrounding = reading.surrounding(element);
  const isField = matches(element, "input, select, textarea");

  return {
    aim: element.getAttribute(isField ? "name" : "href") ?? "",
    keys: reading.keys(element),
    label: reading.label(element),
    caption: isField ? captionOf(element as HTMLInputElement) : "",
    formerLabels: earlier
      ? [...new Set([...earlier.formerLabels, earlier.label.join(" ")])].slice(-FORMER_LABELS)
      : [],
    title: reading.title(element),
    lead: surrounding?.isRow ? undefined : reading.lead(element),
    surrounding,
    inputs: inputCount(),
  };
}

function captionOf(field: HTMLInputElement): string {
  const label = field.labels?.[0];
  const texts = [...(label?.childNodes ?? [])].filter((node) => !node.contains(field));
  const first = texts.map(({ textContent }) => textContent?.trim()).find(Boolean);
  return field.getAttribute("aria-label") ?? first ?? "";
}

function areEqual(one: string[], other: string[]): boolean {
  return one.length === other.length && one.every((text, index) => text === other[index]);
}

/** "Basket (2)" and "Count: 3" count something, where "Invoice 1002" names something. */
function withoutCounts(text = ""): string {
  return withoutTimes(text)
    .replaceAll(/([:(]\s*)\d{1,3}\b/g, "$1")
    .trim();
}

function keepsLabel(element: Element, then: Identity, now: Identity): boolean {
  if (areEqual(then.label, now.label)) return true;
  const { surrounding } = then;
  const peers = surrounding?.element === element ? surrounding.peers : undefined;
  const [before = "", after = ""] = [then.label, now.label].map((texts) => texts.join(" "));
  if (then.formerLabels.includes(after)) return true;
  // A badge that appears, or a number that only this control has, changes nothing.
  if (then.label.length > 0 && then.label.every((text) => now.label.includes(text))) return true;
  if (withoutCounts(before) === withoutCounts(after) && withoutCounts(before) !== "") return true;
  if (peers && surrounding && now.surrounding?.element === element) {
    const leeway = { label: "", texts: INNER_TEXTS, gotInput: false };
    if (keepsIdentity(surrounding, now.surrounding, leeway)) return true;
  }
  const isSerial =
    (peers?.holders(shapeOf(then.label[0] ?? "")).length ?? 0) > 1 ||
    (/^\d+$/.test(before) && peers !== undefined);
  const gotInput = receivedInput(element, then.inputs);
  if (shapeOf(before) === shapeOf(after))
    return !isSerial && (gotInput || !/\d{3}/.test(withoutTimes(before)));
  // "Follow" may become "Following" when it is clicked, but not by itself.
  return gotInput;
}

/** A row with no peers cannot be told from a status beside a button, which changes after some input. */
function keepsLead({ lead, inputs }: Identity, reading: Reading): boolean {
  if (!lead) return true;
  const gist = (text: string): string => withoutCounts(text).replaceAll(AMOUNT, "");
  if (
    !hasWords(gist(lead.text)) ||
    reading.texts(lead.holder).some((text) => gist(text) === gist(lead.text))
  )
    return true;
  const now = reading.seat(lead.holder);
  const hasMovedOn = now.peers.texts.some(([first]) => first === lead.text);
  return !hasMovedOn && inputCount() > inputs;
}

function keepsRecords(element: Element, then: Identity, reading: Reading): boolean {
  const label = then.caption || (then.label[0] ?? "");
  // An icon has no text by which to find its twins, so it is taken to have some.
  const hasTwins = ({ peers }: Surrounding): boolean =>
    !hasWords(label) || peers.holders(shapeOf(label)).length > 1;
  const inner: Surrounding[] = [];
  for (let record = then.surrounding; record; inner.push(record), record = record.outer) {
    if (!record.element.isConnected) return false;
    const now = reading.seat(record.element);
    if (areEqual(record.texts, now.texts)) continue;
    const isRecord = (each: Surrounding): boolean =>
      each.isRow || (each.element !== element && hasTwins(each));
    const isOuter = inner.some((each) => isRecord(each) && isDistinct(each, label));
    const gotInput = receivedInput(record.element, then.inputs);
    const leeway = { label, gotInput, texts: isOuter ? OUTER_TEXTS : INNER_TEXTS };
    if (isRecord(record) && !keepsIdentity(record, now, leeway)) return false;
    if (!isOuter && hasMoved(record, now)) return false;
  }
  return true;
}

/** Whether a control still stands for what it did, or a framework has given its node to something else. */
export function isSame(element: Element, then: Identity, now: Identity, reading: Reading): boolean {
  const isPager =
    PAGER.test(then.label.join(" ")) &&
    areEqual(then.label, now.label) &&
    receivedInput(element, then.inputs);
  if (isPager) return keepsRecords(element, then, reading);
  const rekeyed = then.keys.some(
    ({ element: holder, name, value }) => value && (holder.getAttribute(name) ?? value) !== value,
  );
  if (rekeyed || then.aim !== now.aim) return false;
  const retitled =
    then.title !== undefined &&
    now.title !== undefined &&
    withoutCounts(then.title) !== withoutCounts(now.title);
  const recaptioned = withoutCounts(then.caption) !== withoutCounts(now.caption);
  if (retitled || (recaptioned && !receivedInput(element, then.inputs))) return false;
  return (
    keepsLabel(element, then, now) &&
    keepsLead(then, reading) &&
    keepsRecords(element, then, reading)
  );
}
