/** The local storage and IndexedDB of the origin that a hidden page is at. */
import databaseScript from "embedded:script/page/hidden/indexed-db";
import type { ReadDatabase } from "../../../protocol/indexed-db.ts";
import type { Header } from "../../../protocol/network.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { piecesOf } from "../../kernel/pieces.ts";
import { evaluateIn } from "../hidden-pages/hidden-page.ts";

/** By index, because an item can be named like a member of `Storage`. */
const READ_ITEMS = `Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at))
  .map((name) => ({ name, value: localStorage.getItem(name) }))`;

/** Evaluates `code`, in which `given` is `value`. */
function evaluateWith(session: CdpSession, value: unknown, code: string): Promise<unknown> {
  const statements = piecesOf(JSON.stringify(value)).map(
    (piece, index) => `void (globalThis.json ${index ? "+=" : "="} ${JSON.stringify(piece)})`,
  );
  for (const expression of statements) session.post("Runtime.evaluate", { expression });
  return evaluateIn(session, `{ const given = JSON.parse(json); ${code} }`);
}

export function readItems(session: CdpSession): Promise<Header[]> {
  return evaluateIn(session, READ_ITEMS);
}

export async function writeItems(session: CdpSession, items: Header[]): Promise<void> {
  const code = `localStorage.clear(); for (const it of given) localStorage.setItem(it.name, it.value);`;
  await evaluateWith(session, items, code);
}

export function listDatabases(session: CdpSession): Promise<string[]> {
  return evaluateIn(session, `indexedDB.databases().then((all) => all.map(({ name }) => name))`);
}

/** With `maxChars`, it leaves out the records that do not fit or could not be brought back exactly. */
export async function readDatabase(
  session: CdpSession,
  name: string,
  maxChars?: number,
): Promise<ReadDatabase> {
  const read = `${databaseScript}.read(${JSON.stringify(name)}, ${maxChars}).then(JSON.stringify)`;
  return JSON.parse(await evaluateIn(session, read)) as ReadDatabase;
}

export async function writeDatabase(session: CdpSession, database: unknown): Promise<void> {
  await evaluateWith(session, database, `${databaseScript}.write(given)`);
}

/** Also those that a tab has open. */
export async function clearDatabases(session: CdpSession, origin: string): Promise<void> {
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
}
