import { createAnthropic } from "@ai-sdk/anthropic";
import { defineAgent } from "eve";

export default defineAgent({
  model: createAnthropic()("claude-sonnet-4-6"),
  modelContextWindowTokens: 200_000,
  defaultTools: false,
});
