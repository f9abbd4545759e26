import { same } from "../../../contract/merge-logins.ts";
import { givenState, type GivenState } from "../../../protocol/commands/network-state.ts";
import type { Cookie, StorageState } from "../../../protocol/network.ts";
import type { Outcome } from "../../../protocol/wire.ts";
import type { Context } from "../../browser/context.ts";
import type { Browser, Frame } from "../../browser/model.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { messageOf } from "../../kernel/errors.ts";
import { Progress } from "../../kernel/progress.ts";
import { quote } from "../../kernel/quote.ts";
import { CookieJar, toCookieParam } from "./cookies.ts";
import { visitOrigins } from "./origin-pages.ts";
import * as storage from "./origin-storage.ts";
import { addEach, describeRefused, missingFrom } from "./refused-cookies.ts";

type OriginState = NonNullable<GivenState["origins"]>[number];

/** Less than a host waits, so that it is told why. */
const STATE_MS = 25_000;
/** Of one database in a saved login. More is a cache, and no login. */
const DATABASE_CHARS = 5_000_000;

/** What is known of a context's storage without asking the browser. */
class Remembered {
  /** Every origin that may have storage. */
  readonly origins = new Set<string>();
  /** Those that a tab has been at since they were last read for a login, each with its last visit. */
  readonly visited = new Map<string, symbol>();
  /** What was last loaded, or read for a login. It also has the parts that we do not understand. */
  readonly loaded = new Map<string, OriginState>();
  otherParts: object = {};
  /** The login that a host was last given. */
  lastSaved: StorageState | undefined;
  /** Loaded cookies that the browser refused. They are saved again, so that the file keeps them. */
  refused: unknown[] = [];
  /** Likewise the databases, by origin. */
  readonly refusedDatabases = new Map<string, unknown[]>();
}

function webOrigin(url: string): string | undefined {
  return /^https?:/i.test(url) ? URL.parse(url)?.origin : undefined;
}

function databasesOf(state: OriginState | undefined): unknown[] {
  return Array.isArray(state?.["indexedDB"]) ? state["indexedDB"] : [];
}

function nameOf(database: unknown): string {
  return String((Object(database) as { name?: unknown }).name);
}

function isEmpty(state: OriginState): boolean {
  const others = Object.keys(state).filter((key) => !/^(origin|localStorage|indexedDB)$/.test(key));
  return [state.localStorage ?? [], databasesOf(state), others].every(({ length }) => length === 0);
}

/** A frame of another site has storage apart from its origin's own, which the format cannot hold. */
function storageOriginOf(frame: Frame): string | undefined {
  return frame.session === frame.tab.session ? webOrigin(frame.url) : undefined;
}

/** Notes each origin that a context's tabs visit, since the browser cannot list them. */
export class VisitedOrigins {
  constructor(browser: Browser) {
    browser.on("navigated", ({ frame, newDocument }) => {
      const origin = newDocument && storageOriginOf(frame);
      if (!origin) return;
      const known = frame.tab.context.state(Remembered);
      known.origins.add(origin);
      known.visited.set(origin, Symbol("visit"));
    });
  }
}

/** A context's cookies, local storage and IndexedDB, in Playwright's format. */
export class SavedState {
  readonly #place: { browser: Browser; context: Context };
  readonly #known: Remembered;
  readonly #cookies: CookieJar;
  /** What was left out of a login, or refused by the browser, for the user. */
  readonly warnings: string[] = [];

  constructor(browser: Browser, context: Context) {
    this.#place = { browser, context };
    this.#known = context.state(Remembered);
    this.#cookies = new CookieJar(browser, context);
  }

  /** For a `login`, records that could not be brought back are left out, where `all` would mangle them. */
  async read(progress: Progress, databases: "none" | "all" | "login"): Promise<StorageState> {
    const known = this.#known;
    const { browser, context } = this.#place;
    const found = new Map<string, Partial<OriginState>>();
    const frames = browser.tabsOf(context).flatMap((tab) => [...tab.frames.values()]);
    const open = new Set(frames.map(storageOriginOf));
    const visits = new Map(known.visited);
    // A login is read after most calls, so an origin that no tab has been at since is not opened.
    const wanted = databases === "login" ? visits.keys() : known.origins;
    await visitOrigins(progress, this.#place, wanted, async (session, origin) => {
      const localStorage = await storage.readItems(session);
      const indexedDB =
        databases === "none" ? [] : await this.#readDatabases(session, origin, databases);
      found.set(origin, { localStorage, indexedDB });
      if (databases !== "login") return;
      known.loaded.set(origin, { ...known.loaded.get(origin), origin, localStorage, indexedDB });
      if (!open.has(origin) && known.visited.get(origin) === visits.get(origin))
        known.visited.delete(origin);
    });
    const origins = [...new Set([...known.origins, ...known.loaded.keys()])].flatMap((origin) => {
      const entry = { localStorage: [], ...known.loaded.get(origin), ...found.get(origin) };
      const state: OriginState = Object.assign({ origin }, entry, { origin });
      const unwanted =
        databases === "login" ? databasesOf(state).length === 0 : databases === "none";
      if (unwanted) delete state["indexedDB"];
      return isEmpty(state) ? [] : [state];
    });
    const cookies = await progress.race(this.#cookies.get());
    known.refused = missingFrom(cookies, known.refused).map(({ cookie }) => cookie);
    cookies.push(...(known.refused as Cookie[]));
    return { cookies, origins, ...known.otherParts } as StorageState;
  }

