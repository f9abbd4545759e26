import {
  givenState,
  type GivenCookie,
  type GivenState,
} from "../../../protocol/commands/network-state.ts";
import type { Cookie, Header, StorageState } from "../../../protocol/network.ts";
import type { Browser } from "../../browser/browser.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { ignore, messageOf } from "../../kernel/errors.ts";
import { Progress } from "../../kernel/progress.ts";
import { addCookies, getCookies, removeCookies, toCookieParam } from "./cookies.ts";
import { evaluateIn, openHiddenPage } from "./hidden-page.ts";
import { describeRefused, missingFrom } from "./refused-cookies.ts";

type OriginState = NonNullable<GivenState["origins"]>[number];

/** Each origin costs a navigation, so a long list is shared among pages. */
const ORIGINS_PER_PAGE = 8;
const MAX_PAGES = 4;
/** Less than a host waits, so that it is told why. */
const STATE_MS = 25_000;

/** By index, because an item can be named like a member of `Storage`. */
const READ = `Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at))
  .map((name) => ({ name, value: localStorage.getItem(name) }))`;

function write(items: Header[]): string {
  return `localStorage.clear();
    for (const { name, value } of ${JSON.stringify(items)}) localStorage.setItem(name, value);`;
}

function webOrigin(url: string): string | undefined {
  return /^https?:/i.test(url) ? URL.parse(url)?.origin : undefined;
}

/** What is known of a context's storage without asking the browser. */
class Remembered {
  /** Every origin that may have local storage. */
  readonly origins = new Set<string>();
  /** What was loaded, for the parts that we do not understand and the origins that we cannot open. */
  readonly loaded = new Map<string, OriginState>();
  otherParts: object = {};
  /** Loaded cookies that the browser refused. They are saved again, so that the file keeps them. */
  refused: GivenCookie[] = [];
}

/** Cookies and local storage, in Playwright's format. */
export class SavedState {
  readonly #browser: Browser;
  readonly #known: Remembered;

  constructor(browser: Browser) {
    this.#browser = browser;
    this.#known = browser.defaultContext.state(Remembered);
    browser.on("navigated", ({ frame, newDocument }) => {
      // A frame of another site has storage apart from its origin's own, which the format cannot hold.
      const origin = newDocument && frame.session === frame.tab.session && webOrigin(frame.url);
      if (origin) this.#known.origins.add(origin);
    });
  }

  async read(progress: Progress): Promise<StorageState> {
    const found = new Map<string, Header[]>();
    const origins = [...this.#known.origins];
    await this.#visit(progress, origins, async (session, origin) => {
      found.set(origin, await evaluateIn(session, READ));
    });
    const states = [...new Set([...origins, ...this.#known.loaded.keys()])].flatMap((origin) => {
      const {
        origin: _origin,
        localStorage: loaded,
        ...others
      } = this.#known.loaded.get(origin) ?? {};
      const localStorage = found.get(origin) ?? loaded ?? [];
      const empty = localStorage.length === 0 && Object.keys(others).length === 0;
      return empty ? [] : [{ origin, localStorage, ...others }];
    });
    const cookies = await progress.race(getCookies(this.#browser.connection.root));
    this.#known.refused = missingFrom(cookies, this.#known.refused);
    cookies.push(...(this.#known.refused as Cookie[]));
    return { cookies, origins: states, ...this.#known.otherParts };
  }

  /** Notes which of the cookies that were just written the browser refused, and gives a warning. */
  async checkCookies(progress: Progress, given: GivenCookie[] = []): Promise<string | undefined> {
    const held = await progress.race(getCookies(this.#browser.connection.root));
    this.#known.refused = missingFrom(held, given);
    if (this.#known.refused.length === 0) return undefined;
    const warning = describeRefused(this.#known.refused);
    this.#browser.notify(warning);
    return warning;
  }

  /** Adds to what the browser has, or with `replace` removes that first. */
  async write(progress: Progress, state: GivenState, replace: boolean): Promise<void> {
    const { cookies = [], origins = [], ...otherParts } = state;
    const { root } = this.#browser.connection;
    // A bad cookie must be found before anything is removed.
    cookies.forEach(toCookieParam);
    const given = new Map(origins.map((it) => [webOrigin(it.origin) ?? it.origin, it]));
    if (replace) {
      await progress.race(removeCookies(root));
      this.#known.refused = [];
      this.#known.loaded.clear();
    }
    await progress.race(addCookies(root, cookies));
    this.#known.otherParts = otherParts;
    for (const [origin, entry] of given) this.#known.loaded.set(origin, entry);

    const wanted = [...given.keys()].filter(webOrigin);
    const targets = new Set([...wanted, ...(replace ? this.#known.origins : [])]);
    await this.#visit(progress, [...targets], async (session, origin) => {
      await evaluateIn(session, write(given.get(origin)?.localStorage ?? []));
      this.#known.origins.add(origin);
    });
  }

  /** Runs `task` in an empty, made-up document of each origin that the policy allows. */
  async #visit(
    progress: Progress,
    origins: string[],
    task: (session: CdpSession, origin: string) => Promise<void>,
  ): Promise<void> {
    const queue = origins.filter((origin) => this.#allowed(origin));
    const work = async (): Promise<void> => {
      const opening = openHiddenPage(this.#browser, "about:blank");
      try {
        const { session } = await progress.race(opening);
        await progress.race(answerEverything(session));
        for (let origin; (origin = queue.shift());) {
          const { errorText } = await progress.race(session.send("Page.navigate", { url: origin }));
          // The browser may refuse an origin, or swap it for its https twin.
          if (errorText || (await progress.race(evaluateIn(session, "origin"))) !== origin)
            continue;
          const failed = `The local storage of ${origin} failed`;
          await progress.race(
            task(session, origin).catch((error: unknown) => {
              throw new Error(`${failed}: ${messageOf(error)}`);
            }),
          );
        }
      } finally {
        opening.then((page) => page.close(), ignore);
      }
    };
    const pages = Math.min(MAX_PAGES, Math.ceil(queue.length / ORIGINS_PER_PAGE));
    await Promise.all(Array.from({ length: pages }, work));
  }

  #allowed(origin: string): boolean {
    try {
      this.#browser.policy.checkUrl(origin);
      return true;
    } catch {
      return false;
    }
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
  const saved = browser.feature(SavedState);
  return withDeadline(async (progress) => {
    await saved.write(progress, parsed.data, false);
    return await saved.checkCookies(progress, parsed.data.cookies);
  });
}

export function saveState(browser: Browser): Promise<StorageState> {
  return withDeadline((progress) => browser.feature(SavedState).read(progress));
}

async function answerEverything(session: CdpSession): Promise<void> {
  session.on("Fetch.requestPaused", ({ requestId }) => {
    const responseHeaders = [
      { name: "content-type", value: "text/html" },
      { name: "cache-control", value: "no-store" },
    ];
    session.post("Fetch.fulfillRequest", {
      requestId,
      responseCode: 200,
      responseHeaders,
      body: "",
    });
  });
  await Promise.all([
    session.send("Network.enable", {}),
    // The origin's service worker would otherwise answer first, and might ask its server.
    session.send("Network.setBypassServiceWorker", { bypass: true }),
    session.send("Fetch.enable", {}),
  ]);
}
