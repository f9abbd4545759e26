import { readFileSync } from "node:fs";
import { facadeTools } from "@stagehand-facade/core";
import { generateText, isStepCount, jsonSchema, tool } from "ai";
import { Terminal } from "../../mcp/terminal.ts";
import { maxSteps, prompt, type Driver } from "./driver.ts";
import { scriptedModel } from "./vercel-ai.ts";

type Fields = Record<string, unknown>;

function flagsOf(fields: Fields): string[] {
  return Object.entries(fields)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => {
      const flag = name.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      return `--${flag}=${typeof value === "string" ? value : JSON.stringify(value)}`;
    });
}

/** The commands that an agent with a shell would write for a tool call, to be joined by `&&`. */
function commandsFor(name: string, input: Fields): string[][] {
  const { actions } = input;
  if (!Array.isArray(actions)) return [[name, ...flagsOf(input)]];
  return actions.map(({ op, ...fields }: Fields) => [String(op), ...flagsOf(fields)]);
}

/**
 * The scenarios are written as tool calls, so a small agent turns each into shell commands. The
 * model gets what they print, their exit code, and the picture at any path that they print.
 */
export const cli: Driver = {
  adapter: "cli",
  variant: "commands in a shell",
  ownBrowser: true,
  byDefault: ["a whole task", "an image", "bad arguments"],
  async run({ modelUrl, flags, signal }) {
    await using terminal = new Terminal();
    let last: Promise<unknown> = Promise.resolve();
    const shell = async (commands: string[][]): Promise<{ text: string; failed: boolean }> => {
      let text = "";
      for (const words of commands) {
        const running = terminal.run([...words, ...flags]);
        signal.addEventListener("abort", () => running.child.kill("SIGINT"));
        const { code, stdout, stderr } = await running;
        text += stdout + stderr;
        if (code !== 0) return { text, failed: true };
      }
      return { text, failed: false };
    };

    const tools = facadeTools().map(({ name }) => [
      name,
      tool({
        inputSchema: jsonSchema<Fields>({ type: "object" }),
        // A shell runs one line at a time.
        execute: (input) => (last = last.then(() => shell(commandsFor(name, input)))),
        toModelOutput({ output }) {
          const { text, failed } = output as Awaited<ReturnType<typeof shell>>;
          if (failed) return { type: "error-text", value: text };
          const pictures = [...text.matchAll(/^\/.*\.(png|jpg)$/gm)].map(([path, extension]) => ({
            type: "file" as const,
            mediaType: extension === "png" ? "image/png" : "image/jpeg",
            data: { type: "data" as const, data: readFileSync(path, "base64") },
          }));
          return { type: "content", value: [{ type: "text", text }, ...pictures] };
        },
      }),
    ]);
    const { text } = await generateText({
      model: scriptedModel("anthropic", modelUrl),
      instructions: await terminal.say("skill"),
      tools: Object.fromEntries(tools),
      stopWhen: isStepCount(maxSteps),
      prompt,
      abortSignal: signal,
    });
    return text;
  },
};
