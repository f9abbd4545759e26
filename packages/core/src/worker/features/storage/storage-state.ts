import {
  givenState,
  type GivenCookie,
  type GivenState,
} from "../../../protocol/commands/network-state.ts";
import type { Cookie, StorageState } from "../../../protocol/network.ts";
import type { Browser } from "../../browser/browser.ts";
import type { Context } from "../../browser/context.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { debug } from "../../kernel/debug.ts";
import { messageOf } from "../../kernel/errors.ts";
import { Progress } from "../../kernel/progress.ts";
import { quote } from "../../kernel/quote.ts";
import { CookieJar, toCookieParam } from "./cookies.ts";
import { visitOrigins } from "./origin-pages.ts";
import * as storage from "./origin-storage.ts";
import { describeRefused, missingFrom } from "./refused-cookies.ts";

type OriginState = NonNullable<GivenState["origins"]>[number];

/** Less than a host waits, so that it is told why. */
const STATE_MS = 25_000;
/** In a saved login. A larger database is a cache, and no login. */
const DATABASE_CHARS = 5_000_000;

/** What is known of a context's storage without asking the browser. */
class Remembered {
  /** Every origin that may have storage. */
  readonly origins = new Set<string>();
  /** What was loaded, for the parts that we do not understand and the origins that we cannot open. */
  readonly loaded = new Map<string, OriginState>();
  otherParts: object = {};
  /** Loaded cookies that the browser refused. They are saved again, so that the file keeps them. */
  refused: GivenCookie[] = [];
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

/** Notes each origin that a context's tabs visit, since the browser cannot list them. */
export class VisitedOrigins {
  constructor(browser: Browser) {
    browser.on("navigated", ({ frame, newDocument }) => {
      // A frame of another site has storage apart from its origin's own, which the format cannot hold.
      const origin = newDocument && frame.session === frame.tab.session && webOrigin(frame.url);
      if (origin) frame.tab.context.state(Remembered).origins.add(origin);
    });
  }
}

/** A context's cookies, local storage and IndexedDB, in Playwright's format. */
export class SavedState {
  readonly #place: { browser: Browser; context: Context };
  readonly #known: Remembered;
  readonly #cookies: CookieJar;

  constructor(browser: Browser, context: Context) {
    this.#place = { browser, context };
    this.#known = context.state(Remembered);
    this.#cookies = new CookieJar(browser, context);
  }

  /** For a `login`, databases that could not be brought back are left out, where `all` would mangle them. */
  async read(progress: Progress, databases: "none" | "all" | "login"): Promise<StorageState> {
    const known = this.#known;
    const found = new Map<string, Partial<OriginState>>();
    await visitOrigins(progress, this.#place, known.origins, async (session, origin) => {
      const localStorage = await storage.readItems(session);
      const indexedDB =
        databases === "none" ? [] : await this.#readDatabases(session, origin, databases);
      found.set(origin, { localStorage, indexedDB });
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
    known.refused = missingFrom(cookies, known.refused);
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
    await this.#write(progress, state, known.origins, async (session, origin, databases) => {
      await storage.clearDatabases(session, origin);
      for (const database of databases) await storage.writeDatabase(session, database);
    });
  }

  /** Adds a saved login to what the context has. Gives a warning if the browser refused some of it. */
  async load(progress: Progress, state: GivenState): Promise<string | undefined> {
    const known = this.#known;
    const warnings: string[] = [];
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
    known.refused = missingFrom(await progress.race(this.#cookies.get()), state.cookies ?? []);
    if (known.refused.length > 0) warnings.unshift(describeRefused(known.refused));
    for (const warning of warnings) this.#place.browser.notify(warning);
    return warnings.join(" ") || undefined;
  }

  /** The local storage of `emptied` is cleared, unless the state has some for it. */
  async #write(
    progress: Progress,
    { cookies = [], origins = [], ...otherParts }: GivenState,
    emptied: Iterable<string>,
    writeDatabases: (session: CdpSession, origin: string, databases: unknown[]) => Promise<void>,
  ): Promise<void> {
    const known = this.#known;
    const given = new Map(origins.map((it) => [webOrigin(it.origin) ?? it.origin, it]));
    await progress.race(this.#cookies.add(cookies));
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
      return Promise.all(names.map((name) => storage.readDatabase(session, name)));
    const read = names.map((name) =>
      storage.readDatabase(session, name, DATABASE_CHARS).catch((error: unknown) => {
        debug(
          "state",
          `the database ${quote(name)} of ${origin} is not saved: ${messageOf(error)}`,
        );
        return [];
      }),
    );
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

export function loadState(browser: Browser, state: unknown): Promise<string | undefined> {
  const parsed = givenState.safeParse(state);
  if (!parsed.success)
    throw new Error(`${parsed.error.issues[0]?.path.join(".")} is not in Playwright's format`);
  const saved = new SavedState(browser, browser.defaultContext);
  return withDeadline((progress) => saved.load(progress, parsed.data));
}

/** Isolated contexts are no part of it. */
export function saveState(browser: Browser): Promise<StorageState> {
  const saved = new SavedState(browser, browser.defaultContext);
  return withDeadline((progress) => saved.read(progress, "login"));
}
