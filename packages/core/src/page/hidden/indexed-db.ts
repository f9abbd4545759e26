/** Reads and writes an origin's IndexedDB in Playwright's format. It runs in an empty, hidden page. */
import { parseEvaluationResultValue, serializeAsCallArgument } from "embedded:playwright-utility";
import type {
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
function field(name: "key" | "value", value: unknown, exactly: boolean): SavedRecord {
  let plain = true;
  const seen = new Set<unknown>();
  const look = (part: unknown): { fallThrough: unknown } => {
    // JSON cannot hold a cycle.
    plain &&= isJson(part) && !seen.has(part);
    if (typeof part === "object" && part) seen.add(part);
    if (exactly && !survives(part)) throw new Error(`it holds a ${part?.constructor.name}`);
    return { fallThrough: part };
  };
  const encoded = serializeAsCallArgument(value, look, { extendedSerialization: true });
  return plain ? { [name]: value } : { [`${name}Encoded`]: encoded };
}

function savedPath(keyPath: string | string[] | null): SavedKeyPath {
  if (keyPath === null) return {};
  return typeof keyPath === "string" ? { keyPath } : { keyPathArray: keyPath };
}

async function readStore(store: IDBObjectStore, room?: { chars: number }): Promise<SavedStore> {
  const records: SavedRecord[] = [];
  const request = store.openCursor();
  for (let cursor; (cursor = await settled(request)); cursor.continue()) {
    const exactly = room !== undefined;
    const key = store.keyPath === null && field("key", cursor.key, exactly);
    const record = { ...key, ...field("value", cursor.value, exactly) };
    if (room && (room.chars -= JSON.stringify(record).length) < 0)
      throw new Error("it is too large");
    records.push(record);
  }
  const indexes = [...store.indexNames].map((name) => {
    const { keyPath, multiEntry, unique } = store.index(name);
    return { name, multiEntry, unique, ...savedPath(keyPath) };
  });
  const { name, autoIncrement, keyPath } = store;
  return { name, autoIncrement, records, indexes, ...savedPath(keyPath) };
}

/** With `maxChars`, it throws unless the database is that small, and can be brought back exactly. */
export async function read(name: string, maxChars?: number): Promise<SavedDatabase> {
  const database = await settled(indexedDB.open(name));
  try {
    const names = [...database.objectStoreNames];
    const room = maxChars ? { chars: maxChars } : undefined;
    const transaction = names.length > 0 && database.transaction(names);
    const stores = transaction
      ? names.map((it) => readStore(transaction.objectStore(it), room))
      : [];
    return { name, version: database.version, stores: await Promise.all(stores) };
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

/** Replaces the records of a database in one transaction. It is not deleted, which an open tab would block. */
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
          store.clear();
          for (const it of records)
            store.add(valueOf(it, "value"), valueOf(it, "key") as IDBValidKey);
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
