import type { PageApi } from "../protocol/page-api.ts";
import { announceInput } from "./activity/cause.ts";
import { choiceOpener, surveyedOption } from "./input/choices.ts";
import { takeUnkept } from "./editors/edits.ts";
import { selectedText } from "./editors/selection.ts";
import { afterDragMove, dragOutcome } from "./input/drags.ts";
import { attempt } from "./input/element-ops.ts";
import { judge } from "./find/expectations.ts";
import { liftBox } from "./geometry/geometry.ts";
import { offer } from "./handover.ts";
import { checkRef } from "./ids/refs.ts";
import { outline } from "./outline/index.ts";
import { highlight } from "./find/highlights.ts";
import { judgeInvalid, watchForNews } from "./activity/news.ts";
import { PlainError } from "./input/obstacle.ts";
import { restorePickers, showPicker } from "./input/pickers.ts";
import { injected } from "./find/playwright.ts";
import { aimedIsChecked, disarm, disarmAfter, sawMouse, takeDragStart } from "./input/pointer.ts";
import { queryAll, queryOne } from "./find/query.ts";
import { scroll } from "./geometry/scrolling.ts";
import { focusedElement, markSecretField } from "./input/secret-fields.ts";
import { forgetFiles, holdFilePart } from "./input/transfer.ts";
import { describeHit, elementAt } from "./geometry/spots.ts";
import { addClosedRoot } from "./find/shadow-roots.ts";
import { nextFrame, quietMs } from "./activity/stillness.ts";
import {
  cover,
  prepareForScreenshot,
  mask,
  maskSecrets,
  metrics,
  settle,
  restoreAfterScreenshot,
} from "./geometry/view.ts";
import { shownTexts } from "./geometry/shown-texts.ts";
import { controlBoxes, liftBoxes } from "./geometry/visible-boxes.ts";
import { pageLines } from "./routines/lines.ts";
import { candidates, portrait } from "./routines/portraits.ts";

type Api = {
  [Method in keyof PageApi]: (
    params: Parameters<PageApi[Method]>[0],
    node?: Node,
  ) => ReturnType<PageApi[Method]>;
};

watchForNews();

const pieces: string[] = [];

const api: Api = {
  hold: (piece) => void pieces.push(piece),
  holdFilePart,
  forgetFiles,
  element: attempt,
  queryOne,
  queryAll,
  count: (query, node) => queryAll(query, node).length,
  readAll: ({ query, what }, node) =>
    queryAll(query, node).map((each) => (each as HTMLElement)[what]),
  offerAll: ({ query, token }, node) => offer(token, queryAll(query, node)),
  preview: (_params, node) => injected.previewNode(node ?? document),
  previewAll: (_params, nodes) =>
    (nodes as unknown as Node[]).map((each) => injected.previewNode(each)),
  judge,
  highlight,
  disarm,
  disarmAfter,
  aimedIsChecked,
  sawMouse,
  elementAt,
  describeHit,
  takeUnkept,
  choiceOpener,
  surveyedOption,
  liftBox,
  takeDragStart,
  afterDragMove,
  dragOutcome,
  selectedText,
  quietMs,
  nextFrame,
  focusedElement,
  markSecretField,
  showPicker,
  restorePickers,
  outline,
  addClosedRoot: (_params, node) => addClosedRoot(node as ShadowRoot),
  controlBoxes,
  liftBoxes,
  checkRef,
  portrait,
  candidates,
  pageLines,
  settle,
  scroll: (params) => (announceInput(), scroll(params)),
  metrics,
  prepareForScreenshot,
  mask,
  shownTexts,
  maskSecrets,
  cover,
  restoreAfterScreenshot,
  title: () => document.title,
  content: ({ includeShadow }) => injected.documentContent(includeShadow),
  openDocument: () => void document.open(),
  writeDocument(html) {
    document.write(html);
    document.close();
  },
};

/** The worker wants the message alone, without our stack. */
function rethrow(error: unknown): never {
  if (error instanceof PlainError) throw error.message;
  throw error instanceof Error ? `${error.name}: ${error.message}` : error;
}

export function invoke(
  {
    method,
    params,
    held,
    deadline,
  }: { method: keyof PageApi; params: never; held?: boolean; deadline?: number },
  node?: Node,
): unknown {
  judgeInvalid();
  try {
    const given = held ? (JSON.parse(pieces.splice(0).join("")) as never) : params;
    // A busy page can get to a command long after its call gave up.
    if (deadline && Date.now() > deadline + 100) throw new Error("The deadline has passed.");
    const result = api[method](given, node);
    return result instanceof Promise ? result.catch(rethrow) : result;
  } catch (error) {
    return rethrow(error);
  }
}
