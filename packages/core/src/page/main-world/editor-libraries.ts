/** Runs in the page's own world, where the code editors' objects are. Each is found from its element. */
import { planEdit, withUnixBreaks, type Edit, type Mismatch } from "../../protocol/editors.ts";
import { announceInput } from "../activity/cause.ts";

/** Both count from 0. */
interface Position {
  line: number;
  column: number;
  offset: number;
}

interface Editor {
  read(): string;
  readOnly: boolean;
  /** As one step of the undo history, which the page hears of as it does of typing. */
  write(from: Position, to: Position, text: string): void;
}

interface CodeMirror5 {
  getValue(): string;
  getOption(name: string): unknown;
  setSelection(from: object, to: object): void;
  replaceSelection(text: string, select: string, origin: string): void;
}

interface CodeMirror6 {
  state: { doc: { toString(): string }; readOnly: boolean; lineBreak: string };
  dispatch(transaction: object): void;
}

interface Ace {
  getValue(): string;
  getReadOnly(): boolean;
  clearSelection(): void;
  moveCursorToPosition(position: object): void;
  session: { replace(range: object, text: string): object };
  selection: { setRange(range: object): void; getRange(): object };
}

interface Monaco {
  getDomNode(): Element | null;
  getValue(): string;
  getRawOptions(): { readOnly?: boolean };
  pushUndoStop(): void;
  executeEdits(source: string, edits: object[]): void;
}

interface Marked extends Element {
  CodeMirror?: CodeMirror5;
  /** CodeMirror 6 has had both names. */
  cmView?: { view?: CodeMirror6 };
  cmTile?: { view?: CodeMirror6 };
  env?: { editor?: Ace };
}

function codeMirror5({ CodeMirror: editor }: Marked): Editor | undefined {
  const place = ({ line, column }: Position): object => ({ line, ch: column });
  return (
    editor && {
      read: () => editor.getValue(),
      readOnly: Boolean(editor.getOption("readOnly")),
      write(from, to, text) {
        editor.setSelection(place(from), place(to));
        editor.replaceSelection(text, "end", "paste");
      },
    }
  );
}

function codeMirror6(root: Marked): Editor | undefined {
  const view = (root.cmTile ?? root.cmView)?.view;
  return (
    view && {
      read: () => view.state.doc.toString(),
      readOnly: view.state.readOnly || root.getAttribute("contenteditable") === "false",
      write({ offset: from }, { offset: to }, text) {
        const insert = text.replaceAll("\n", view.state.lineBreak);
        view.dispatch({ changes: { from, to, insert }, userEvent: "input.paste" });
        view.dispatch({
          selection: { anchor: Math.min(from + text.length, view.state.doc.toString().length) },
          scrollIntoView: true,
        });
      },
    }
  );
}

function ace({ env }: Marked): Editor | undefined {
  const editor = env?.editor;
  const place = ({ line, column }: Position): object => ({ row: line, column });
  return (
    editor && {
      read: () => editor.getValue(),
      readOnly: editor.getReadOnly(),
      write(from, to, text) {
        editor.selection.setRange({ start: place(from), end: place(to) });
        const end = editor.session.replace(editor.selection.getRange(), text);
        editor.clearSelection();
        editor.moveCursorToPosition(end);
      },
    }
  );
}

/** An app that bundles Monaco has no such global. */
function monaco(root: Element): Editor | undefined {
  const { monaco: api } = window as { monaco?: { editor?: { getEditors?(): Monaco[] } } };
  const editor = api?.editor?.getEditors?.().find((each) => each.getDomNode() === root);
  return (
    editor && {
      read: () => editor.getValue(),
      readOnly: editor.getRawOptions().readOnly === true,
      write(from, to, text) {
        const range = {
          startLineNumber: from.line + 1,
          startColumn: from.column + 1,
          endLineNumber: to.line + 1,
          endColumn: to.column + 1,
        };
        editor.pushUndoStop();
        editor.executeEdits("keyboard", [{ range, text, forceMoveMarkers: true }]);
        editor.pushUndoStop();
      },
    }
  );
}

function editorOf(root: Element): Editor | undefined {
  return codeMirror6(root) ?? codeMirror5(root) ?? ace(root) ?? monaco(root);
}

function positionIn(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length - 1, column: lines.at(-1)?.length ?? 0, offset };
}

/** Both give null if the editor's object is out of reach. */
export function read(root: Element): string | null {
  const editor = editorOf(root);
  return editor ? withUnixBreaks(editor.read()) : null;
}

export function write(
  root: Element,
  edit: Edit,
): null | "readOnly" | Mismatch | { expected: string; holds: string } {
  const editor = editorOf(root);
  if (!editor) return null;
  if (editor.readOnly) return "readOnly";
  announceInput();
  const text = withUnixBreaks(editor.read());
  const plan = planEdit(text, edit);
  if ("occurrences" in plan) return plan;
  editor.write(positionIn(text, plan.from), positionIn(text, plan.to), edit.value);
  return { expected: plan.result, holds: withUnixBreaks(editor.read()) };
}
