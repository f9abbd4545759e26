import type { Outcome, Settings } from "../../protocol/wire.ts";
import type { Browser } from "../browser/model.ts";
import { forgetState, moveState } from "../code/state.ts";
import { Downloads } from "../features/downloads/downloads.ts";
import { ignore } from "../kernel/errors.ts";
import type { HostRequests } from "../kernel/host-requests.ts";
import { ViewersByFacade } from "../person/viewers.ts";
import { tapes } from "../tools/routines/tape.ts";
import type { BrowserLink } from "./browser-link.ts";

/** How long the connection to a kept browser waits for the next facade. */
const LINGER_MS = 30 * 60_000;
/** Heard by the runtimes of other bundles, whose rules must not outlast their facades. */
const ATTACHED = "stagehand-facade-attached";

/** These are given to a tab once, so a connection that has them cannot serve other ones. */
function setupOf({ viewport, device, httpCredentials }: Settings): string {
  return JSON.stringify([viewport, device, httpCredentials]);
}

/** The facades that use this browser. The connection lasts as long as they do, or waits for the next. */
export class Facades {
  readonly #link: BrowserLink;
  readonly #onGone: (facade: string) => void;
  readonly #attached = new Map<string, Settings>();
  /** The last facade that said that the browser outlasts it. */
  #lastKept: Settings | undefined;
  #lingering: ReturnType<typeof setTimeout> | undefined;
  #closing: Promise<void> = Promise.resolve();

  /** `onGone` is told of a facade that went without a word, and may have left a call waiting. */
  constructor(link: BrowserLink, onGone: (facade: string) => void) {
    this.#link = link;
    this.#onGone = onGone;
    globalThis.addEventListener(ATTACHED, () => this.#lingering && this.#close());
  }

  async open(settings: Settings): Promise<Browser> {
    if (!this.#attached.has(settings.facade)) this.#attach(settings);
    await this.#closing;
    return this.#link.open(settings);
  }

  /** Without `host`, it does nothing while there are downloads that the facade should first be given. */
  async release(facade: string, host?: HostRequests): Promise<Outcome> {
    const settings = this.#attached.get(facade);
    if (!settings) return { kind: "outcome" };
    const browser = await this.#link.current?.catch(ignore);
    const calledLast = this.#attached.size === 1 || browser?.settings.facade === facade;
    const downloads = calledLast ? browser?.feature(Downloads) : undefined;
    if (!host && downloads?.anyUnsaved) return { kind: "outcome", value: "downloads" };
    const warnings = host && (await downloads?.finish({ host, settings }));

    this.#attached.delete(facade);
    tapes.delete(facade);
    if (!settings.kept) forgetState(facade);
    const headless = navigator.userAgent.includes("Headless");
    const stays = settings.kept === "always" || (settings.kept === "headless" && headless);
    if (this.#attached.size === 0 && !stays) await this.#close();
    else await browser?.feature(ViewersByFacade).release(facade);
    if (this.#attached.size === 0 && stays)
      this.#lingering = setTimeout(() => void this.#close(), LINGER_MS);
    return { kind: "outcome", warnings };
  }

  #attach(settings: Settings): void {
    const last = this.#lastKept;
    const takesOver = settings.kept && last && setupOf(last) === setupOf(settings);
    if (settings.kept) {
      // Stagehand admits one host at a time, so if the last is still here, its process was killed.
      if (last && this.#attached.delete(last.facade)) {
        this.#onGone(last.facade);
        tapes.delete(last.facade);
        this.#link.current
          ?.then((browser) => browser.feature(ViewersByFacade).release(last.facade))
          .catch(ignore);
      }
      if (last) moveState(last.facade, settings.facade);
      this.#lastKept = settings;
    }
    if (!takesOver && this.#attached.size === 0) void this.#close();
    this.#stopLingering();
    this.#attached.set(settings.facade, settings);
    globalThis.dispatchEvent(new Event(ATTACHED));
  }

  #close(): Promise<void> {
    this.#stopLingering();
    return (this.#closing = Promise.all([this.#closing, this.#link.close()]).then(
      () => undefined,
      ignore,
    ));
  }

  #stopLingering(): void {
    clearTimeout(this.#lingering);
    this.#lingering = undefined;
  }
}
