import { limits } from "../../contract/limits.ts";
import type { SnapshotOptions } from "../../contract/tool-inputs.ts";
import type { Tab } from "../browser/model.ts";
import { inputError } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { captureView } from "./capture.ts";
import { captureFilled, noteOnEmpty } from "./late-content.ts";
import { sizeOf, toRows, type Row } from "./cut.ts";
import { Documents } from "./documents/documents.ts";
import { isPageId } from "./documents/file-outline.ts";
import { readScopedEditor } from "./editor-values.ts";
import { NOTE, quoted, shorten } from "./escape.ts";
import { matching } from "./find.ts";
import { IdTarget } from "./id-target.ts";
import { hasVoidIds, idsOf, restoreIds } from "./ids.ts";
import { Memory } from "./memory.ts";
import { markCovered, modalNote } from "./modal.ts";
import { headerOf } from "./paging.ts";
import { renderLines } from "./render.ts";
import { controlsOnly, scoped } from "./select.ts";
import type { View, ViewLine } from "./view.ts";

/** What is behind a modal is seldom wanted, and a cursor gives the rest of it. */
const BEHIND_MODAL_CHARS = 1_500;

function narrow(
  lines: ViewLine[],
  { scope, find, interactive }: SnapshotOptions,
): { lines: ViewLine[]; matches?: number } {
  const within = scope === undefined ? lines : (scoped(lines, scope) ?? []);
  const found = find === undefined ? undefined : matching(within, find);
  const chosen = found?.lines ?? within;
  return { lines: interactive ? controlsOnly(chosen) : chosen, matches: found?.count };
}

function remarkOn(
  view: View,
  rows: Row[],
  matches: number | undefined,
  options: SnapshotOptions,
): string[] {
  const sought = quoted(shorten(options.find ?? "", 60));
  if (matches === 0)
    return [`${NOTE}No line matches ${sought}. Try other words, or take a snapshot without find.`];
  if (matches)
    return [`${NOTE}${matches} ${matches === 1 ? "line matches" : "lines match"} ${sought}.`];
  if (rows.length > 0) return [];
  return [
    options.interactive && view.lines.length > 0
      ? `${NOTE}There are no controls.`
      : noteOnEmpty(view),
  ];
}

/** What was passed over stays marked, so that a diff does not take it for new. */
function narrowView(view: View, options: SnapshotOptions): View {
  const read = view.lines.filter(({ unread }) => !unread);
  const unread = view.lines.filter((line) => line.unread);
  return { ...view, lines: [...narrow(read, options).lines, ...unread] };
}

async function snapshotFile(
  progress: Progress,
  tab: Tab,
  path: string,
  { scope, find, maxChars = limits.textChars }: SnapshotOptions,
): Promise<(room: number) => string> {
  const view = await tab.browser.feature(Documents).file(progress, path);
  if (scope !== undefined && !scoped(view.lines, scope))
    throw inputError(
      "stale_id",
      "A file's scope must be the ID of one of its pages, sheets, slides or headings, such as p1.",
    );
  const { lines, matches } = narrow(view.lines, { scope, find });
  const rows = toRows(lines, renderLines(lines, ""));
  const remarks =
    view.lines.length > 0 ? remarkOn(view, rows, matches, { find }) : [`${NOTE}The file is empty.`];
  return (room) => {
    const budget = Math.min(room, maxChars);
    return Memory.of(tab).paging.first(view, [...headerOf(view, budget), ...remarks], rows, budget);
  };
}

/** Reads a tab. The function that this gives writes the snapshot in at most `room` characters. */
export async function takeSnapshot(
  progress: Progress,
  tab: Tab,
  options: SnapshotOptions,
): Promise<(room: number) => string> {
  const { scope, cursor, maxChars = limits.textChars } = options;
  const memory = Memory.of(tab);
  if (cursor !== undefined) {
    const world = tab.mainFrame.worlds.utility;
    const document = world && !hasVoidIds(tab) ? idsOf(world).identity : undefined;
    // A bad cursor must fail the call, which it no longer can once the result is being written.
    await memory.paging.prepare(cursor, document, maxChars, async (entries) => {
      const { lines, url } = await captureView(progress, tab, memory.last?.withFrames ?? true, {
        entries,
      });
      const wanted = lines.filter(({ entry }) => entry);
      return toRows(wanted, renderLines(wanted, url));
    });
    return (room) => memory.paging.next(cursor, document, Math.min(room, maxChars));
  }

  if (options.file !== undefined) return snapshotFile(progress, tab, options.file, options);
  const isElement = scope !== undefined && !isPageId(scope);
  if (isElement) await new IdTarget(scope, [tab]).check(progress);
  const narrows = scope !== undefined || options.find !== undefined || options.interactive;
  const chars = narrows || maxChars > limits.textChars ? undefined : limits.textChars;
  const view = await captureFilled(progress, tab, options.includeIframes ?? true, { chars });
  if (scope !== undefined && !scoped(view.lines, scope)) {
    throw inputError(
      "stale_id",
      `ID ${scope} is not shown on the page now. Take a snapshot without scope.`,
    );
  }
  if (isElement) await readScopedEditor(progress, new IdTarget(scope, [tab]), scope, view);
  const { lines, matches } = narrow(view.lines, options);
  const changes = options.diff
    ? memory.diff(view, (each) => narrowView(each, options), options.interactive)
    : undefined;
  const isCovered = view.lines.some(({ front }) => front);
  const style = {
    whole: maxChars > limits.textChars || (scope !== undefined && lines.length === 1),
    errors: options.interactive,
  };
  const rows =
    changes ?? toRows(lines, renderLines(isCovered ? markCovered(lines) : lines, view.url, style));
  const remarks = changes
    ? [rows.length > 0 ? "Changes:" : `${NOTE}No changes since you last saw the page.`]
    : remarkOn(view, rows, matches, options);
  if (options.diff && !changes)
    remarks.unshift(`${NOTE}This page is new to you, so here is all of it.`);
  remarks.unshift(...modalNote(view.lines));
  const wanted =
    isCovered && options.maxChars === undefined && scope === undefined && options.find === undefined
      ? sizeOf(rows.filter(({ line }) => line?.front)) + BEHIND_MODAL_CHARS
      : maxChars;
  memory.saw(view, narrows ? lines : undefined);
  restoreIds(tab);
  return (room) => {
    const budget = Math.min(room, maxChars, wanted);
    return memory.paging.first(view, [...headerOf(view, budget), ...remarks], rows, budget);
  };
}
