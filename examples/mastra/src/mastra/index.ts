import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { createFacadePool } from "@stagehand-facade/core";
import { FacadeBrowser, isSessionLost } from "@stagehand-facade/mastra";

/** A browser for each thread. The variable holds the demo's own settings. */
const browsers = createFacadePool(JSON.parse(process.env["FACADE_OPTIONS"] ?? "{}"));

const shopper = new Agent({
  id: "shopper",
  name: "Shopper",
  model: process.env["MODEL"] ?? "anthropic/claude-sonnet-4-6",
  instructions: "You do tasks on the web for the user.",
  browser: new FacadeBrowser(browsers),
  defaultOptions: { maxSteps: 60, stopWhen: isSessionLost() },
});

/** What `mastra dev` and `mastra build` serve. */
export const mastra = new Mastra({
  agents: { shopper },
  bundler: { externals: ["@mastra/core", "zod"] },
});
