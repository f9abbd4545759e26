import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

export type Provider = "anthropic" | "openai" | "cursor";

export interface Options<P extends Provider> {
  /** Absent for the scripted model. */
  model?: { provider: P; name: string } | undefined;
  task?: string | undefined;
  headed: boolean;
  watch: boolean;
  shop?: string | undefined;
  out: string;
}

export function keyVariable(provider: Provider): string {
  return `${provider.toUpperCase()}_API_KEY`;
}

function readModel<P extends Provider>(
  given: string,
  providers: readonly P[],
): Options<P>["model"] {
  const provider = providers.find((name) => given.startsWith(`${name}/`));
  const name = given.slice(given.indexOf("/") + 1);
  if (!provider || !name) {
    const forms = providers.map((known) => `${known}/NAME`).join(" or ");
    throw new Error(`--model must be ${forms} for this example, not "${given}".`);
  }
  const variable = keyVariable(provider);
  if (!process.env[variable]) throw new Error(`Set ${variable} to use --model ${given}.`);
  return { provider, name };
}

/** The options that `scripts/demo --help` describes. Throws a message that is fit to print. */
export function readOptions<P extends Provider>(
  example: string,
  providers: readonly P[],
): Options<P> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      model: { type: "string" },
      headed: { type: "boolean", default: false },
      watch: { type: "boolean", default: false },
      shop: { type: "string" },
      out: { type: "string" },
    },
  });
  const { model, headed, watch, shop, out } = values;
  const task = positionals.join(" ").trim() || undefined;
  if (task && model === undefined) {
    throw new Error(
      "The scripted model knows only its own task. Add --model provider/name for yours.",
    );
  }
  if (shop !== undefined && !/^https?:$/.test(URL.parse(shop)?.protocol ?? "")) {
    throw new Error(`--shop must be the URL of a running demo shop, not "${shop}".`);
  }
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (headed && process.platform === "linux" && !DISPLAY && !WAYLAND_DISPLAY) {
    throw new Error(
      "--headed needs a display, and DISPLAY is not set. Leave it out, or use xvfb-run.",
    );
  }
  return {
    model: model === undefined ? undefined : readModel(model, providers),
    task,
    headed,
    watch,
    shop: shop && new URL(shop).origin,
    out: resolve(out ?? join(import.meta.dirname, "../../../stagehand-artifacts", example)),
  };
}
