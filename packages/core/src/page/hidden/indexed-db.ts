/** Reads and writes an origin's IndexedDB in Playwright's format. It runs in an empty, hidden page. */
import { parseEvaluationResultValue, serializeAsCallArgument } from "embedded:playwright-utility";
import type {
  ReadDatabase,
  SavedDatabase,
  SavedKeyPath,
  SavedRecord,
  SavedStore,
} from "../../protocol/indexed-db.ts";

/** The kinds of object, besides plain ones, that the format brings back as they were. */
const ENCODABLE = [Date, RegExp, Error, Map, Set, ArrayBuffer];

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    request.addEventListener("blocked", () => reject(new Error("a tab has it open")));
  });
}

function isJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object") return typeof value === "string" || typeof value === "boolean";
  return value === null || Array.isArray(value) || value.constructor === Object;
}

function survives(value: unknown): boolean {
  if (typeof value !== "object" || isJson(value)) return true;
  if (ArrayBuffer.isView(value)) return !(value instanceof DataView);
  return ENCODABLE.some((kind) => value instanceof kind);
}

/** JSON goes under `name`, and anything else under `nameEncoded`. */
function field(name: "key" | "value", value: unknown, exactly = false): SavedRecord {
  let plain = true;
  const seen = new Set<unknown>();
  const look = (part: unknown): { fallThrough: unknown } => {
    // JSON cannot hold a cycle.
    plain &&= isJson(part) && !seen.has(part);
    if (typeof part === "object" && part) seen.add(part);
    if (exactly && !survives(part)) throw new Error(`a ${part?.constructor.name}`);
    return { fallThrough: part };
  };
  const encoded = serializeAsCallArgument(value, look, { extendedSerialization: true });
  return plain ? { [name]: value } : { [`${name}Encoded`]: encoded };
}

function savedPath(keyPath: string | string[] | null): SavedKeyPath {
  if (keyPath === null) return {};
  return typeof keyPath === "string" ? { keyPath } : { keyPathArray: keyPath };
}

/** What may be saved of one database, and why records were left out. */
interface Room {
  chars: number;
  leftOut: Set<string>;
}

const TOO_MUCH = "too much data";
/** How far past its room a store is read, in search of small records among large ones. */
const SEARCH_FACTOR = 4;
const sizes = new WeakMap<SavedRecord, number>();
const sizeOf = (record: SavedRecord): number => sizes.get(record) ?? 0;

async function readStore(store: IDBObjectStore, room?: Room): Promise<SavedStore> {
  const records: SavedRecord[] = [];
  const request = store.openCursor();
  let chars = 0;
  for (let cursor; (cursor = await settled(request)); cursor.continue()) {
    if (room && chars > SEARCH_FACTOR * room.chars) {
      room.leftOut.add(TOO_MUCH);
      break;
    }
    try {
      const key = store.keyPath === null && field("key", cursor.key);
      const record = { ...key, ...field("value", cursor.value, room !== undefined) };
      if (room) sizes.set(record, JSON.stringify(record).length);
      // One huge record must not end the search.
      chars += Math.min(sizeOf(record), (room?.chars ?? 0) / SEARCH_FACTOR);
      if (room && sizeOf(record) > room.chars) room.leftOut.add(TOO_MUCH);
      else records.push(record);
    } catch (error) {
      if (!room) throw error;
      room.leftOut.add((error as Error).message);
    }
  }
  const indexes = [...store.indexNames].map((name) => {
    const { keyPath, multiEntry, unique } = store.index(name);
    return { name, multiEntry, unique, ...savedPath(keyPath) };
  });
  const { name, autoIncrement, keyPath } = store;
  return { name, autoIncrement, records, indexes, ...savedPath(keyPath) };
}

/** A token is small and a cache is large, so the smallest stores and records are kept first. */
function fit(stores: SavedStore[], room: Room): void {
  const total = ({ records }: SavedStore): number => records.reduce((n, it) => n + sizeOf(it), 0);
  for (const store of stores.toSorted((a, b) => total(a) - total(b))) {
    const bySize = store.records.toSorted((a, b) => sizeOf(a) - sizeOf(b));
    const kept = new Set(bySize.filter((it) => (room.chars -= sizeOf(it)) >= 0));
    if (kept.size < bySize.length) room.leftOut.add(TOO_MUCH);
    store.records = store.records.filter((it) => kept.has(it));
  }
}

/** With `maxChars`, it leaves out the records that do not fit or could not be brought back exactly. */
export async function read(name: string, maxChars?: number): Promise<ReadDatabase> {
  const opening = indexedDB.open(name);
  // The site has just deleted it. An empty one in its place would keep the site from making its own.
  opening.onupgradeneeded = () => opening.transaction?.abort();
  const database = await settled(opening);
  database.onversionchange = () => database.close();
  try {
    const names = [...database.objectStoreNames];
    const room = maxChars ? { chars: maxChars, leftOut: new Set<string>() } : undefined;
    const transaction = names.length > 0 && database.transaction(names);
    const stores = await Promise.all(
      transaction ? names.map((it) => readStore(transaction.objectStore(it), room)) : [],
    );
    if (room) fit(stores, room);
    const leftOut = [...(room?.leftOut ?? [])].toSorted();
    return { database: { name, version: database.version, stores }, leftOut };
  } finally {
    database.close();
  }
}

function valueOf(record: SavedRecord, name: "key" | "value"): unknown {
  const encoded = record[`${name}Encoded`];
  return encoded === undefined ? record[name] : parseEvaluationResultValue(encoded);
}

function createStores(database: IDBDatabase, stores: SavedStore[]): void {
  for (const old of Array.from(database.objectStoreNames)) database.deleteObjectStore(old);
  for (const { name, autoIncrement, keyPath, keyPathArray, indexes } of stores) {
    const store = database.createObjectStore(name, {
      autoIncrement,
      keyPath: keyPathArray ?? keyPath,
    });
    for (const index of indexes)
      store.createIndex(index.name, index.keyPathArray ?? index.keyPath ?? "", index);
  }
}

/** Puts the records in one transaction. Others stay, since a saved login may have left them out. */
export async function write({ name, version, stores }: SavedDatabase): Promise<void> {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => createStores(opening.result, stores);
  const database = await settled(opening);
  try {
    if (stores.length === 0) return;
    const transaction = database.transaction(
      stores.map((store) => store.name),
      "readwrite",
    );
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const { name: storeName, records } of stores) {
          const store = transaction.objectStore(storeName);
          for (const it of records)
            store.put(valueOf(it, "value"), valueOf(it, "key") as IDBValidKey);
        }
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  } finally {
    database.close();
  }
}
