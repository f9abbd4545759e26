import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Client } from "eve/client";
import { serveEve } from "../../support/serve-eve.ts";
import { prompt, type Driver, type Task } from "./driver.ts";

let task: Task;

/** eve's server is a process of its own. It reaches the current task's model and facade through this. */
const relay = createServer(async (request, response) => {
  if (request.url !== "/call") {
    return void response.writeHead(307, { location: `${task.modelUrl}${request.url}` }).end();
  }
  const abort = new AbortController();
  response.on("close", () => abort.abort());
  const { name, input } = (await json(request)) as { name: string; input: unknown };
  response.end(JSON.stringify(await task.facade.call(name, input, { signal: abort.signal })));
});

/** Builds `../eve-agent` and serves it. */
async function start(): Promise<{ client: Client; stop(): Promise<void> }> {
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const RELAY_URL = `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
  const project = join(import.meta.dirname, "../..");
  const server = await serveEve(project, RELAY_URL, { RELAY_URL }, "adapters/eve-agent");
  return {
    client: new Client({ baseUrl: server.url }),
    async stop() {
      await server.close();
      relay.close().closeAllConnections();
    },
  };
}

let started: ReturnType<typeof start> | undefined;

export const eve: Driver = {
  adapter: "eve",
  variant: "a built server",
  byDefault: [],
  losesErrorMark: /session_lost/,
  close: async () => (await started)?.stop(),
  async run(given) {
    task = given;
    const { client } = await (started ??= start());
    const { session, delivery } = await client.sessions.create({ message: prompt });
    given.signal.addEventListener("abort", () => void session.cancel());
    let result = await delivery.result();
    // The tools always end the turn on a loss, so here the user tells the model to go on.
    while (!given.stopOnLoss && result.status === "completed" && !result.reply) {
      result = await (await session.send("Go on.")).result();
    }
    if (result.status === "failed") throw new Error(result.error.message);
    return result.reply ?? "";
  },
};
