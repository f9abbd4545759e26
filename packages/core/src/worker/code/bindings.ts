import bindingScript from "embedded:script/page/main-world/binding";
import * as z from "zod/mini";
import type { Params } from "../../protocol/commands/index.ts";
import type { Context } from "../browser/context.ts";
import { InitScripts } from "../browser/init-scripts.ts";
import type { Argument, Tab, World } from "../browser/model.ts";
import type { CdpSession } from "../kernel/cdp.ts";
import { ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Run } from "./run.ts";

/** A page can call the protocol's binding with anything. */
const pageCall = z.object({ id: z.int(), args: z.unknown() });

const SETTLE = "function(binding,answer,...handles){this[binding]?.settle(answer,handles)}";
const REMOVE = "function(binding){this[binding]?.remove()}";

function tell(
  world: World,
  functionDeclaration: string,
  binding: string,
  ...rest: Argument[]
): void {
  world.session.post("Runtime.callFunctionOn", {
    functionDeclaration,
    uniqueContextId: world.uniqueId,
    arguments: [{ value: binding }, ...rest],
  });
}

/** The functions that one run has exposed to pages. */
export class Bindings {
  readonly #run: Run;
  /** By the sandbox's number for each. */
  readonly #exposed = new Map<number, { binding: string; script: number }>();
  readonly #calls = new Map<number, { world: World; binding: string; id: number }>();
  #lastCall = 0;

  constructor(run: Run) {
    this.#run = run;
    for (const tab of run.browser.tabs.values())
      for (const session of tab.sessions) this.#listen(tab, session);
    run.defer(
      run.browser.on("session", ({ tab, session }) => this.#listen(tab, session)),
      () => {
        for (const id of this.#exposed.keys()) void this.remove(id);
      },
    );
  }

  async add(
    id: number,
    { name, hidden }: { name: string; hidden: boolean },
    scope: Tab | Context,
  ): Promise<void> {
    if (this.#exposed.has(id)) throw new Error(`There is a function ${id} already.`);
    const binding = `_${crypto.randomUUID().replaceAll("-", "")}`;
    const source = `${bindingScript}.expose(${JSON.stringify(name)},"${binding}",${hidden})`;
    const scripts = this.#run.browser.feature(InitScripts);
    const { id: script, installed } = scripts.add({ source, scope, binding, runImmediately: true });
    this.#exposed.set(id, { binding, script });
    await installed;
  }

  async remove(id: number): Promise<void> {
    const exposed = this.#exposed.get(id);
    if (!exposed) return;
    this.#exposed.delete(id);
    const { browser } = this.#run;
    for (const tab of browser.tabs.values())
      for (const { worlds } of tab.frames.values())
        if (worlds.main) tell(worlds.main, REMOVE, exposed.binding);
    await browser.feature(InitScripts).remove(exposed.script);
  }

  /** Throws if a handle cannot go to the caller's document, and the call then still waits. */
  async settle(
    progress: Progress,
    { call: number, failed, value, handles }: Params<"binding.settle">,
  ): Promise<void> {
    const call = this.#calls.get(number);
    if (!call) return;
    const { world, binding, id } = call;
    const remotes = await Promise.all(
      handles.map((handle) => this.#run.handles.argument(progress, handle, world)),
    );
    this.#calls.delete(number);
    tell(world, SETTLE, binding, { value: { id, failed, value } }, ...remotes);
  }

  #listen(tab: Tab, session: CdpSession): void {
    this.#run.defer(
      session.on("Runtime.bindingCalled", ({ name, payload, executionContextId }) => {
        const world = [...tab.frames.values()]
          .map(({ worlds }) => worlds.main)
          .find((each) => each?.session === session && each.id === executionContextId);
        if (world) this.#forward(world, name, payload).catch(ignore);
      }),
    );
  }

  async #forward(world: World, binding: string, payload: string): Promise<void> {
    const [exposedId] = [...this.#exposed].find(([, each]) => each.binding === binding) ?? [];
    if (exposedId === undefined) return;
    const { id, args } = z.parse(pageCall, JSON.parse(payload));
    // This throws for a document that the policy keeps from the code.
    await world.frame.world(this.#run.call.progress, "main");
    const call = ++this.#lastCall;
    this.#calls.set(call, { world, binding, id });
    this.#run.emit("bindingCalled", { id: exposedId, call, frame: world.frame.id, args });
  }
}
