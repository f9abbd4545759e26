/** A new process's first `streamText`. It prints how long the scripted model's call waited for its result. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createFacade } from "@stagehand-facade/core";
import { facadeTools } from "@stagehand-facade/vercel-ai";
import { streamText } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { LOCAL } from "../support/local.ts";

const WRITING_MS = 1_000;
const [url, start] = process.argv.slice(2);

const facade = createFacade({ browser: LOCAL });
const { run } = facadeTools(facade);
if (start === "late") delete run.onInputStart;

let written = NaN;
const model = new MockLanguageModelV4({
  doStream: async () => ({
    stream: new ReadableStream({
      async start(parts) {
        parts.enqueue({ type: "tool-input-start", id: "1", toolName: "run" });
        // A real model's clock does not stop while this process is busy.
        written = performance.now() + WRITING_MS;
        await sleep(WRITING_MS);
        const input = JSON.stringify({ actions: [{ op: "goto", url }] });
        parts.enqueue({ type: "tool-call", toolCallId: "1", toolName: "run", input });
        parts.enqueue({
          type: "finish",
          finishReason: { unified: "tool-calls", raw: undefined },
          usage: {
            inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
            outputTokens: { total: 0, text: 0, reasoning: 0 },
          },
        });
        parts.close();
      },
    }),
  }),
});

try {
  const results = await streamText({ model, tools: { run }, prompt: "Open the form." }).toolResults;
  console.log(performance.now() - written);
  assert.match(JSON.stringify(results), /Field 1\./);
} finally {
  await facade.close();
}
