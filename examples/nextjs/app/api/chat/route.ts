import { anthropic } from "@ai-sdk/anthropic";
import { openai } from "@ai-sdk/openai";
import { facadeTools, isSessionLost } from "@stagehand-facade/vercel-ai";
import {
  convertToModelMessages,
  createProviderRegistry,
  createUIMessageStreamResponse,
  isStepCount,
  streamText,
  toUIMessageStream,
} from "ai";
import { browsers } from "../../../lib/browsers";
import type { Message } from "../../../lib/message";

const models = createProviderRegistry({ anthropic, openai }, { separator: "/" });
const modelName = (process.env.MODEL ?? "anthropic/claude-sonnet-4-6") as `anthropic/${string}`;

export async function POST(request: Request): Promise<Response> {
  // Another site's page can post text to this address, but not JSON.
  if (!request.headers.get("content-type")?.startsWith("application/json")) {
    return new Response("Send JSON.", { status: 415 });
  }
  const { id, messages } = (await request.json()) as { id: string; messages: Message[] };
  // Whoever knows a key has its browser. Once users sign in, put the user's ID in the key too.
  const browser = browsers.for(id);
  const tools = facadeTools(browser);

  const { stream } = streamText({
    model: models.languageModel(modelName),
    instructions: browser.instructions(),
    // Without `tools`, earlier screenshots would reach the model as base64 text.
    messages: await convertToModelMessages(messages, { tools, ignoreIncompleteToolCalls: true }),
    tools,
    stopWhen: [isStepCount(60), isSessionLost()],
    abortSignal: request.signal,
  });
  return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream }) });
}

/** Closes the browser of a chat that its user has left. */
export async function DELETE(request: Request): Promise<Response> {
  await browsers.release(new URL(request.url).searchParams.get("id") ?? "");
  return new Response(null, { status: 204 });
}
