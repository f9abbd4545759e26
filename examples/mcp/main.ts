import { join } from "node:path";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport as StdioTransport } from "@ai-sdk/mcp/mcp-stdio";
import { createOpenAI } from "@ai-sdk/openai";
import { runDemo } from "@stagehand-facade/example-support";
import { generateText, isStepCount, type ToolSet } from "ai";

// Any MCP client will do. This one knows nothing of the facade but its executable.
await runDemo("mcp", ["anthropic", "openai"], async (demo) => {
  const { model, task, browser, trace, log } = demo;
  const createProvider = { anthropic: createAnthropic, openai: createOpenAI }[model.provider];
  const provider = createProvider({ baseURL: model.scriptedUrl && `${model.scriptedUrl}/v1` });
  const client = await createMCPClient({
    transport: new StdioTransport({
      command: join(import.meta.dirname, "node_modules/.bin/stagehand-facade"),
      args: [
        `--trace=${trace}`,
        ...(browser.headless ? [] : ["--headed"]),
        ...browser.args.map((arg) => `--browser-arg=${arg}`),
      ],
      env: settings(
        "CHROME_PATH",
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "XAUTHORITY",
        "XDG_RUNTIME_DIR",
        "TMPDIR",
      ),
    }),
  });

  try {
    const { text } = await generateText({
      model: provider(model.name),
      instructions: client.instructions,
      // The cast bridges the two packages' different copies of the AI SDK's types.
      tools: (await client.tools()) as ToolSet,
      stopWhen: isStepCount(60),
      prompt: task,
      onToolExecutionStart: ({ toolCall: call }) =>
        log.start(call.toolCallId, call.toolName, call.input),
      onToolExecutionEnd: ({ toolCall: call }) => log.end(call.toolCallId),
    });

    const { content } = await client.callTool({ name: "screenshot" });
    const parts = content as { type: string; data: string; mimeType: string }[];
    return { answer: text, screenshot: parts.find(({ type }) => type === "image") };
  } finally {
    await client.close();
  }
});

/** A stdio server is given almost none of the environment unless it is named. */
function settings(...names: string[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])),
  );
}
