import { randomUUID } from "node:crypto";
import { MastraBrowser } from "@mastra/core/browser";
import type { InputProcessor } from "@mastra/core/processors";
import { isFacadePool, type FacadePool, type StagehandFacadeTools } from "@stagehand-facade/core";
import { facadeTools, type FacadeToolSet } from "./facade-tools.ts";

/**
 * For `new Agent({ browser })`: gives the agent the three tools and their instructions. A pool gives
 * each thread its own browser. Closing it closes the facade or the pool, for good.
 */
export class FacadeBrowser extends MastraBrowser {
  override readonly id = `stagehand-facade-${randomUUID()}`;
  override readonly name = "Stagehand Facade";
  override readonly provider = "stagehand-facade";
  readonly #source: StagehandFacadeTools | FacadePool;

  constructor(source: StagehandFacadeTools | FacadePool) {
    super({ scope: isFacadePool(source) ? "thread" : "shared" });
    this.#source = source;
  }

  override getTools(): FacadeToolSet {
    return facadeTools(this.#source);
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
    ];
  }

  override async closeThreadSession(threadId: string): Promise<void> {
    if (!isFacadePool(this.#source)) return;
    await this.#source.release(threadId);
    this.notifyBrowserClosed(threadId);
  }

  /** A facade launches its browser on the first call. */
  protected override async doLaunch(): Promise<void> {}

  protected override doClose(): Promise<void> {
    return this.#source.close();
  }

  /** Pages live in the browser, and the host holds no copy of their state. */
  protected override async getActivePage(): Promise<null> {
    return null;
  }

  protected override getBrowserStateForThread(): null {
    return null;
  }
}
