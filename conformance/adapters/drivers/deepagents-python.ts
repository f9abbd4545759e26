import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { prompt, type Driver } from "./driver.ts";

const python = join(import.meta.dirname, "../../../packages/python");

export const deepagentsPython: Driver = {
  adapter: "python",
  variant: "Deep Agents",
  ownBrowser: true,
  byDefault: ["a whole task"],
  async run({ modelUrl, flags, signal, stopOnLoss }) {
    const script = join(python, "tests/deep_agent.py");
    const task = JSON.stringify({ modelUrl, prompt, flags, stopOnLoss });
    const { PATH, HOME, CHROME_PATH } = process.env;
    const agent = spawn(join(python, ".venv/bin/python"), [script, task], {
      env: { PATH, HOME, CHROME_PATH },
      stdio: ["ignore", "pipe", "inherit"],
    });
    // asyncio cancels its main task on this signal.
    signal.addEventListener("abort", () => agent.kill("SIGINT"));
    const [answer, [status]] = await Promise.all([text(agent.stdout), once(agent, "close")]);
    if (status !== 0) throw new Error("The Python agent failed.");
    return answer;
  },
};
