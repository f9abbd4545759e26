import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  createAgentSession,
  DefaultResourceLoader,
  ModelRuntime,
  SessionManager,
  SettingsManager,
  type AgentSession,
} from "@earendil-works/pi-coding-agent";
import { facadeExtension } from "@stagehand-facade/pi";
import { prompt, type Driver } from "./driver.ts";

type Extensions = Partial<ConstructorParameters<typeof DefaultResourceLoader>[0]>;

/** A session with only these extensions, which finds no key or setting of this machine. */
export async function startPi(
  modelUrl: string,
  extensions: Extensions,
): Promise<Disposable & { session: AgentSession }> {
  process.env["PI_OFFLINE"] = "1";
  const home = mkdtempSync(join(tmpdir(), "facade-home-"));
  const settingsManager = SettingsManager.inMemory({ retry: { enabled: false } });
  const places = { cwd: home, agentDir: home, settingsManager };
  const modelRuntime = await ModelRuntime.create({
    authPath: join(home, "auth.json"),
    modelsPath: null,
  });
  await modelRuntime.setRuntimeApiKey("anthropic", "scripted");
  const model = modelRuntime.getModel("anthropic", "claude-sonnet-4-6");
  if (!model) throw new Error("pi no longer knows the model that the scripted one stands for.");
  const resourceLoader = new DefaultResourceLoader({
    ...places,
    ...extensions,
    noSkills: true,
    noContextFiles: true,
  });
  await resourceLoader.reload();
  const { session } = await createAgentSession({
    ...places,
    modelRuntime,
    resourceLoader,
    model: { ...model, baseUrl: modelUrl },
    sessionManager: SessionManager.inMemory(home),
    noTools: "builtin",
  });
  return {
    session,
    [Symbol.dispose]() {
      session.dispose();
      rmSync(home, { recursive: true, force: true });
    },
  };
}

export const pi: Driver = {
  adapter: "pi",
  variant: "an extension of an SDK session",
  async run({ modelUrl, facade, signal, stopOnLoss }) {
    using started = await startPi(modelUrl, { extensionFactories: [facadeExtension(facade)] });
    const { session } = started;
    signal.addEventListener("abort", () => void session.abort());
    await session.prompt(prompt);
    // The extension always ends the loop on a loss, so here the user tells the model to go on.
    while (!stopOnLoss && session.messages.at(-1)?.role === "toolResult") {
      await session.prompt("Go on.");
    }
    return session.getLastAssistantText() ?? "";
  },
};
