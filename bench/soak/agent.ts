import type { FacadeCaller } from "@stagehand-facade/core";
import type { Site } from "./site.ts";

/** Far past any call here, and short of every deadline that would hide a hang. */
const HANG_MS = 45_000;

/** A call failed that should have worked. */
export class CallFailed extends Error {}

/** A scripted agent, which makes tool calls as a model would and checks each result. */
export class Agent {
  /** The time of each call since it was last emptied. */
  readonly durations: number[] = [];
  readonly #caller: FacadeCaller;
  readonly #site: Site;
  #ids = { field: "", button: "" };

  constructor(caller: FacadeCaller, site: Site) {
    this.#caller = caller;
    this.#site = site;
  }

  /** Gives the result's text, which must match. Only a text that starts with "Failed" may be an error. */
  async call(tool: string, input: object, wanted = /^/): Promise<string> {
    const started = performance.now();
    const hung = Promise.withResolvers<never>();
    const timer = setTimeout(
      () => hung.reject(new Error(`A call hung: ${tool} ${JSON.stringify(input)}`)),
      HANG_MS,
    );
    const result = await Promise.race([this.#caller.call(tool, input), hung.promise]);
    clearTimeout(timer);
    this.durations.push(performance.now() - started);
    const text = result.content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
    if (result.isError === wanted.source.startsWith("Failed") && wanted.test(text)) return text;
    throw new CallFailed(`${tool} ${JSON.stringify(input)} gave: ${text}`);
  }

  run(code: string, wanted?: RegExp): Promise<string> {
    return this.call("run", { code }, wanted);
  }

  open(): Promise<string> {
    return this.call("run", { actions: [{ op: "goto", url: this.#site.origin }] });
  }

  /** Takes a snapshot, and keeps the IDs for later actions. */
  async look(): Promise<void> {
    const text = await this.call("snapshot", {}, /textbox "Order"[^]*button "Send"/);
    const idOf = (role: string): string =>
      RegExp(`\\[(\\d+-\\d+)\\] ${role}`).exec(text)?.[1] ?? "";
    this.#ids = { field: idOf('textbox "Order"'), button: idOf('button "Send"') };
  }

  hover(): Promise<string> {
    return this.call("run", { actions: [{ op: "hover", id: this.#ids.button }] });
  }

  /** An order that is reported as placed must have arrived. */
  async order(by: "actions" | "code"): Promise<void> {
    const order = this.#site.newOrder();
    const { field, button } = this.#ids;
    const actions = [
      { op: "fill", id: field, value: String(order) },
      { op: "click", id: button },
    ];
    const code = `await page.getByLabel("Order").fill("${order}"); await page.click("#send")`;
    await this.call("run", by === "code" ? { code } : { actions });
    if (this.#site.arrivalsOf(order) === 0)
      throw new Error(`Order ${order} succeeded, and never arrived.`);
  }
}
