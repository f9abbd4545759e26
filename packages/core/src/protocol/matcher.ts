/** Finds the element that a description is of. It sees only descriptions, and in doubt finds none. */
import type { ElementDescription as Description } from "./description.ts";
import {
  ANY_TEXT,
  VALUE,
  gistOf,
  isQuantity,
  meaningOf,
  withoutClocks,
  withoutPrices,
} from "./wording.ts";

/** One text may be a status or a customer that only this row has for now. */
const PICKING_TEXTS = 3;
const PRICE = /\p{Sc}/u;

/** `fitting` has the indexes of all that fit. The element is found only if there is exactly one. */
export interface Match {
  found: number | undefined;
  fitting: number[];
}

function areTwins(one: Description, other: Description): boolean {
  return one.role === other.role && gistOf(one.name ?? "") === gistOf(other.name ?? "");
}

/** The texts by which its record differs from those of its twins, or all if it is only their order. */
export function ownTexts(description: Description, all: Description[]): string[] {
  const { record = [] } = description;
  const others = all.filter((each) => each !== description && areTwins(each, description));
  const theirs = others.flatMap((each) => each.record ?? []);
  const [exact, steady] = [new Set(theirs), new Set(theirs.map(withoutClocks))];
  const own = record.map(withoutClocks).filter((text) => text && !steady.has(text));
  if (own.length > 0) return own;
  const stamps = record.filter((text) => !exact.has(text));
  return stamps.length > 0 ? stamps : record;
}

/** The texts that name something, if there are any. */
export function namingTexts(texts: string[]): string[] {
  const naming = texts.filter((text) => !isQuantity(text));
  return naming.length > 0 ? naming : texts;
}

function formsOf(text: string): string[] {
  return [text, withoutClocks(text), withoutPrices(text)];
}

function isAmong(wanted: string[], texts: string[]): boolean {
  let next = 0;
  for (const text of texts)
    if (
      next < wanted.length &&
      (text === wanted[next] || formsOf(text).includes(wanted[next] ?? ""))
    )
      next++;
  return next >= wanted.length;
}

/** Those that its row must have. */
export function textsOf({ record = [] }: Description): string[] {
  return record[0] === ANY_TEXT ? record.filter((text) => text !== ANY_TEXT) : record;
}

function isPlaced(wanted: Description, candidate: Description): boolean {
  const { record = [], near = [] } = candidate;
  if (wanted.role !== candidate.role) return false;
  if (wanted.hint !== undefined && wanted.hint !== candidate.hint) return false;
  if (wanted.target !== undefined && wanted.target !== candidate.target) return false;
  // Without its wrapper, a lone row's texts are only near.
  const row = record.length > 0 ? record : near;
  if (!isAmong(textsOf(wanted), row)) return false;
  if (wanted.holds?.some((text) => !isAmong([text], row))) return false;
  const around = new Set([...record, ...near].map(gistOf));
  return (wanted.near ?? []).every((text) => around.has(gistOf(text)));
}

/** A row that only mentions the wanted one, as in "Rice, goes well with: Oats", has a name of its own first. */
function isNamedOtherwise(
  wanted: Description,
  candidate: Description,
  all: Description[],
): boolean {
  if (!wanted.record?.length) return false;
  const { record, holds = [], near = [], extra } = wanted;
  const lead = record.length - textsOf(wanted).length;
  const firsts = namingTexts(ownTexts(candidate, all)).slice(0, lead + 1);
  const known = [...record, ...holds, ...near, ...(extra?.record ?? [])];
  const isKnown = (first: string): boolean =>
    known.some((text) => formsOf(text).includes(first) || text === withoutPrices(first));
  return firsts.length > 0 && !firsts.some(isKnown);
}

/** Its own name is far from where it has the wanted one, so that is no badge before a twin's name. */
export function onlyMentions(
  wanted: Description,
  candidate: Description,
  all: Description[],
): boolean {
  const [name = ""] = textsOf(wanted);
  const at = namingTexts(candidate.record ?? []).findIndex((text) => formsOf(text).includes(name));
  return at > 1 && isNamedOtherwise(wanted, candidate, all);
}

/** With `reworded`, a label that has changed a little fits too, unless one has stayed as it was. */
export function match(wanted: Description, candidates: Description[], reworded = false): Match {
  const { name } = wanted;
  const placed = [...candidates.entries()].filter(([, each]) => isPlaced(wanted, each));
  const naming = (sense: (label: string, row: string[]) => string): number[] =>
    placed
      .filter(([, { name: label = "", record = [] }]) => {
        return name === undefined || sense(name, record) === sense(label, record);
      })
      .map(([index]) => index);
  const same = naming(gistOf);
  const fitting = same.length === 0 && reworded ? naming(meaningOf) : same;
  const only = fitting.length === 1 ? candidates[fitting[0] ?? 0] : undefined;
  if (only && isNamedOtherwise(wanted, only, candidates)) return { found: undefined, fitting: [] };
  return { found: only && fitting[0], fitting };
}

/**
 * What to keep of a description to find its element on a later visit: enough to tell it from `all`
 * the others of its page, and its row's name even if there is no other row. If even the whole of it
 * fits several, so does this.
 */
export function essentials(description: Description, all: Description[]): Description {
  const { role, name = "", hint, target, record = [], near = [] } = description;
  const own = ownTexts(description, all);
  const isLone = !all.some((each) => each !== description && areTwins(each, description));
  const varies = (text: string): boolean =>
    PRICE.test(text) || (role !== "button" && text.startsWith(VALUE));
  const steady = own.filter((text) => !varies(text));
  const picking = (steady.length > 0 || isLone ? steady : own).slice(0, PICKING_TEXTS);
  const isIcon = name === "" && hint !== undefined;
  let kept: Description = { role, name: gistOf(name), record: picking, ...(isIcon && { hint }) };
  const additions: ((sofar: Description) => Partial<Description>)[] = [
    () => ({ record: record.map((text) => withoutClocks(text) || text) }),
    ...near.map((text) => (sofar: Description) => ({ near: [...(sofar.near ?? []), text] })),
    () => ({ hint }),
    () => ({ target }),
  ];
  const rivalsOf = (wanted: Description): number =>
    all.filter((each) => areTwins(each, description) && isPlaced(wanted, each)).length;
  for (let rivals = rivalsOf(kept); rivals > 1 && additions.length > 0;) {
    const more = { ...kept, ...additions.shift()?.(kept) };
    const left = rivalsOf(more);
    if (left < rivals) [kept, rivals] = [more, left];
  }
  const used = new Set([...(kept.record ?? []), ...(kept.near ?? [])]);
  const unused = (texts: string[]): string[] => texts.filter((text) => !used.has(text));
  return { ...kept, extra: { record: unused(record), near: unused(near) } };
}
