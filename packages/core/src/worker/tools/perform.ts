import type { Action } from "../../contract/tool-inputs.ts";
import type { Ref } from "../../protocol/outline.ts";
import type { CallContext } from "../browser/call-context.ts";
import { goto, traverse } from "../browser/navigation.ts";
import type { Tab } from "../browser/tab.ts";
import type { World } from "../browser/world.ts";
import { actOp, waitOp } from "../elements/attempts.ts";
import { resolveFiles } from "../elements/files.ts";
import { frameIn } from "../elements/frame-owner.ts";
import { fill, press, pressKey, type } from "../elements/key-actions.ts";
import { click, hover, setChecked } from "../elements/pointer-actions.ts";
import { findNode } from "../elements/reads.ts";
import { nodeTarget } from "../elements/target.ts";
import { FileChoosers, type FileChooser } from "../features/dialogs/file-choosers.ts";
import { inputError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { IdTarget } from "../snapshot/id-target.ts";
import { patiently } from "./action-effects.ts";
import { explainObstacle } from "./obstacles.ts";

/** Typing sends each key by itself, so a long text needs more than an action's time. */
const KEY_MS = 50;

/** Where an action happens. */
export interface Stage {
  call: CallContext;
  tab: Tab;
  /** The tabs whose IDs may be used: the current one, and those that this list has acted in. */
  tabs: [Tab, ...Tab[]];
}

type Of<Op extends Action["op"]> = Extract<Action, { op: Op }>;
type Checked = Awaited<ReturnType<IdTarget["check"]>>;

async function on<T>(
  { call, tabs }: Stage,
  id: string,
  use: Ref["use"],
  act: (step: Progress, target: IdTarget, checked: Checked) => Promise<T>,
  extraMs = 0,
): Promise<T> {
  const target = new IdTarget(id, tabs, use);
  if (target.tab !== call.browser.current) await call.browser.activate(call.progress, target.tab);
  // This waits for a busy page at the call's expense, so that the action's own time is for the element.
  const checked = await target.check(call.progress);
  const ms = call.settings.timeouts.actionMs + extraMs;
  return explainObstacle(call.progress, ms, target, (step) => act(step, target, checked));
}

async function scroll(stage: Stage, { id, dy }: Of<"scroll">): Promise<string> {
  const { progress } = stage.call;
  const place =
    id === undefined
      ? await (await stage.tab.mainFrame.world(progress)).call(progress, "scroll", { dy })
      : await on(stage, id, undefined, async (step, target) => {
          const { world, query } = await target.locate(step);
          const inside = await worldIn(step, target);
          if (inside) return inside.call(step, "scroll", { dy });
          return (await world.call(step, "scroll", { query, dy })) ?? target.onMissing();
        });
  if (!place || place.max <= 0) return "There is nothing to scroll.";
  return `Scrolled to ${place.top} of ${place.max} px${place.top >= place.max - 1 ? ", the end" : ""}.`;
}

/** The document inside the target, if that is an `<iframe>`. */
async function worldIn(progress: Progress, target: IdTarget): Promise<World | undefined> {
  const node = await findNode(progress, target);
  const frame = node && (await frameIn(progress, node));
  return frame?.world(progress);
}

async function upload(stage: Stage, { id, files: paths }: Of<"upload">): Promise<void> {
  const { call } = stage;
  await new IdTarget(id, stage.tabs).check(call.progress);
  const files = await resolveFiles(call.progress, call, [paths].flat());
  const { actionMs } = call.settings.timeouts;
  await on(
    stage,
    id,
    "file",
    async (step, target, { fileInput, spot }) => {
      if (fileInput) {
        await actOp(step, target, "await", { state: "enabled" });
        return waitOp(step, target, "setFiles", { files });
      }
      const opened = Promise.withResolvers<FileChooser>();
      step.onStop(call.browser.feature(FileChoosers).intercept(opened.resolve));
      await click(step, target, { noWaitAfter: true, position: spot });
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
      return waitOp(step, input, "setFiles", { files });
    },
    actionMs,
  );
}

/** Carries out one action. It does not wait for a navigation that follows. May give a remark for the model. */
export async function perform(stage: Stage, action: Action): Promise<string | void> {
  const { call, tab } = stage;
  const { browser, progress } = call;
  const { actionMs, navigationMs } = call.settings.timeouts;
  switch (action.op) {
    case "click":
      return on(stage, action.id, "pointer", (step, target, { spot }) =>
        click(step, target, { noWaitAfter: true, position: spot }),
      );
    case "hover":
      return on(stage, action.id, "pointer", (step, target) => hover(step, target));
    case "fill":
      return on(stage, action.id, "field", (step, target) =>
        fill(step, target, action.value, { keepFocus: true }),
      );
    case "type":
      return on(
        stage,
        action.id,
        "field",
        (step, target) => type(step, target, action.text, { keepFocus: true }),
        action.text.length * KEY_MS,
      );
    case "press":
      if (action.id === undefined)
        return progress.within(actionMs, (step) => pressKey(step, tab, action.key));
      return on(stage, action.id, "keys", (step, target) =>
        press(step, target, action.key, { keepFocus: true, noWaitAfter: true }),
      );
    case "select": {
      const options = [action.values].flat().map((valueOrLabel) => ({ valueOrLabel }));
      await on(stage, action.id, "field", (step, target) =>
        actOp(step, target, "select", { options }),
      );
      return;
    }
    case "check":
      return on(stage, action.id, "toggle", (step, target, { spot }) =>
        setChecked(step, target, action.checked ?? true, { noWaitAfter: true, position: spot }),
      );
    case "scroll":
      return scroll(stage, action);
    case "upload":
      return upload(stage, action);
    case "goto":
      await progress.within(navigationMs, (step) =>
        goto(step, tab.mainFrame, action.url, { waitUntil: "commit" }),
      );
      return;
    case "back":
      if (await progress.within(navigationMs, (step) => traverse(step, tab, -1, "commit"))) return;
      throw new Error("There is no earlier page in this tab. Use goto.");
    case "tab": {
      const chosen = browser.pages[action.index];
      if (chosen) return browser.activate(progress, chosen);
      throw inputError(
        "invalid_input",
        `There is no tab ${action.index}. Use an index from 0 to ${browser.pages.length - 1}.`,
      );
    }
  }
}
