import type { CallResult } from "@stagehand-facade/core";
import { PICTURES, runDemo, serveEve } from "@stagehand-facade/example-support";
import { Client } from "eve/client";

// The agent is in agent/. This builds it, starts its server and sends it the task.
await runDemo("eve", ["anthropic"], async (demo) => {
  const { model, task, browser, trace, log } = demo;
  const server = await serveEve(import.meta.dirname, model.scriptedUrl, {
    MODEL: model.name,
    FACADE_OPTIONS: JSON.stringify({ browser, trace, allowPrivate: true }),
  });

  try {
    const { delivery } = await new Client({ baseUrl: server.url }).sessions.create({
      message: `${task}\n${PICTURES}`,
    });
    let screenshot;
    for await (const { type, data } of delivery.stream()) {
      if (type === "call.requested") log.start(data.callId, data.capability.name, data.input);
      if (type !== "call.settled") continue;
      log.end(data.callId);
      const { content = [] } = (data.output ?? {}) as Partial<CallResult>;
      screenshot = content.find((part) => part.type === "image") ?? screenshot;
    }
    const result = await delivery.result();
    if (result.status === "failed") throw new Error(result.error.message);

    return { answer: result.reply ?? "", screenshot };
  } finally {
    await server.close();
  }
});
