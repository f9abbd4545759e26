import { setTimeout as sleep } from "node:timers/promises";
import { CDPConnectionClosedError, StagehandBatchTimeoutError } from "@browserbasehq/stagehand";
import bundle from "embedded:bundle";
import { createInbox } from "../../src/worker/rpc/inbox.ts";

export function behave(how = "returns") {
  if (how === "throws") throw new Error("The hook threw.");
  if (how === "rejects") return Promise.reject(new Error("The hook rejected."));
  return how === "hangs" ? new Promise(() => {}) : Promise.resolve();
}

class RawFrame {
  constructor(readonly frame: unknown) {}
}

/**
 * A Stagehand with no browser, as conformance/guard/README.md describes it. `script` gives the
 * behaviour for each request that the worker's real inbox hands over.
 */
export function scriptedStagehand(script: (request: any) => any, given: any = {}) {
  const state = { installed: true, activePage: true, workerAlive: true, connected: true, ...given };
  const seen = {
    requests: [] as any[],
    batches: 0,
    installs: 0,
    newPages: 0,
    stagehandCloses: 0,
    browserCloses: 0,
    largestFrame: 0,
  };
  let batchTimeout = 0;

  const inbox = createInbox(async (text) => {
    const timeout = batchTimeout;
    const request = JSON.parse(text);
    seen.requests.push(request);
    const behaviour = (await script(request)) ?? { outcome: {} };
    if ("frame" in behaviour) throw new RawFrame(behaviour.frame);
    if (behaviour.throw === "closed") {
      state.connected = false;
      throw new CDPConnectionClosedError({ code: behaviour.code, reason: behaviour.reason });
    }
    if (behaviour.throw === "clientTimeout") {
      throw new StagehandBatchTimeoutError({ timeout, clientTimeout: timeout + 15_000 });
    }
    if (behaviour.throw === "batchTimeout") await sleep(timeout);
    if (behaviour.throw) throw new Error(behaviour.message ?? "The batch failed.");
    if (behaviour.ask) return JSON.stringify({ kind: "ask", ask: behaviour.ask });
    return behaviour.text ?? JSON.stringify({ kind: "outcome", ...behaviour.outcome });
  });

  function reachWorker() {
    if (!state.connected) throw new Error("RPC client is closed");
    if (!state.workerAlive) throw new Error("Stagehand loopback CDP is not configured");
  }

  const stagehand = {
    initialized: true,
    rpcClient: { browserWebSocketDebuggerUrl: "ws://127.0.0.1:1/devtools/browser/endpoint-key" },
    async experimentalBatch(callback: () => unknown, input: any, options: { timeout: number }) {
      seen.batches++;
      reachWorker();
      if (!state.activePage) throw new Error("Stagehand has no active page.");
      if (state.failingBatches-- > 0) throw new Error("The page was not found.");
      if (String(callback) === bundle.sources.install) {
        seen.installs++;
        return (state.installed = true);
      }
      seen.largestFrame = Math.max(seen.largestFrame, Buffer.byteLength(JSON.stringify(input)));
      if (!state.installed) return { missing: true };
      batchTimeout = options.timeout;
      return await inbox(input, "tab").catch((error) => {
        if (error instanceof RawFrame) return error.frame;
        throw error;
      });
    },
    async close() {
      seen.stagehandCloses++;
      await behave(state.stagehandClose);
    },
    browser: {
      provider: "browserbase",
      sessionId: "session-1",
      get connected() {
        return state.connected;
      },
      async close() {
        seen.browserCloses++;
        state.connected = false;
      },
      context: {
        async activePage() {
          reachWorker();
          return state.activePage ? { pageId: "tab" } : undefined;
        },
        async newPage() {
          reachWorker();
          seen.newPages++;
          state.activePage = true;
          return { pageId: "tab" };
        },
        async setActivePage() {},
      },
    },
  };
  return { stagehand: stagehand as any, state, seen };
}
