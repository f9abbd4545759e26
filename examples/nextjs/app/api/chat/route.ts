import { anthropic } from "@ai-sdk/anthropic";
import { openai } from "@ai-sdk/openai";
import {
  facadeApproval,
  facadeTools,
  isSessionLost,
  withApprovals,
} from "@stagehand-facade/vercel-ai";
import {
  convertToModelMessages,
  createProviderRegistry,
  createUIMessageStreamResponse,
  isStepCount,
  streamText,
  toUIMessageStream,
} from "ai";
import type { Message } from "../../../lib/message";
import { withBrowser } from "../../../lib/user";

const models = createProviderRegistry({ anthropic, openai }, { separator: "/" });
const modelName = (process.env.MODEL ?? "anthropic/claude-sonnet-4-6") as `anthropic/${string}`;

export const POST = withBrowser(async (request, browser) => {
  // Another site's page can post text to this address, but not JSON.
  if (!request.headers.get("content-type")?.startsWith("application/json")) {
    return new Response("Send JSON.", { status: 415 });
  }
  const { messages } = (await request.json()) as { messages: Message[] };
  const tools = facadeTools(browser, { keepImages: true });

  const { stream } = streamText({
    model: withApprovals(models.languageModel(modelName)),
    toolApproval: facadeApproval,
    instructions: browser.instructions(),
    // The page shows the screenshots, so the messages hold them. Without `tools`,
    // earlier screenshots would reach the model as base64 text.
    messages: await convertToModelMessages(messages, { tools, ignoreIncompleteToolCalls: true }),
    tools,
    stopWhen: [isStepCount(60), isSessionLost()],
    abortSignal: request.signal,
  });
  // With the messages, what follows an approval goes on in the message that asked for it.
  return createUIMessageStreamResponse({
    stream: toUIMessageStream({ stream, originalMessages: messages }),
  });
});

/** Closes the user's browser. Its login is saved, and the next one starts with it. */
export const DELETE = withBrowser(async (_request, browser) => {
  await browser.close();
  return new Response(null, { status: 204 });
});
