import { createAnthropic } from "@ai-sdk/anthropic";
import { defineAgent } from "eve";

export default defineAgent({
  model: createAnthropic()(process.env["MODEL"] ?? "claude-sonnet-4-6"),
  modelContextWindowTokens: 200_000,
  // No shell or file tools, which a page's text could talk the model into using.
  defaultTools: false,
});