  /** Replaces all that the context has. */
  async replace(progress: Progress, state: GivenState): Promise<void> {
    const known = this.#known;
    // A bad cookie must be found before anything is removed.
    state.cookies?.forEach(toCookieParam);
    await progress.race(this.#cookies.remove());
    known.loaded.clear();
    known.refusedDatabases.clear();
    known.refused = [];
    await progress.race(this.#cookies.add(state.cookies ?? []));
    await this.#write(progress, state, known.origins, async (session, origin, databases) => {
      await storage.clearDatabases(session, origin);
      for (const database of databases) await storage.writeDatabase(session, database);
    });
  }

  /** Adds a saved login to what the context has. */
  async load(progress: Progress, state: GivenState, cookies: unknown[]): Promise<void> {
    const known = this.#known;
    const { warnings } = this;
    const refused = await progress.race(addEach(this.#cookies, cookies));
    known.refused = refused.map(({ cookie }) => cookie);
    if (refused.length > 0) warnings.push(describeRefused(refused));
    await this.#write(progress, state, [], async (session, origin, databases) => {
      for (const database of databases) {
        await storage.writeDatabase(session, database).catch((error: unknown) => {
          known.refusedDatabases.set(origin, [
            ...(known.refusedDatabases.get(origin) ?? []),
            database,
          ]);
          warnings.push(
            `The saved IndexedDB database ${quote(nameOf(database))} of ${origin} was not loaded (${messageOf(error)}).`,
          );
        });
      }
    });
    for (const warning of warnings) this.#place.browser.notify(warning);
  }

  /** The local storage of `emptied` is cleared, unless the state has some for it. */
  async #write(
    progress: Progress,
    state: GivenState,
    emptied: Iterable<string>,
    writeDatabases: (session: CdpSession, origin: string, databases: unknown[]) => Promise<void>,
  ): Promise<void> {
    const known = this.#known;
    const { cookies: _cookies, origins = [], ...otherParts } = state;
    const given = new Map(origins.map((it) => [webOrigin(it.origin) ?? it.origin, it]));
    known.otherParts = otherParts;
    for (const [origin, entry] of given) known.loaded.set(origin, entry);
    const targets = new Set([...given.keys().filter(webOrigin), ...emptied]);
    await visitOrigins(progress, this.#place, targets, async (session, origin) => {
      await storage.writeItems(session, given.get(origin)?.localStorage ?? []);
      await writeDatabases(session, origin, databasesOf(given.get(origin)));
      known.origins.add(origin);
    });
  }

  async #readDatabases(
    session: CdpSession,
    origin: string,
    mode: "all" | "login",
  ): Promise<unknown[]> {
    const names = await storage.listDatabases(session);
    if (mode === "all")
      return Promise.all(
        names.map(async (it) => (await storage.readDatabase(session, it)).database),
      );
    const read = names.map(async (name) => {
      const which = `the IndexedDB database ${quote(name)} of ${origin}`;
      try {
        const { database, leftOut } = await storage.readDatabase(session, name, DATABASE_CHARS);
        if (leftOut.length > 0) {
          const held = leftOut.join(" or ");
          this.warnings.push(`The saved login lacks the records of ${which} that hold ${held}.`);
        }
        return [database];
      } catch (error) {
        if (!(await storage.listDatabases(session)).includes(name)) return [];
        this.warnings.push(`The saved login lacks changes to ${which} (${messageOf(error)}).`);
        return databasesOf(this.#known.loaded.get(origin)).filter((it) => nameOf(it) === name);
      }
    });
    const refused = this.#known.refusedDatabases.get(origin) ?? [];
    return [
      ...(await Promise.all(read)).flat(),
      ...refused.filter((it) => !names.includes(nameOf(it))),
    ];
  }
}

async function withDeadline<T>(task: (progress: Progress) => Promise<T>): Promise<T> {
  const progress = new Progress(STATE_MS, () => new Error(`it took over ${STATE_MS} ms`));
  return task(progress).finally(() => progress.end());
}

export async function loadState(browser: Browser, state: unknown): Promise<Outcome> {
  const { cookies = [], ...rest } = state as { cookies?: unknown[] };
  const parsed = givenState.safeParse(rest);
  if (!parsed.success)
    throw new Error(`${parsed.error.issues[0]?.path.join(".")} is not in Playwright's format`);
  const saved = new SavedState(browser, browser.defaultContext);
  // A kept browser may have renewed what it saved itself, so only what is new to it is loaded.
  const { lastSaved, refused } = browser.defaultContext.state(Remembered);
  const held = browser.settings.kept && lastSaved;
  const own = held ? [...held.cookies, ...held.origins].filter((it) => !refused.includes(it)) : [];
  const isNew = (item: unknown): boolean => !own.some((it) => same(it, item));
  const fresh = { ...parsed.data, origins: parsed.data.origins?.filter(isNew) };
  await withDeadline((progress) => saved.load(progress, fresh, cookies.filter(isNew)));
  return { kind: "outcome", warnings: saved.warnings };
}

/** Isolated contexts are no part of it. */
export async function saveState(browser: Browser): Promise<Outcome> {
  const saved = new SavedState(browser, browser.defaultContext);
  const value = await withDeadline((progress) => saved.read(progress, "login"));
  browser.defaultContext.state(Remembered).lastSaved = value;
  return { kind: "outcome", value, warnings: saved.warnings };
}
