import {
  MastraBrowser,
  type BrowserState,
  type BrowserTabState,
  type KeyboardEventParams,
  type MouseEventParams,
  type ScreencastOptions,
  type ScreencastStream,
} from "@mastra/core/browser";
import type { InputProcessor } from "@mastra/core/processors";
import { isFacadePool, type FacadePool, type Facade } from "@stagehand-facade/core/client";
import { toolsOver, type FacadeToolSet } from "./facade-tools.ts";
import { fromKey, fromMouse, StudioStream } from "./studio-stream.ts";
import { toolImages } from "./tool-images.ts";

type Session = { state?: BrowserState };

/** A connected pool does not say when it closes a browser. */
const KNOWN_THREADS = 10_000;

/**
 * For `new Agent({ browser })`: gives the agent the three tools and their instructions. A pool gives
 * each thread its own browser. Closing it closes the facade or the pool, for good.
 * Studio's browser view shows the current tab, from the first tool call on.
 */
export class FacadeBrowser extends MastraBrowser {
  override readonly id = `stagehand-facade-${crypto.randomUUID()}`;
  override readonly name = "Stagehand Facade";
  override readonly provider = "stagehand-facade";
  readonly #source: Facade | FacadePool;
  /** The browsers that have been called: by thread for a pool, and otherwise under "". */
  readonly #sessions = new Map<string, Session>();

  constructor(source: Facade | FacadePool) {
    super({ scope: isFacadePool(source) ? "thread" : "shared" });
    this.#source = source;
  }

  override getTools(): FacadeToolSet {
    return toolsOver(this.#source, (thread) => this.#begin(this.#keyOf(thread)));
  }

  /** Replaces Mastra's own note, which announces state updates that the tools' results make needless. */
  override getInputProcessors(): InputProcessor[] {
    const content = this.#source.instructions();
    return [
      {
        id: "stagehand-facade-instructions",
        processInput: ({ messages, systemMessages }) => ({
          messages,
          systemMessages: [...systemMessages, { role: "system", content }],
        }),
      },
      toolImages(),
    ];
  }

  override async closeThreadSession(threadId: string): Promise<void> {
    if (!isFacadePool(this.#source)) return;
    this.#sessions.delete(threadId);
    await this.#source.release(threadId);
    this.notifyBrowserClosed(threadId);
  }

  override hasThreadSession(threadId: string): boolean {
    return this.#sessionOf(threadId) !== undefined;
  }

  override async startScreencast({ threadId }: ScreencastOptions = {}): Promise<ScreencastStream> {
    const [key, session] = [this.#keyOf(threadId), this.#sessionOf(threadId)];
    return new StudioStream(this.#facadeOf(threadId), () => this.#forget(key, session));
  }

  override async injectMouseEvent(event: MouseEventParams, threadId?: string): Promise<void> {
    await this.#facadeOf(threadId).sendInput(fromMouse(event));
  }

  override async injectKeyboardEvent(event: KeyboardEventParams, threadId?: string): Promise<void> {
    const inputs = fromKey(event);
    if (inputs.length > 0) await this.#facadeOf(threadId).sendInput(...inputs);
  }

  override async getBrowserState(threadId?: string): Promise<BrowserState | null> {
    const key = this.#keyOf(threadId);
    const session = this.#sessionOf(threadId);
    if (!session) return null;
    try {
      for await (const { tabs } of this.#facadeOf(threadId).watch({ frames: false })) {
        return (session.state = {
          tabs: tabs.map(({ url, title }) => ({ url, title })),
          activeTabIndex: tabs.findIndex(({ current }) => current),
        });
      }
    } catch {
      // The browser did not start, which the tool's own result has said. Closing must still work.
    }
    this.#forget(key, session);
    return null;
  }

  override async getCurrentUrl(threadId?: string): Promise<string | null> {
    const state = await this.getBrowserState(threadId);
    return state?.tabs[state.activeTabIndex]?.url ?? null;
  }

  override async getTabState(threadId?: string): Promise<BrowserTabState[]> {
    return (await this.getBrowserState(threadId))?.tabs ?? [];
  }

  override async getActiveTabIndex(threadId?: string): Promise<number> {
    return (await this.getBrowserState(threadId))?.activeTabIndex ?? 0;
  }

  /** A facade launches its browser on the first call. */
  protected override async doLaunch(): Promise<void> {}

  protected override doClose(): Promise<void> {
    this.#sessions.clear();
    return this.#source.close();
  }

  protected override async getActivePage(threadId?: string): Promise<{ url(): string } | null> {
    const url = await this.getCurrentUrl(threadId);
    return url === null ? null : { url: () => url };
  }

  /** Mastra cannot wait here, so this is the state as it was last read. */
  protected override getBrowserStateForThread(threadId?: string): BrowserState | null {
    return this.#sessionOf(threadId)?.state ?? null;
  }

  /** Studio shows a browser once it is told that there is one. */
  #begin(key: string): void {
    for (const known of this.#sessions.keys()) {
      if (this.#isGone(known) || this.#sessions.size >= KNOWN_THREADS) this.#forget(known);
    }
    if (this.#sessions.has(key)) return;
    this.#sessions.set(key, {});
    // `launch` would tell the viewers of every thread, and not only this one's.
    if (this.status === "pending") this.status = "ready";
    this.notifyBrowserReady(key);
  }

  #isGone(key: string): boolean {
    return isFacadePool(this.#source) && this.#source.has?.(key) === false;
  }

  #sessionOf(threadId: string | undefined): Session | undefined {
    const key = this.#keyOf(threadId);
    if (this.#isGone(key)) this.#forget(key);
    return this.#sessions.get(key);
  }

  /** With `session`, only if a later one has not taken its place. */
  #forget(key: string, session = this.#sessions.get(key)): void {
    if (!session || this.#sessions.get(key) !== session) return;
    this.#sessions.delete(key);
    this.notifyBrowserClosed(key);
  }

  #keyOf(threadId = this.getCurrentThread()): string {
    return isFacadePool(this.#source) ? threadId : "";
  }

  #facadeOf(threadId: string | undefined): Facade {
    if (!this.#sessionOf(threadId)) throw new Error("This thread has no browser yet.");
    return isFacadePool(this.#source) ? this.#source.for(this.#keyOf(threadId)) : this.#source;
  }
}
