import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { generateText, isStepCount, jsonSchema, streamText } from "ai";
import { describe, expect, test } from "vitest";
import { startModelServer } from "./index.ts";

const tools = {
  double: { inputSchema: jsonSchema({ type: "object" }), execute: ({ n }) => `${n * 2}` },
};

describe.each([
  ["Anthropic", createAnthropic, "claude-sonnet-4-6"],
  ["OpenAI", createOpenAI, "gpt-5"],
])("%s's provider", (_, provider, id) => {
  const settings = ({ url }) => ({
    model: provider({ baseURL: `${url}/v1`, apiKey: "scripted" })(id),
    tools,
    prompt: "Double 2 and 5.",
    stopWhen: isStepCount(3),
  });

  test.each([generateText, streamText])("runs a script through $name", async (generate) => {
    await using server = await startModelServer(({ results }) =>
      results.length === 0
        ? { calls: [2, 5].map((n) => ({ name: "double", input: { n } })) }
        : { text: results.map(({ input, text }) => `${input.n}:${text}`).join() },
    );
    expect(await (await generate(settings(server))).text).toBe("2:4,5:10");
    expect(server.requests[0].prompt).toBe("Double 2 and 5.");
  });

  test("is refused a call to a tool that it did not offer", async () => {
    await using server = await startModelServer(() => ({ calls: [{ name: "halve", input: {} }] }));
    await expect(generateText(settings(server))).rejects.toThrow("not offered a tool named halve");
  });
});
