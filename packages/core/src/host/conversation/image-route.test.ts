import { expect, test } from "vitest";
import { imageRoute } from "./image-route.ts";

test.each([
  ["anthropic.messages", "claude-sonnet-4-6", "result"],
  ["amazon-bedrock", "us.anthropic.claude-sonnet-4-6", "result"],
  ["amazon-bedrock", "arn:aws:bedrock:eu-west-1:1:application-inference-profile/a1", "result"],
  ["amazon-bedrock", "meta.llama3-1-70b-instruct-v1:0", "none"],
  ["mistral.chat", "mistral-large-2411", "none"],
  ["mistral.chat", "open-mistral-7b", "none"],
  ["mistral.chat", "pixtral-large-2411", "message"],
  ["mistral.chat", "mistral-medium-latest", "message"],
  ["openai.chat", "gpt-5", "message"],
  ["openrouter", "anthropic/claude-sonnet-4-6", "message"],
])("%s's %s takes an image by the route %s", (provider, modelId, route) => {
  expect(imageRoute({ provider, modelId })).toBe(route);
});
