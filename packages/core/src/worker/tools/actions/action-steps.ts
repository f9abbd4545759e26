/** What each action means to the person who approves or watches it. */
import type { Action } from "../../../contract/tool-inputs.ts";
import type { Ref } from "../../../protocol/outline.ts";
import { manner } from "../../code/command-steps.ts";
import type { Intent } from "../../person/steps.ts";
import type { Subject } from "../../person/subject.ts";
import { IdTarget } from "../../snapshot/id-target.ts";
import { Sight } from "../sight.ts";
import { pointIn } from "./pointing.ts";
import type { ActionOf, Stage } from "./stage.ts";

type Where = { id?: string; x?: number; y?: number };
/** Gives nothing for an action that does nothing to the page. */
type Describe<Op extends Action["op"]> = (
  stage: Stage,
  action: ActionOf<Op>,
) => Promise<Intent | undefined> | Intent | undefined;

/** An ID that is stale already is refused as such, before anybody is asked. */
async function element({ call, tabs }: Stage, id: string, use: Ref["use"]): Promise<Subject> {
  const target = new IdTarget(id, tabs, use);
  await target.check(call.progress);
  return { target };
}

async function aimedAt(stage: Stage, where: Where, use?: Ref["use"]): Promise<Subject> {
  const { call, tab, tabs } = stage;
  const given = pointIn(where);
  if (where.id === undefined) {
    const toViewport = await tab.feature(Sight).mapping(call.progress);
    return { tab, at: toViewport(given ?? { x: 0, y: 0 }) };
  }
  const target = new IdTarget(where.id, tabs, given ? undefined : use);
  const { spot } = await target.check(call.progress);
  // Scrolling to the start of a drag would move the page under its end.
  return { target, pointer: { position: given ?? spot, scroll: use !== undefined } };
}

/** Every action is here, so that none can be added without a decision. */
const actionSteps: { [Op in Action["op"]]: Describe<Op> } = {
  click: async (stage, action) => ({
    kind: "click",
    subject: await aimedAt(stage, action, "pointer"),
    value: manner({ ...action, clickCount: action.count }),
  }),
  hover: async (stage, action) => ({
    kind: "hover",
    subject: await aimedAt(stage, action, "pointer"),
  }),
  drag: async (stage, action) => ({
    kind: "drag",
    subject: await aimedAt(stage, action),
    destination: action.to && (await aimedAt(stage, action.to)),
    value: action.to ? "the page" : `${action.dx ?? 0} px across and ${action.dy ?? 0} px down`,
  }),
  fill: async (stage, { id, value, replace }) => ({
    kind: "fill",
    subject: await element(stage, id, "field"),
    value: replace === undefined ? value : `${value} (in place of ${JSON.stringify(replace)})`,
  }),
  type: async (stage, { id, text }) => ({
    kind: "type",
    subject: await element(stage, id, "field"),
    value: text,
  }),
  press: async (stage, { id, key }) => ({
    kind: "press",
    subject: id === undefined ? { tab: stage.tab, at: "focus" } : await element(stage, id, "keys"),
    value: key,
  }),
  select: async (stage, { id, values }) => ({
    kind: "select",
    subject: await element(stage, id, "field"),
    value: [values].flat().join(", "),
  }),
  check: async (stage, { id, checked = true }) => ({
    kind: "check",
    subject: await aimedAt(stage, { id }, "toggle"),
    value: String(checked),
  }),
  async upload(stage, { id, files }) {
    const target = new IdTarget(id, stage.tabs, "file");
    const { fileInput } = await target.check(stage.call.progress);
    // Anything but a file input is clicked, to open its chooser.
    const subject = fileInput ? { target } : await aimedAt(stage, { id }, "file");
    return { kind: "upload", subject, value: [files].flat().join(", ") };
  },
  scroll: async (stage, { id }) => ({
    kind: "scroll",
    subject: id === undefined ? undefined : await element(stage, id, undefined),
    harmless: true,
  }),
  goto: (_stage, { url }) => ({ kind: "goto", url }),
  back: ({ tab }) => ({ kind: "back", frame: tab.mainFrame }),
  forward: ({ tab }) => ({ kind: "forward", frame: tab.mainFrame }),
  reload: ({ tab }) => ({ kind: "reload", frame: tab.mainFrame }),
  tab({ call, tab }, { index, close }) {
    const chosen = index === undefined ? tab : call.browser.pages[index];
    if (!chosen) return undefined;
    return close
      ? { kind: "tab", url: chosen.url, value: "close the tab" }
      : { kind: "tab", url: chosen.url, value: `switch to tab ${index}`, harmless: true };
  },
  // A wait may accept a dialog that an earlier action opens late.
  wait: (_stage, action) =>
    acceptsDialog(action) ? { kind: "click", element: { role: "dialog", name: "" } } : undefined,
  handoff: () => undefined,
};

function acceptsDialog(action: Action): boolean {
  const { dialog, promptText } = "dialog" in action || "promptText" in action ? action : {};
  return dialog ? dialog === "accept" : promptText !== undefined;
}

export async function intentOf(stage: Stage, action: Action): Promise<Intent | undefined> {
  const intent = await (actionSteps[action.op] as Describe<Action["op"]>)(stage, action);
  return intent && acceptsDialog(action) ? { ...intent, dialog: "accept" } : intent;
}
