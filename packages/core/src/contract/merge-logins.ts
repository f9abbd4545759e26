/** Several browsers may save to one store, so each writes only what it has changed. */
import type { StorageState } from "../protocol/network.ts";

type Fields = Record<string, unknown>;

/** A store may give keys back in another order. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const keys = Object.keys({ ...a, ...b });
  return keys.every((key) => same((a as Fields)[key], (b as Fields)[key]));
}

const fieldsOf = (item: unknown): Fields => Object(item) as Fields;
const listOf = (items: unknown): unknown[] => (Array.isArray(items) ? items : []);

function byKey(items: unknown, names: string[]): Map<string, unknown> {
  const keyOf = (item: unknown): string => JSON.stringify(names.map((it) => fieldsOf(item)[it]));
  return new Map(listOf(items).map((item) => [keyOf(item), item]));
}

/** `lists` are those of `before`, `mine` and `stored`. `names` are the fields that identify an item. */
function mergeLists(
  lists: unknown[],
  names: string[],
  choose: (before: unknown, mine: unknown, stored: unknown) => unknown,
): unknown[] {
  const [before, mine, stored] = lists.map((list) => byKey(list, names));
  return [...new Set([...(mine?.keys() ?? []), ...(stored?.keys() ?? [])])]
    .map((key) => choose(before?.get(key), mine?.get(key), stored?.get(key)))
    .filter((item) => item !== undefined);
}

function chooseItem(before: unknown, mine: unknown, stored: unknown): unknown {
  // A cookie whose expiry was put off is still the old sign-in, and must not replace a newer one.
  const alike = (a: unknown, b: unknown): boolean =>
    same(fieldsOf(a)["value"] ?? a, fieldsOf(b)["value"] ?? b);
  if (alike(before, stored)) return same(before, mine) ? stored : mine;
  return mine === undefined || alike(before, mine) ? stored : mine;
}

function chooseOrigin(...entries: unknown[]): unknown {
  const [, mine, stored] = entries.map(fieldsOf);
  const merge = (part: string): unknown[] =>
    mergeLists(
      entries.map((entry) => fieldsOf(entry)[part]),
      ["name"],
      chooseItem,
    );
  const [localStorage, indexedDB] = [merge("localStorage"), merge("indexedDB")];
  const { origin, localStorage: _items, indexedDB: _databases, ...rest } = { ...stored, ...mine };
  if (localStorage.length + indexedDB.length + Object.keys(rest).length === 0) return undefined;
  return { origin, localStorage, ...(indexedDB.length > 0 && { indexedDB }), ...rest };
}

/**
 * `stored`, with the changes that a browser has made from `before` to `mine`. Where another browser
 * has changed the same item, the later save wins, but it never removes the other's new value.
 */
export function mergeLogins(
  before: StorageState | undefined,
  mine: StorageState,
  stored: StorageState,
): StorageState {
  const all = (part: string): unknown[] => [before, mine, stored].map((it) => fieldsOf(it)[part]);
  const cookie = ["name", "domain", "path", "url", "partitionKey"];
  return {
    ...stored,
    ...mine,
    cookies: mergeLists(all("cookies"), cookie, chooseItem),
    origins: mergeLists(all("origins"), ["origin"], chooseOrigin),
  } as StorageState;
}
