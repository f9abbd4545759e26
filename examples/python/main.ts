// Gives agent.py, which is the example, the shop and the model that all the examples share.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { runDemo } from "@stagehand-facade/example-support";

type Screenshot = { data: string; mimeType: string };
type Event =
  | { started: string; tool: string; input: unknown }
  | { ended: string }
  | { answer: string; screenshot: Screenshot | null };

const python = join(import.meta.dirname, "../../packages/python/.venv/bin/python");
const deepagents = process.argv.filter((word) => word === "--deepagents");
process.argv = process.argv.filter((word) => word !== "--deepagents");

await runDemo("python", ["anthropic"], async ({ model, task, browser, trace, log }) => {
  const args = [
    join(import.meta.dirname, "agent.py"),
    `--model=${model.name}`,
    `--trace=${trace}`,
    ...deepagents,
    ...(browser.headless ? [] : ["--headed"]),
    ...browser.args.map((arg) => `--browser-arg=${arg}`),
    "--",
    task,
  ];
  // Python's SDK adds the /v1 itself.
  const env = {
    ...process.env,
    LANGSMITH_TRACING: "false",
    LANGCHAIN_TRACING_V2: "false",
    ...(model.scriptedUrl && { ANTHROPIC_BASE_URL: model.scriptedUrl }),
  };
  const agent = spawn(python, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(agent, "close");

  let last: Extract<Event, { answer: string }> | undefined;
  createInterface(agent.stdout).on("line", (line) => {
    const event = JSON.parse(line) as Event;
    if ("started" in event) log.start(event.started, event.tool, event.input);
    else if ("ended" in event) log.end(event.ended);
    else last = event;
  });
  const [status] = (await closed) as [number | null];
  if (status !== 0 || !last) throw new Error("The Python agent failed.");
  return { answer: last.answer, screenshot: last.screenshot ?? undefined };
});
