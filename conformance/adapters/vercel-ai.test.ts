import { createFacade, createFacadePool } from "@stagehand-facade/core";
import { facadeContext, facadeTools } from "@stagehand-facade/vercel-ai";
import { convertToModelMessages, generateText, stepCountIs, streamText } from "ai";
import manifest from "ai/package.json" with { type: "json" };
import { afterAll, expect, test } from "vitest";
import { startModelServer } from "../model-server/index.ts";
import { MarkedBrowsers } from "../support/marked-browsers.ts";
import { startTeaRoom } from "../support/tea-room.ts";
import { scriptedModel } from "./drivers/vercel-ai.ts";

// This file also runs against `ai` 5 and 6.
const site = await startTeaRoom();
const pool = createFacadePool({ allowPrivate: true, browser: { args: new MarkedBrowsers().args } });
const facade = pool.for("guest");
await facade.call("run", { actions: [{ op: "goto", url: site.url }] });
afterAll(() => Promise.all([pool.close(), site[Symbol.asyncDispose]()]));

const callOnce = (name) =>
  startModelServer(({ results: [result] }) =>
    result ? { text: result.text } : { calls: [{ name, input: {} }] },
  );

test.each(["chat", "compatible"])(
  "the %s provider is sent a note in place of base64, and keepImages keeps the image",
  async (provider) => {
    await using model = await callOnce("screenshot");
    const { text, response, responseMessages } = await generateText({
      model: scriptedModel(provider, model.url),
      tools: facadeTools(facade, { keepImages: true }),
      stopWhen: stepCountIs(2),
      prompt: "Look.",
    });
    expect(text).toContain("withToolImages");
    expect(text.length).toBeLessThan(1000);
    expect(JSON.stringify(responseMessages ?? response.messages)).toMatch(/[\w+/]{1000}/);
  },
);

// These releases copy a message just as they read it for a model, so the copy has the image.
const savesImages =
  manifest.version.startsWith("7.") &&
  manifest.version.localeCompare("7.0.161", "en", { numeric: true }) < 0;

test("by default, no saved form of a conversation holds base64", async () => {
  await using model = await callOnce("screenshot");
  const result = streamText({
    model: scriptedModel("anthropic", model.url),
    tools: facadeTools(facade),
    stopWhen: stepCountIs(2),
    prompt: "Look.",
  });
  let chat;
  const sent = await result
    .toUIMessageStreamResponse({ onFinish: ({ messages }) => void (chat = messages) })
    .text();
  expect(model.requests[1].results[0].images).toHaveLength(1);
  const saved = (await result.responseMessages) ?? (await result.response).messages;
  const forms = [sent, chat, await convertToModelMessages(chat), ...(savesImages ? [] : [saved])];
  for (const form of forms) {
    expect(JSON.stringify(form)).toContain("not kept");
    expect(JSON.stringify(form)).not.toMatch(/[\w+/]{1000}/);
  }
  const { text } = await generateText({
    model: scriptedModel("chat", model.url),
    messages: [{ role: "user", content: "Look." }, ...saved, { role: "user", content: "Again." }],
  });
  expect(text).toMatch(/^[^]{1,500}$/);
});

// The first releases of `ai` 5 give a tool no context.
test.skipIf(manifest.version === "5.0.0")("a request's context picks its browser", async () => {
  await using model = await callOnce("snapshot");
  const { text } = await generateText({
    model: scriptedModel("anthropic", model.url),
    tools: facadeTools(pool),
    toolsContext: facadeContext("guest"),
    experimental_context: facadeContext("guest"),
    stopWhen: stepCountIs(2),
    prompt: "Look.",
  });
  expect(text).toContain('button "Order"');
});

test("the tools alone tell the model how to use them", async () => {
  const secrets = { TEA_PASSWORD: { value: "oolong-1234", domains: ["localhost"] } };
  await using facade = createFacade({ secrets });
  await using model = await startModelServer(() => ({ text: "Done." }));
  await generateText({
    model: scriptedModel("openai", model.url),
    tools: facadeTools(facade),
    prompt: "Hello.",
  });
  const shown = JSON.stringify(model.requests[0].tools);
  for (const words of ["Playwright", "page", "return", "snapshot", "TEA_PASSWORD"])
    expect(shown).toContain(words);
  expect(shown).not.toContain("oolong-1234");
});
