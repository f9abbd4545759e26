/** What each action means to the person who approves or watches it. */
import type { Action } from "../../../contract/tool-inputs.ts";
import type { Ref } from "../../../protocol/outline.ts";
import { manner } from "../../code/command-steps.ts";
import type { Intent } from "../../person/steps.ts";
import type { Subject } from "../../person/subject.ts";
import { IdTarget } from "../../snapshot/id-target.ts";
import { SeenPage } from "../seen-page.ts";
import { checkedTool } from "./page-tool.ts";
import { pointIn } from "./pointing.ts";
import type { ActionOf, ActionContext } from "./action-context.ts";

type Where = { id?: string; x?: number; y?: number };
/** Gives nothing for an action that does nothing to the page. */
type Describe<Op extends Action["op"]> = (
  context: ActionContext,
  action: ActionOf<Op>,
) => Promise<Intent | undefined> | Intent | undefined;

/** An ID that is stale already is refused as such, before anybody is asked. */
async function element(
  { call, tabs }: ActionContext,
  id: string,
  use: Ref["use"],
): Promise<Subject> {
  const target = new IdTarget(id, tabs, use);
  await target.check(call.progress);
  return { target };
}

async function aimedAt(context: ActionContext, where: Where, use?: Ref["use"]): Promise<Subject> {
  const { call, tab, tabs } = context;
  const given = pointIn(where);
  if (where.id === undefined) {
    const toViewport = await tab.feature(SeenPage).mapping(call.progress);
    return { tab, at: toViewport(given ?? { x: 0, y: 0 }) };
  }
  const target = new IdTarget(where.id, tabs, given ? undefined : use);
  const { spot } = await target.check(call.progress);
  // Scrolling to the start of a drag would move the page under its end.
  return {
    target,
    pointer: { position: given ?? spot, scroll: use !== undefined && use !== "drag" },
  };
}

/** Every action is here, so that none can be added without a decision. */
const actionSteps: { [Op in Action["op"]]: Describe<Op> } = {
  click: async (context, action) => ({
    kind: "click",
    subject: await aimedAt(context, action, "pointer"),
    value: manner({ ...action, clickCount: action.count }),
  }),
  hover: async (context, action) => ({
    kind: "hover",
    subject: await aimedAt(context, action, "pointer"),
  }),
  drag: async (context, action) => ({
    kind: "drag",
    subject: await aimedAt(context, action, "drag"),
    destination: action.to && (await aimedAt(context, action.to)),
    value: action.to ? "the page" : `${action.dx ?? 0} px across and ${action.dy ?? 0} px down`,
  }),
  fill: async (context, { id, value, replace }) => ({
    kind: "fill",
    subject: await element(context, id, "field"),
    value: replace === undefined ? value : `${value} (in place of ${JSON.stringify(replace)})`,
  }),
  type: async (context, { id, text }) => ({
    kind: "type",
    subject:
      id === undefined ? { tab: context.tab, at: "focus" } : await element(context, id, "field"),
    value: text,
  }),
  press: async (context, { id, key, count = 1 }) => ({
    kind: "press",
    subject:
      id === undefined ? { tab: context.tab, at: "focus" } : await element(context, id, "keys"),
    value: count > 1 ? `${key} ${count} times` : key,
  }),
  highlight: async (context, { id, text }) => ({
    kind: "select",
    subject: id === undefined ? undefined : await element(context, id, undefined),
    value: text,
  }),
  select: async (context, { id, values }) => ({
    kind: "select",
    subject: await element(context, id, "field"),
    value: [values].flat().join(", "),
  }),
  check: async (context, { id, checked = true }) => ({
    kind: "check",
    subject: await aimedAt(context, { id }, "toggle"),
    value: String(checked),
  }),
  async upload(context, { id, files }) {
    const target = new IdTarget(id, context.tabs, "file");
    const { fileInput } = await target.check(context.call.progress);
    // Anything but a file input is clicked, to open its chooser.
    const subject = fileInput ? { target } : await aimedAt(context, { id }, "file");
    return { kind: "upload", subject, value: [files].flat().join(", ") };
  },
  scroll: async (context, { id }) => ({
    kind: "scroll",
    subject: id === undefined ? undefined : await element(context, id, undefined),
    harmless: true,
  }),
  goto: (_context, { url }) => ({ kind: "goto", url }),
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
  tool: async (context, action) => ({
    kind: "tool",
    frame: (await checkedTool(context, action)).frame,
    element: { role: "tool", name: action.name },
    value: JSON.stringify(action.input ?? {}),
  }),
  // A wait may accept a dialog that an earlier action opens late.
  wait: (_context, action) =>
    acceptsDialog(action) ? { kind: "click", element: { role: "dialog", name: "" } } : undefined,
  handoff: () => undefined,
  // Each of its steps is asked about.
  routine: () => undefined,
};

function acceptsDialog(action: Action): boolean {
  const { dialog, promptText } = "dialog" in action || "promptText" in action ? action : {};
  return dialog ? dialog === "accept" : promptText !== undefined;
}

export async function intentOf(
  context: ActionContext,
  action: Action,
): Promise<Intent | undefined> {
  const intent = await (actionSteps[action.op] as Describe<Action["op"]>)(context, action);
  return intent && acceptsDialog(action) ? { ...intent, dialog: "accept" } : intent;
}
