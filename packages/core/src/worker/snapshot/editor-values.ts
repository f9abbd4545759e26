import { PARTIAL } from "../../protocol/editors.ts";
import type { Item, Outline } from "../../protocol/outline.ts";
import type { World } from "../browser/model.ts";
import { waitOp } from "../elements/attempts.ts";
import { copyEditor, readEditor } from "../elements/code-editors.ts";
import { ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import type { IdTarget } from "./id-target.ts";
import { admit } from "./page-text.ts";
import { itemsIn, type View } from "./view.ts";

function isPartial(part: Item | string): part is Item {
  return typeof part !== "string" && part.states?.includes(PARTIAL) === true;
}

function complete(item: Item, text: string): void {
  item.value = text;
  item.states = item.states?.filter((state) => state !== PARTIAL);
}

/** Gives each code editor its whole text in place of the lines that it has drawn, where its library tells. */
export async function readEditors(
  progress: Progress,
  world: World,
  outline: Outline,
): Promise<void> {
  const read = async (item: Item): Promise<void> => {
    const query = { ref: { number: item.ref ?? 0 }, frameVisible: true };
    const { objectId } = await world.callForObject(progress, "queryOne", query);
    const text = objectId && (await readEditor(progress, { world, objectId }));
    if (text !== undefined) complete(item, text);
  };
  const editors = outline.lines.flatMap(({ parts }) => parts.filter(isPartial));
  await Promise.all(editors.map((item) => read(item).catch(ignore)));
}

/** For `scope`: reads all of an editor that is still partial, which takes scrolling or selecting in it. */
export async function readScopedEditor(
  progress: Progress,
  target: IdTarget,
  id: string,
  view: View,
): Promise<void> {
  const item = view.lines
    .flatMap(itemsIn)
    .find((each) => isPartial(each) && (each.id === id || each.id?.endsWith(`-${id}`)));
  if (!item) return;
  const { value: scrolled } = target.tab.browser.heldByPerson
    ? { value: undefined }
    : await waitOp(progress, target, "readByScrolling", null);
  const text = scrolled === false ? await copyEditor(progress, target).catch(ignore) : scrolled;
  if (typeof text === "string") complete(item, admit(target.tab.browser, text));
  else
    target.tab.browser.notify(
      `${target.describe()} could not be read whole. Do not fill it with what is shown.`,
    );
}
