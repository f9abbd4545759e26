// Only type-checked, against each major version of `ai`.
import { createFacadePool } from "@stagehand-facade/core";
import * as adapter from "@stagehand-facade/vercel-ai";
import { generateText, stepCountIs, type wrapLanguageModel } from "ai";

declare const model: Parameters<typeof wrapLanguageModel>[0]["model"];

const { text } = await generateText({
  model: adapter.withToolImages(model),
  tools: adapter.facadeTools(createFacadePool().for("guest")),
  stopWhen: [stepCountIs(30), adapter.isSessionLost()],
  prepareStep: adapter.dropSupersededCaptures,
  prompt: "Order some tea.",
});
console.log(text);
