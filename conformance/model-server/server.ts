import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { anthropic } from "./anthropic.ts";
import { openaiChat } from "./openai-chat.ts";
import { openai } from "./openai.ts";
import type { Api, IssuedCall, ModelRequest, Script, ToolCall } from "./script.ts";

export interface ModelServer extends AsyncDisposable {
  /** The origin. The provider packages want `${url}/v1` as their `baseURL`. */
  url: string;
  /** Every request so far. */
  requests: ModelRequest[];
  /** What the script threw. The client is also told, as an HTTP 400. */
  errors: unknown[];
  close(): Promise<void>;
}

const apis: Record<string, Api<unknown>> = {
  "/v1/messages": anthropic,
  "/v1/responses": openai,
  "/v1/chat/completions": openaiChat,
};

/** Serves a scripted model on loopback, through Anthropic's and OpenAI's APIs, streamed or not. */
export async function startModelServer(script: Script): Promise<ModelServer> {
  const requests: ModelRequest[] = [];
  const errors: unknown[] = [];
  const issued = new Map<string, ToolCall>();

  function issue(call: ToolCall, request: ModelRequest): IssuedCall {
    // Codex runs a tool that it never showed the model, which would hide a broken configuration.
    const tool = request.tools.find(({ name }) => name === call.name);
    if (!tool) throw new Error(`The scripted model was not offered a tool named ${call.name}.`);
    const id = `call_${issued.size}`;
    issued.set(id, call);
    return { ...call, id, address: tool.address };
  }

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const api = apis[incoming.url?.split("?")[0] ?? ""];
    if (!api || incoming.method !== "POST") return void response.writeHead(404).end();

    const body = (await json(incoming)) as { stream?: boolean };
    const { tools, prompt, results: given, continues } = api.read(body);
    const results = given.map(({ id, ...result }) => {
      const call = issued.get(id);
      if (!call) throw new Error(`The scripted model made no call ${id}.`);
      return { ...call, ...result };
    });
    const earlier = requests.find((_, index) => continues === `reply_${index + 1}`);
    const request: ModelRequest = earlier
      ? { ...earlier, prompt: earlier.prompt + prompt, results: [...earlier.results, ...results] }
      : { tools, prompt, results };
    const id = `reply_${requests.push(request)}`;
    const reply = await script(request);
    const { whole, events } = api.write(
      id,
      "text" in reply ? reply : { calls: reply.calls.map((call) => issue(call, request)) },
    );
    if (!body.stream) return sendJson(response, 200, whole);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map((e) => `event: ${e.type}\ndata: ${JSON.stringify(e)}\n\n`).join(""));
  }

  const server = createServer((incoming, response) => {
    answer(incoming, response).catch((error: unknown) => {
      errors.push(error);
      sendJson(response, 400, {
        type: "error",
        error: { type: "invalid_request_error", message: String(error) },
      });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, errors, close, [Symbol.asyncDispose]: close };
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
