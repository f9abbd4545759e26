import type { scriptCommands } from "../../../protocol/commands/scripts.ts";
import type { HandleRef } from "../../../protocol/run-messages.ts";
import { InitScripts } from "../../browser/init-scripts.ts";
import { DocumentGoneError } from "../../kernel/errors.ts";
import { evaluate } from "../evaluation.ts";
import type { Handlers } from "../run.ts";

const FRAME_MS = 16;

/** The init scripts that this run has added, and so may remove. */
class OwnScripts {
  readonly ids = new Set<number>();
}

export const scriptHandlers: Handlers<typeof scriptCommands> = {
  "script.evaluate": async (script, progress, run) =>
    (await evaluate(progress, run, script, "value")).remote.value,
  async "script.evaluateHandle"(script, progress, run) {
    const { world, remote } = await evaluate(progress, run, script, "handle");
    return run.handles.addWithPreview(progress, world, remote);
  },
  async "script.waitForFunction"({ polling, ...script }, progress, run) {
    for (;;) {
      try {
        const { world, remote } = await evaluate(progress, run, script, "truthy");
        if (remote.type !== "undefined")
          return await run.handles.addWithPreview(progress, world, remote);
      } catch (error) {
        // The wait goes on in the next document, unless it needs a handle of this one.
        if (!(error instanceof DocumentGoneError) || script.handles.length > 0) throw error;
      }
      await progress.sleep(typeof polling === "number" ? polling : FRAME_MS);
    }
  },
  async "script.addInitScript"({ page, context, source, endsWithRun }, progress, run) {
    const scope = run.scope({ page, context });
    const { id, installed } = run.browser.feature(InitScripts).add({ source, scope });
    run.part(OwnScripts).ids.add(id);
    if (endsWithRun) run.defer(() => void run.browser.feature(InitScripts).remove(id));
    await progress.race(installed);
    return id;
  },
  async "script.removeInitScript"({ id }, progress, run) {
    if (run.part(OwnScripts).ids.delete(id))
      await progress.race(run.browser.feature(InitScripts).remove(id));
  },
  async "handle.properties"({ handle }, progress, run) {
    const { remote, world: home } = run.handles.get(handle);
    if (!remote.objectId) return [];
    const { world, objectId } =
      remote.subtype === "node"
        ? await run.handles.node(progress, handle, "main")
        : { world: home, objectId: remote.objectId };
    return Promise.all(
      (await world.properties(progress, objectId)).map(
        async ([name, value]): Promise<[string, HandleRef]> => [
          name,
          await run.handles.addWithPreview(progress, world, value),
        ],
      ),
    );
  },
  "handle.dispose": ({ handle }, _progress, run) => run.handles.dispose(handle),
};
