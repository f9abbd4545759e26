// One request to a Mastra app, in a process of its own. It prints the events that an interface gets.
import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { LibSQLStore } from "@mastra/libsql";
import { connectFacadePool } from "@stagehand-facade/core/client";
import { facadeTools, type ApprovalAnswer } from "@stagehand-facade/mastra";
import { routeModelsTo } from "./drivers/mastra.ts";

const { service, modelUrl, database, runId, answer } = JSON.parse(process.argv[2] ?? "") as {
  service: { url: string; token: string };
  modelUrl: string;
  database: string;
  runId: string;
  answer?: ApprovalAnswer;
};
routeModelsTo(modelUrl);
const tools = facadeTools(await connectFacadePool(service));
const model = "anthropic/claude-sonnet-4-6";
const mastra = new Mastra({
  agents: { tea: new Agent({ id: "tea", name: "Tea", instructions: "Be brief.", model, tools }) },
  storage: new LibSQLStore({ id: "runs", url: `file:${database}` }),
  logger: false,
});
const agent = mastra.getAgent("tea");
const options = { runId, memory: { thread: "ann", resource: "ann" } };
const output = await (answer
  ? agent.resumeStream(answer, options)
  : agent.stream("Order.", options));
const events = await Array.fromAsync(output.fullStream);
process.stdout.write(JSON.stringify(events), () => process.exit());
