/** Does a job once with a model, replays it with none, and lets the model mend it when the shop changes. */
import { createAnthropic } from "@ai-sdk/anthropic";
import { createFacade, isFacadeError, type Routine } from "@stagehand-facade/core";
import { startRoutineDemo } from "@stagehand-facade/example-support";
import { facadeTools, isSessionLost } from "@stagehand-facade/vercel-ai";
import { generateText, isStepCount } from "ai";

const demo = await startRoutineDemo();
// The model is scripted. For a real one, leave out these two settings.
const model = createAnthropic({ baseURL: demo.modelUrl, apiKey: "none" })("claude-sonnet-4-6");
const secrets = { PASSWORD: { value: demo.password, domains: ["127.0.0.1"] } };

/** An app would keep this in a file or a database. */
let saved: Routine | undefined;

/** Gives how often the model was called. */
async function order(inputs: { pot: string; who: string }): Promise<number> {
  const facade = createFacade({ browser: demo.browser, secrets, record: true });
  try {
    let prompt = demo.taskFor(inputs);
    try {
      if (saved) return await facade.replay(saved, { inputs }).then(() => 0);
    } catch (error) {
      if (!isFacadeError(error, "replay_diverged")) throw error;
      prompt += `\n\nA saved routine began this task, and stopped. ${error.message}`;
    }
    const before = demo.shop.orders.length;
    const { steps } = await generateText({
      model,
      instructions: facade.instructions(),
      tools: facadeTools(facade),
      stopWhen: [isStepCount(60), isSessionLost()],
      prompt,
    });
    // Only a job that has worked is worth keeping.
    if (demo.shop.orders.length > before) saved = await facade.routine({ inputs });
    return steps.length;
  } finally {
    await facade.close();
  }
}

async function show(title: string, inputs: { pot: string; who: string }): Promise<void> {
  const calls = await order(inputs);
  const { lines = [], address } = demo.shop.orders.at(-1) ?? {};
  const goods = lines.map(({ name }) => name).join(" and ");
  console.log(
    `${title}: ${calls} calls of the scripted model. The shop has ${goods} for ${address?.name}.`,
  );
}

try {
  await show("The first time", demo.firstInputs);
  await show("The second time", { pot: "Porcelain Teapot", who: "Zoë Brandt" });
  demo.shop.change((html) => html.replace(">Place order<", ">Pay now<"));
  await show("On a changed shop", { pot: "Cast Iron Teapot", who: "Omar Haddad" });
  await show("With the mended routine", { pot: "Porcelain Teapot", who: "Mei Tanaka" });
} finally {
  await demo[Symbol.asyncDispose]();
}
