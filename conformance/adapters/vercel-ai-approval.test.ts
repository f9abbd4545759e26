import { createFacadePool, describeStep, facadeHandler } from "@stagehand-facade/core";
import { connectFacadePool } from "@stagehand-facade/core/client";
import {
  facadeApproval,
  facadeContext,
  facadeTools,
  withApprovals,
} from "@stagehand-facade/vercel-ai";
import * as ai from "ai";
import manifest from "ai/package.json" with { type: "json" };
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { startModelServer } from "../model-server/index.ts";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { scriptedModel } from "./drivers/vercel-ai.ts";

const site = await startTeaRoom();
const pool = createFacadePool({
  allowPrivate: true,
  browser: { args: new MarkedBrowsers().args },
  approve: (step) => step.kind !== "click" || "wait",
});
const token = "a-token-for-this-test";
const handler = facadeHandler(pool, { token });
afterAll(() => Promise.all([pool.close(), site[Symbol.asyncDispose]()]));
beforeEach(() => void site.orders.splice(0));

const ORDER = 'click button "Order"';
const code = `for (const tea of ["Assam", "Sencha"]) {
  await page.goto(${JSON.stringify(site.url)});
  await page.getByLabel("Tea").fill(tea);
  await page.getByRole("button").click();
  await page.getByRole("status").waitFor();
}
return "both are ordered";`;

async function twoOrders() {
  const model = await startModelServer(({ results: [result] }) =>
    result ? { text: result.text } : { calls: [{ name: "run", input: { code } }] },
  );
  onTestFinished(() => model.close());
  return model;
}

/** An app's route. Like a new process, it keeps nothing from one request to the next. */
async function route(key, model, request) {
  const fetch = (url, init) => handler(new Request(url, init));
  await using browsers = await connectFacadePool({ url: "http://127.0.0.1", token, fetch });
  const tools = facadeTools(browsers.for(key));
  const { messages } = await request.json();
  const response = ai
    .streamText({
      model: withApprovals(scriptedModel("anthropic", model.url)),
      toolApproval: facadeApproval,
      tools,
      messages: await ai.convertToModelMessages(messages, {
        tools,
        ignoreIncompleteToolCalls: true,
      }),
      stopWhen: ai.stepCountIs(9),
    })
    .toUIMessageStreamResponse();
  return new Response(await response.text(), response);
}

/** The engine of `useChat`. `shown` has each tool part as the interface would have drawn it. */
function chatOf(key, model, messages = []) {
  const shown = [];
  const state = {
    status: "ready",
    messages,
    pushMessage: (message) => state.messages.push(structuredClone(message)),
    popMessage: () => state.messages.pop(),
    replaceMessage(index, message) {
      state.messages[index] = structuredClone(message);
      shown.push(...state.messages[index].parts.filter(ai.isToolUIPart));
    },
    snapshot: (value) => structuredClone(value),
  };
  const fetch = (url, init) => route(key, model, new Request(url, init));
  const transport = new ai.DefaultChatTransport({ api: "http://127.0.0.1/chat", fetch });
  const chat = new (class extends ai.AbstractChat {})({ state, transport });
  const parts = () => chat.lastMessage.parts;
  const question = () => parts().find((part) => part.state === "approval-requested")?.approval;
  return {
    chat,
    shown,
    question,
    text: () => parts().findLast((part) => part.type === "text")?.text,
    answer: async (approved, reason) => {
      await chat.addToolApprovalResponse({ id: question().id, approved, reason });
      expect(ai.lastAssistantMessageIsCompleteWithApprovalResponses(chat)).toBe(true);
      await chat.sendMessage();
      expect(chat.error).toBeUndefined();
    },
  };
}

// This file also runs against older versions, and a request has had a reason since 7.0.82.
const hasReasons = manifest.version.localeCompare("7.0.82", "en", { numeric: true }) >= 0;

describe.runIf(hasReasons)("approval in the AI SDK", () => {
  test("a script asks twice, and its steps stream", async () => {
    const model = await twoOrders();
    const { chat, shown, question, answer, text } = chatOf("ann", model);
    await chat.sendMessage({ text: "Order." });
    const early = shown.find((part) => part.preliminary);
    expect(early.output.steps.map(describeStep)).toEqual([`go to ${site.url}`]);
    expect(site.orders).toEqual([]);

    expect(question().requestReason).toBe(ORDER);
    const asked = structuredClone(chat.messages);
    await answer(true);
    expect(question()).toBeDefined();
    // The same answer, sent again from another tab, is not one to the second question.
    await chatOf("ann", model, asked).answer(true);
    expect(site.orders).toEqual(["Assam"]);

    await answer(true);
    expect(site.orders).toEqual(["Assam", "Sencha"]);
    expect(text()).toContain("both are ordered");
    expect(model.requests.map(({ results }) => results.map(({ input }) => input))).toEqual([
      [],
      [{ code }],
    ]);
  });

  test("another user cannot answer, and a denial reaches the browser and the model", async () => {
    const model = await twoOrders();
    const ann = chatOf("ann", model);
    await ann.chat.sendMessage({ text: "Order." });
    const bob = chatOf("bob", model, structuredClone(ann.chat.messages));
    await bob.answer(true);
    expect(bob.chat.lastMessage.parts.findLast(ai.isToolUIPart).output.code).toBe("unknown_call");

    await ann.answer(false, "Too dear");
    expect(ann.chat.lastMessage.parts.findLast(ai.isToolUIPart).output.code).toBe("denied");
    expect(ann.text()).toContain("Too dear");
    expect(site.orders).toEqual([]);
  });

  test("a new message in place of an answer denies the step", async () => {
    const model = await twoOrders();
    const { chat, text } = chatOf("ann", model);
    await chat.sendMessage({ text: "Order." });
    await chat.sendMessage({ text: "Never mind." });
    expect(text()).toContain("The conversation went on");
    expect(site.orders).toEqual([]);
  });

  test("generateText gives the step in words, and approves nothing without `toolApproval`", async () => {
    const model = await twoOrders();
    const settings = {
      model: withApprovals(scriptedModel("openai", model.url)),
      tools: facadeTools(pool),
      toolsContext: facadeContext("ann"),
      stopWhen: ai.stepCountIs(9),
      prompt: "Order.",
    };
    const { content } = await ai.generateText({ ...settings, toolApproval: facadeApproval });
    expect(content.find(({ type }) => type === "tool-approval-request").reason).toBe(ORDER);
    expect((await ai.generateText(settings)).text).toContain("toolApproval: facadeApproval");
    expect(site.orders).toEqual([]);
  });
});

test("the browser is started before the call is made", async () => {
  const told = [];
  const result = { content: [{ type: "text", text: "ok" }], isError: false, files: [] };
  const facade = {
    toolDefinitions: () => pool.toolDefinitions(),
    warm: async () => told.push("warm"),
    call: async () => told.push("call") && result,
  };
  const model = scriptedModel("anthropic", (await twoOrders()).url);
  await ai.streamText({ model, tools: facadeTools(facade), prompt: "Order." }).consumeStream();
  expect(told).toEqual(["warm", "call"]);
});
