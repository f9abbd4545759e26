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
import { facadeTools, type FacadeToolSet } from "./facade-tools.ts";
import { fromKey, fromMouse, StudioStream } from "./studio-stream.ts";
import { toolImages } from "./tool-images.ts";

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
  /** The facades that have been called: by thread for a pool, and otherwise under "". */
  readonly #sessions = new Map<string, { facade: Facade; state?: BrowserState }>();

  constructor(source: Facade | FacadePool) {
    super({ scope: isFacadePool(source) ? "thread" : "shared" });
    this.#source = source;
  }

  override getTools(): FacadeToolSet {
    const tools = facadeTools(this.#source);
    for (const tool of Object.values(tools)) {
      const { execute } = tool;
      tool.execute = (input, context) => {
        // A pool that is full, or a browser that is closed, fails the call itself.
        void Promise.allSettled([this.#begin(context?.agent?.threadId, context?.abortSignal)]);
        return (execute as NonNullable<typeof execute>)(input, context);
      };
    }
    return tools;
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
    return this.#sessions.has(this.#keyOf(threadId));
  }

  override async startScreencast({ threadId }: ScreencastOptions = {}): Promise<ScreencastStream> {
    const facade = this.#facadeOf(threadId);
    return new StudioStream(facade, () => this.#forget(this.#keyOf(threadId), facade));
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
    const session = this.#sessions.get(key);
    if (!session) return null;
    try {
      for await (const { tabs } of session.facade.watch({ frames: false })) {
        return (session.state = {
          tabs: tabs.map(({ url, title }) => ({ url, title })),
          activeTabIndex: tabs.findIndex(({ current }) => current),
        });
      }
    } catch {
      // The browser did not start, which the tool's own result has said. Closing must still work.
    }
    this.#forget(key, session.facade);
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
    return this.#sessions.get(this.#keyOf(threadId))?.state ?? null;
  }

  /** Studio shows a browser once it is told that there is one. */
  async #begin(threadId: string | undefined, signal: AbortSignal | undefined): Promise<void> {
    const source = this.#source;
    const key = isFacadePool(source) ? (threadId ?? "") : "";
    const facade = isFacadePool(source) ? await source.get(key, { signal }) : source;
    if (this.#sessions.get(key)?.facade === facade) return;
    this.#sessions.set(key, { facade });
    // `launch` would tell the viewers of every thread, and not only this one's.
    if (this.status === "pending") this.status = "ready";
    this.notifyBrowserReady(key);
  }

  #forget(key: string, facade: Facade): void {
    if (this.#sessions.get(key)?.facade !== facade) return;
    this.#sessions.delete(key);
    this.notifyBrowserClosed(key);
  }

  #keyOf(threadId = this.getCurrentThread()): string {
    return isFacadePool(this.#source) ? threadId : "";
  }

  #facadeOf(threadId: string | undefined): Facade {
    const facade = this.#sessions.get(this.#keyOf(threadId))?.facade;
    if (!facade) throw new Error("This thread has no browser yet.");
    return facade;
  }
}
