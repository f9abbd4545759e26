import type { elementCommands } from "../../../protocol/commands/elements.ts";
import { ariaSnapshot } from "../../elements/aria.ts";
import { actOp, atPlace, readNow, tryOp, waitOp } from "../../elements/attempts.ts";
import { resolveFiles, retryWithFiles, setFiles } from "../../elements/files.ts";
import { fill, press, type } from "../../elements/key-actions.ts";
import { click, drag, hover, setChecked, tap } from "../../elements/pointer-actions.ts";
import { boundingBox, count, findNode, isVisible, waitFor } from "../../elements/reads.ts";
import { contentFrameOf, ownerFrameOf } from "../node-frames.ts";
import type { Handlers } from "../run.ts";

export const elementHandlers: Handlers<typeof elementCommands> = {
  "element.click": ({ target, options }, progress, run) =>
    click(progress, run.target(target), options),
  "element.hover": ({ target, options }, progress, run) =>
    hover(progress, run.target(target), options),
  "element.tap": ({ target, options }, progress, run) => tap(progress, run.target(target), options),
  "element.setChecked": ({ target, checked, options }, progress, run) =>
    setChecked(progress, run.target(target), checked, options),
  "element.drag": ({ target, destination, options }, progress, run) =>
    drag(progress, run.target(target), run.target(destination), options),
  async "element.drop"({ target: spec, files: given, data, options }, progress, run) {
    const target = run.target(spec);
    const uploads = await resolveFiles(progress, run.call, given);
    await retryWithFiles(progress, target, uploads, async (files, attempt) => {
      await target.tab.beforeAction?.(progress);
      return tryOp(progress, target, "drop", { files, data, attempt, ...options });
    });
  },
  "element.fill": ({ target, value, options }, progress, run) =>
    fill(progress, run.target(target), value, options),
  "element.type": ({ target, text, options }, progress, run) =>
    type(progress, run.target(target), text, options),
  "element.press": ({ target, key, options }, progress, run) =>
    press(progress, run.target(target), key, options),
  async "element.focus"({ target }, progress, run) {
    await waitOp(progress, run.target(target), "focus", {});
  },
  async "element.blur"({ target }, progress, run) {
    await waitOp(progress, run.target(target), "blur", null);
  },
  async "element.selectText"({ target, options }, progress, run) {
    await actOp(progress, run.target(target), "selectText", options);
  },
  async "element.scrollIntoView"({ target }, progress, run) {
    await actOp(progress, run.target(target), "scrollIntoView", null);
  },
  "element.select": async ({ target, values, options }, progress, run) =>
    (await actOp(progress, run.target(target), "select", { options: values, force: options.force }))
      .value,
  async "element.setFiles"({ target, files }, progress, run) {
    await setFiles(progress, run.target(target), await resolveFiles(progress, run.call, files));
  },

  "element.read": async ({ target, what }, progress, run) =>
    (await waitOp(progress, run.target(target), "read", { what })).value,
  "element.readAll": async ({ target, what }, progress, run) =>
    (await readNow(progress, run.target(target), ({ world, query, node }) =>
      world.call(progress, "readAll", { query, what }, node),
    )) ?? [],
  "element.attribute": async ({ target, name }, progress, run) =>
    (await waitOp(progress, run.target(target), "attribute", { name })).value,
  "element.is": async ({ target, state }, progress, run) =>
    state === "visible"
      ? isVisible(progress, run.target(target))
      : (await waitOp(progress, run.target(target), "is", { state })).value,
  "element.count": ({ target }, progress, run) => count(progress, run.target(target)),
  "element.box": ({ target }, progress, run) => boundingBox(progress, run.target(target)),
  "element.ariaSnapshot": ({ target, json, options }, progress, run) =>
    ariaSnapshot(progress, run.target(target), options, json),
  async "element.expect"({ target: spec, expectation }, progress, run) {
    const target = run.target(spec);
    await target.tab.beforeAction?.(progress);
    const verdict = await readNow(progress, target, ({ world, query, node }) =>
      world.call(progress, "judge", { query, expectation }, node),
    );
    if (verdict !== undefined) return verdict;
    // A frame on the way is missing, so nothing matches.
    const isCount = expectation.expression === "to.have.count";
    return isCount ? { matches: expectation.expectedNumber === 0, received: 0 } : null;
  },
  async "element.highlight"({ target, style }, progress, run) {
    await atPlace(progress, run.target(target), ({ world, query }) =>
      world.call(progress, "highlight", { query, style }),
    );
  },
  "element.bestSelector": async ({ target }, progress, run) =>
    (await waitOp(progress, run.target(target), "bestSelector", null)).value,

  "element.waitFor": ({ target, wantHandle, options: { state = "visible" } }, progress, run) =>
    progress.retry(async () => {
      await waitFor(progress, run.target(target), state);
      if (!wantHandle || state === "hidden" || state === "detached") return null;
      const node = await findNode(progress, run.target(target));
      return node && run.handles.addNode(progress, node);
    }),
  async "element.waitForState"({ target, state }, progress, run) {
    await waitOp(progress, run.target(target), "await", { state });
  },
  async "element.find"({ target }, progress, run) {
    const node = await findNode(progress, run.target(target));
    return node ? run.handles.addNode(progress, node) : null;
  },
  "element.findAll": async ({ target }, progress, run) =>
    (await readNow(progress, run.target(target), async ({ world, query, node }) => {
      const { objectId = "" } = await world.callForObject(progress, "queryAll", query, node);
      return run.handles.addNodes(progress, world, objectId);
    })) ?? [],
  "element.contentFrame": async ({ handle }, progress, run) =>
    (await contentFrameOf(progress, await run.handles.node(progress, handle)))?.id ?? null,
  "element.ownerFrame": async ({ handle }, progress, run) =>
    (await ownerFrameOf(progress, await run.handles.node(progress, handle)))?.id ?? null,
};
