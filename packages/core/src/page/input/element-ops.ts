import type { Attempt, ElementOps, Query } from "../../protocol/page-api.ts";
import { announceInput } from "../activity/cause.ts";
import { choiceKind, surveyChoices } from "./choices.ts";
import { coverOf } from "./cover.ts";
import { drop } from "./drop.ts";
import { codeEditorOf } from "../editors/code-editors.ts";
import { readByScrolling } from "../editors/editable-text.ts";
import { clipboardEvent, pasteParagraphs } from "../editors/edits.ts";
import {
  FILLABLE,
  edit,
  fieldOf,
  focusForKeys,
  prepareTyping,
  slider,
  wouldAlter,
} from "../editors/field-ops.ts";
import { mirroredText } from "../editors/hidden-inputs.ts";
import { highlight } from "../editors/selection.ts";
import { beginDrag, dropPoint, revealBeside } from "./drags.ts";
import { boxOf, pointOf, positionOf, scrollTo } from "../geometry/geometry.ts";
import { paneOver } from "../geometry/spots.ts";
import { offer } from "../handover.ts";
import { inspect } from "./inspect.ts";
import {
  NotReady,
  PlainError,
  Refusal,
  attached,
  lacks,
  refusing,
  requireStates,
} from "./obstacle.ts";
import { injected } from "../find/playwright.ts";
import { aim, disarm } from "./pointer.ts";
import { queryOne } from "../find/query.ts";
import { markSecretField } from "./secret-fields.ts";
import { isStable } from "../activity/stillness.ts";
import { transferOf } from "./transfer.ts";

type Ops = {
  [Op in keyof ElementOps]: (
    element: Element,
    args: Parameters<ElementOps[Op]>[0],
    query: Query,
    node?: Node,
  ) => ReturnType<ElementOps[Op]> | Promise<ReturnType<ElementOps[Op]>>;
};

function control(element: Element): Element {
  return injected.retarget(element, "follow-label") ?? element;
}

async function requireStable(element: Element): Promise<void> {
  const stable = await isStable(element);
  if (!element.isConnected) throw new NotReady();
  if (!stable) throw lacks("stable");
}

