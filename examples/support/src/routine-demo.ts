import { startModelServer, type Script } from "@stagehand-facade/conformance/model-server";
import { account } from "@stagehand-facade/example-shop";
import { startChangingShop, type ChangingShop } from "./changing-shop.ts";
import { ADDRESS, loopbackOnly, scriptedShopper, shoppingTask } from "./shopper.ts";

interface RoutineDemo extends AsyncDisposable {
  shop: ChangingShop;
  /** Where the scripted model answers as Anthropic's API would. */
  modelUrl: string;
  browser: { args: string[] };
  password: string;
  /** The scripted model knows only these for a job that it does from the start. */
  firstInputs: { pot: string; who: string };
  taskFor(inputs: { pot: string; who: string }): string;
}

/** Goes on from a replay that stopped at the checkout's last button. */
const finisher: Script = ({ results }) => {
  const text = results.at(-1)?.text ?? "";
  const number = /KF-\d+/.exec(text)?.[0];
  const id = /\[(\d+-\d+)\] button "Pay now"/.exec(text)?.[1];
  if (number || results.length > 5) return { text: `Order ${number ?? "not"} placed.` };
  const click = { name: "run", input: { actions: [{ op: "click", id }] } };
  return { calls: [id ? click : { name: "snapshot", input: {} }] };
};

/** A shop that can change, and a scripted model that can order there or finish an order. */
export async function startRoutineDemo(): Promise<RoutineDemo> {
  const shop = await startChangingShop();
  const shopper = scriptedShopper(shop.url);
  const model = await startModelServer((request) =>
    (request.prompt.includes("steps completed") ? finisher : shopper)(request),
  );
  const firstInputs = { pot: "Cast Iron Teapot", who: ADDRESS["Full name"] };
  return {
    shop,
    modelUrl: `${model.url}/v1`,
    browser: { args: [loopbackOnly] },
    password: account.password,
    firstInputs,
    taskFor: ({ pot, who }) =>
      shoppingTask(shop.url)
        .replace(firstInputs.pot, () => pot)
        .replace(firstInputs.who, () => who),
    async [Symbol.asyncDispose]() {
      await Promise.all([shop.close(), model.close()]);
    },
  };
}
