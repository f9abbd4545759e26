/** The parts of a result's text. Each is bounded, and none can pass for a note of ours. */
import { fill, messages } from "../../contract/messages.ts";
import { CODE_FILE } from "../../protocol/run-messages.ts";
import type { Failure } from "../../protocol/wire.ts";
import { NOTE, disownAll, head, shorten } from "../snapshot/escape.ts";

const CONSOLE_CHARS = 6_000;
const NOTICES_CHARS = 6_000;
const FAILURE_CHARS = 6_000;
const CODE_LINE_CHARS = 160;
/** Enough for the note that follows a cut. */
const NOTE_CHARS = 160;

export function valueText(value: unknown, room: number): string {
  if (value === undefined) return "Done. The code returned nothing.";
  const text = typeof value === "string" && value.trim() ? value : JSON.stringify(value);
  const safe = disownAll(head(text, room + 1));
  if (safe.length <= room && text.length <= room) return safe;
  const shown = head(safe, room - NOTE_CHARS);
  return `${shown}\n${NOTE}The result was cut after ${shown.length} of its ${text.length} characters. Return less, or one slice at a time.`;
}

/** Both ends of a long text, because the first error and the last state both matter. */
function ends(text: string, max: number): string {
  if (text.length <= max) return text;
  const half = Math.floor((max - NOTE_CHARS) / 2);
  return `${head(text, half)}\n… ${text.length - 2 * half} characters left out …\n${text.slice(-half).toWellFormed()}`;
}

export function consoleText(logs: string[]): string {
  return logs.length > 0 ? `Console:\n${disownAll(ends(logs.join("\n"), CONSOLE_CHARS))}` : "";
}

export function noticesText(notices: string[]): string {
  const each = Math.max(Math.floor(NOTICES_CHARS / notices.length), 200);
  return notices.map((notice) => shorten(notice, each)).join("\n");
}

function failingLine({ stack = "", message }: Failure, code: string): string {
  const frames = stack.slice(Math.max(stack.indexOf(message), 0) + message.length);
  const [, row, column] = new RegExp(`${CODE_FILE}:(\\d+):(\\d+)`).exec(frames) ?? [];
  const line = code.split("\n")[Number(row) - 1];
  if (line === undefined) return "";
  // Models often write a whole script on one line.
  const start =
    line.length > CODE_LINE_CHARS ? Math.max(Number(column) - CODE_LINE_CHARS / 2, 0) : 0;
  return `\nAt line ${row}: ${start > 0 ? "…" : ""}${shorten(line.slice(start).trim(), CODE_LINE_CHARS)}`;
}

export function failureText(failure: Failure, code: string | undefined, room: number): string {
  const { name, message } = failure;
  const named = code !== undefined && name && name !== "Error" ? `${name}: ${message}` : message;
  const [first, ...others] = ends(named, Math.min(FAILURE_CHARS, room)).split("\n");
  const text = [first, ...others.map(disownAll)].join("\n");
  return (
    fill(messages.failure, { code: failure.code, message: text }) + failingLine(failure, code ?? "")
  );
}