const ops: Ops = {
  aim: (element, args, query, node) =>
    aim(
      ((args.offset ?? args.anywhere) && paneOver(element)) || element,
      args,
      query.frameVisible,
      () => {
        // A framework may have given the node to another record while we watched it.
        if (queryOne(query, node) !== element) throw new NotReady({ kind: "replaced" });
      },
    ),
  reach(element, { offset }) {
    if (!element.isConnected) throw new NotReady();
    const position = offset && positionOf(element, offset);
    scrollTo(element, 0, position);
    return position ? pointOf(element, position) : dropPoint(element);
  },
  revealBeside,
  beginDrag,
  cover: coverOf,
  async scrollIntoView(element) {
    await requireStable(element);
    if (!boxOf(element) && !injected.elementState(element, "visible", true).matches) {
      throw lacks("visible");
    }
    scrollTo(element);
    return null;
  },
  fill(element, { value, secret, force }, { frameVisible }) {
    if (!force) requireStates(element, FILLABLE, frameVisible);
    const altered = wouldAlter(control(element), value);
    if (attached(injected.fill(element, value)) === "needsinput") return "selected";
    // A date and its like are set above, with no typing that would mark them.
    if (secret) markSecretField();
    return altered ? "altered" : "set";
  },
  edit: (element, args, { frameVisible }) => edit(element, args, frameVisible),
  focusForKeys,
  prepareTyping,
  slider,
  highlight,
  pasteParagraphs: (element, args) => pasteParagraphs(fieldOf(element), args),
  clipboard(element, { type, text }) {
    const field = fieldOf(element);
    return clipboardEvent(field, type, text) ?? (type === "copy" ? mirroredText(field) : null);
  },
  readByScrolling: (element) => (codeEditorOf(element) ? false : readByScrolling(element)),
  focus(element, { resetSelection }) {
    attached(injected.focusNode(element, resetSelection));
    return null;
  },
  blur(element) {
    attached(injected.blurNode(element));
    return null;
  },
  selectText(element, { force }, { frameVisible }) {
    if (!force) requireStates(element, ["visible"], frameVisible);
    attached(injected.selectText(element));
    return null;
  },
  select(element, { options, force }, { frameVisible }) {
    if (!force) requireStates(element, ["visible", "enabled", "non-inert"], frameVisible);
    const selected = attached(
      refusing("notSelect", () => injected.selectOptions(element, options)),
    );
    if (selected === "error:optionsnotfound") throw new NotReady({ kind: "noSuchOption" });
    if (selected === "error:optionnotenabled") throw new NotReady({ kind: "optionDisabled" });
    return selected;
  },
  choiceKind,
  choices: surveyChoices,
  setFiles(element, { files }) {
    const input = control(element);
    if (!input.isConnected && input !== element) throw new NotReady();
    if (!(input instanceof HTMLInputElement)) throw new Error("Node is not an HTMLInputElement");
    if (files.length > 1 && !input.multiple)
      throw new Error("Non-multiple file input can only accept single file");
    if (input.webkitdirectory && files.length > 0)
      throw new Error(
        "[webkitdirectory] input requires passing a path to a directory, which is not supported",
      );
    if (input.type !== "file") throw new Error("Not an input[type=file] element");
    input.files = transferOf(files).files;
    input.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    input.dispatchEvent(new Event("change", { bubbles: true }));
    return null;
  },
  read(element, { what }) {
    if (what === "innerText" && !(element instanceof HTMLElement))
      throw new Error("Node is not an HTMLElement");
    if (what !== "inputValue") return (element as HTMLElement)[what];
    const field = control(element);
    if (!field.matches("input, textarea, select")) {
      throw new Error("Node is not an <input>, <textarea> or <select> element");
    }
    return (field as HTMLInputElement).value;
  },
  attribute: (element, { name }) => element.getAttribute(name),
  is(element, { state }, { frameVisible }) {
    const { matches, received } = injected.elementState(element, state, frameVisible);
    if (state !== "visible") attached(received);
    return matches;
  },
  needsToggle(element, { checked }) {
    const { matches, received, isRadio } = refusing("notToggle", () =>
      injected.elementState(element, "checked"),
    );
    attached(received);
    if (matches && !checked && isRadio) {
      throw new PlainError(
        "Cannot uncheck radio button. Radio buttons can only be unchecked by selecting another radio button in the same group.",
      );
    }
    return matches !== checked;
  },
  async await(element, { state }, { frameVisible }) {
    if (state === "stable") await requireStable(element);
    else if (state !== "attached") requireStates(element, [state], frameVisible);
    return null;
  },
  box: (element) => boxOf(element),
  ariaTree(element, { frameNumber, mode = "default", ...rest }) {
    injected._frameSeq = frameNumber;
    const { json, iframeDepths } = injected.ariaSnapshotJSON(element, { mode, ...rest });
    return { json, iframeDepths, baseURI: document.baseURI };
  },
  async drop(element, { position, attempt, ...dropped }, query, node) {
    const how = { action: "drag", needsEnabled: false, position, attempt } as const;
    const point = await ops.aim(element, how, query, node);
    disarm();
    announceInput();
    drop(element, point, dropped);
    return null;
  },
  inspect: (element, args, { frameVisible }) => inspect(element, args, frameVisible),
  bestSelector: (element) => injected.generateSelectorSimple(element),
  offer(element, { token }) {
    offer(token, [element]);
    return null;
  },
};

/** These act on the page by script, with no input from the browser. */
const SCRIPTED = new Set<keyof ElementOps>([
  "blur",
  "clipboard",
  "edit",
  "fill",
  "focus",
  "focusForKeys",
  "highlight",
  "pasteParagraphs",
  "select",
  "selectText",
  "setFiles",
]);

export async function attempt(
  { op, query, args }: { op: keyof ElementOps; query: Query; args: unknown },
  node?: Node,
): Promise<Attempt<unknown>> {
  const element = queryOne(query, node);
  if (!element) return { missing: true };
  if (SCRIPTED.has(op)) announceInput();
  try {
    return { done: await ops[op](element, args as never, query, node) };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.misuse, message: error.message };
    if (!(error instanceof NotReady)) throw error;
    if (!error.obstacle) return { missing: true };
    return { waiting: error.obstacle, preview: injected.previewNode(element) };
  }
}
