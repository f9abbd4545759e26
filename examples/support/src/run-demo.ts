import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startModelServer } from "@stagehand-facade/conformance/model-server";
import { startShop, type Order } from "@stagehand-facade/example-shop";
import { asMembers } from "./as-members.ts";
import { CallLog, plain } from "./call-log.ts";
import { keyVariable, readOptions, type Options, type Provider } from "./options.ts";
import { loopbackOnly, scriptedShopper, shoppingTask } from "./shopper.ts";
import { unwatched, watched, type Watch } from "./watch.ts";

interface Demo<P extends Provider> extends Watch {
  task: string;
  model: { provider: P; name: string; scriptedUrl?: string };
  browser: { headless: boolean; args: string[] };
  trace: string;
  log: CallLog;
}

type Server = { close(): Promise<void> };

type App<P extends Provider> = (
  demo: Demo<P>,
) => Promise<{ answer: string; screenshot: { data: string; mimeType: string } | undefined }>;

/** The provider packages need a name that they know, to choose its limits. */
const SCRIPTED_NAMES = { anthropic: "claude-sonnet-4-6", openai: "gpt-5", cursor: "scripted" };

/** Points this process's provider packages at the scripted model, hiding any real key from them. */
function scriptedModel<P extends Provider>(provider: P, url: string): Demo<P>["model"] {
  for (const name of Object.keys(process.env)) {
    if (/^(ANTHROPIC|OPENAI|CURSOR|LANGSMITH|LANGCHAIN)_/.test(name)) delete process.env[name];
  }
  process.env[keyVariable(provider)] = "scripted-model-needs-no-key";
  process.env[`${provider.toUpperCase()}_BASE_URL`] = `${url}/v1`;
  return { provider, name: SCRIPTED_NAMES[provider], scriptedUrl: url };
}

async function ordersAt(shop: string): Promise<Order[]> {
  try {
    return (await (await fetch(`${shop}/api/orders`)).json()) as Order[];
  } catch {
    throw new Error(`No demo shop answers at ${shop}. Leave out --shop to have one started.`);
  }
}

async function run<P extends Provider>(
  options: Options<P>,
  provider: P,
  app: App<P>,
  servers: Server[],
): Promise<void> {
  const ownShop = options.shop ? undefined : await startShop();
  if (ownShop) servers.push(ownShop);
  const shop = options.shop ?? ownShop?.url ?? "";
  const earlier = (await ordersAt(shop)).length;
  await mkdir(options.out, { recursive: true });

  const scripted = options.model
    ? undefined
    : await startModelServer(asMembers(scriptedShopper(shop)));
  if (scripted) servers.push(scripted);
  const model = options.model ?? scriptedModel(provider, scripted?.url ?? "");
  const task = options.task
    ? `${options.task}\n\n(If you need a shop, one is at ${shop}.)`
    : shoppingTask(shop);
  const who = scripted
    ? "scripted. It takes its IDs and its answer from real tool results. --model uses a real one."
    : `${model.provider}/${model.name}`;
  console.log(`Model: ${who}\n\n${task}\n`);

  const trace = join(options.out, "trace.html");
  const browser = { headless: !options.headed, args: options.task ? [] : [loopbackOnly] };
  const watch = options.watch ? watched() : unwatched;
  const { answer, screenshot } = await app({
    task,
    model,
    browser,
    trace,
    log: new CallLog(),
    ...watch,
  });
  console.log(`\n${plain(answer)}\n`);

  const orders = (await ordersAt(shop)).slice(earlier);
  for (const { number } of orders) console.log(`The shop's server has order ${number}.`);
  if (screenshot) {
    const file = join(options.out, `screenshot.${screenshot.mimeType.replace("image/", "")}`);
    await writeFile(file, screenshot.data, "base64");
    console.log(`Screenshot: ${file}`);
  }
  console.log(`Trace:      ${trace}`);
  // Whoever watches may have denied the order.
  if (!options.task && !options.watch && orders.length === 0)
    throw new Error("The shop's server has no new order.");
}

/** Everything around an example's agent: the command line, the shop, the model and the report. */
export async function runDemo<const P extends Provider>(
  example: string,
  providers: readonly [P, ...P[]],
  app: App<P>,
): Promise<void> {
  process.env["MASTRA_TELEMETRY_DISABLED"] = "1";
  const servers: Server[] = [];
  try {
    await run(readOptions(example, providers), providers[0], app, servers);
  } catch (error) {
    console.error(plain(error instanceof Error ? error.message : String(error)));
    process.exitCode = 1;
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
}
