import { actOp } from "../../elements/attempts.ts";
import { resolveFiles, setFiles } from "../../elements/files.ts";
import { click } from "../../elements/pointer-actions.ts";
import { nodeTarget } from "../../elements/target.ts";
import { FileChoosers, type FileChooser } from "../../features/dialogs/file-choosers.ts";
import { IdTarget } from "../../snapshot/id-target.ts";
import { patiently } from "../action-effects.ts";
import { onElement, type Performer } from "./action-context.ts";

export const upload: Performer<"upload"> = async (context, { id, files: paths }) => {
  const { call } = context;
  const { fileInput } = await new IdTarget(id, context.tabs, "file").check(call.progress);
  const files = await resolveFiles(call.progress, call, [paths].flat());
  const { actionMs } = call.settings.timeouts;
  await onElement(context, id, "file", async (step, target) => {
    if (fileInput) {
      await actOp(step, target, "await", { state: "enabled" });
      return setFiles(step, target, files);
    }
    const opened = Promise.withResolvers<FileChooser>();
    step.onStop(call.browser.feature(FileChoosers).intercept(opened.resolve));
    await click(step, target, { noWaitAfter: true, anywhere: true });
    if (!(await patiently(step, actionMs, (wait) => wait.race(opened.promise)))) {
      throw new Error(
        `[${id}] was clicked, but opened no file chooser. Use the ID of a file input, or of the button that opens one.`,
      );
    }
    const { frame, backendNodeId } = await opened.promise;
    const input = nodeTarget(frame, async (progress) => {
      const world = await frame.world(progress);
      return { world, objectId: (await world.adopt(progress, backendNodeId)).objectId ?? "" };
    });
    return setFiles(step, input, files);
  });
};
