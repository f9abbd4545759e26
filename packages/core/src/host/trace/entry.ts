import { limits } from "../../contract/limits.ts";
import type { StepRecord } from "../../protocol/person.ts";
import type { Content } from "../../protocol/wire.ts";
import { contentOf, type CallRecord } from "../call/call-record.ts";
import type { Redactor } from "../call/redact.ts";
import type { Screenshot } from "../call/results.ts";
import { codeOf } from "../errors.ts";

/** One call, as the trace shows it. All of its text is redacted. */
export interface Entry {
  number: number;
  tool: string;
  mode: string | undefined;
  startedAt: Date;
  durationMs: number;
  input: string;
  result: string;
  errorCode: string | undefined;
  notices: string[];
  steps: StepRecord[];
  files: string[];
  url: string | undefined;
  title: string | undefined;
  /** A data URL. */
  picture: string | undefined;
}

/** Past this, the small picture of the page stands in for a screenshot. */
const PICTURE_CHARS = 1_000_000;

function clip(text: string): string {
  const over = text.length - limits.textChars;
  return over > 0 ? `${text.slice(0, limits.textChars)}\n… and ${over} more characters` : text;
}

function json(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, undefined, indent) ?? "";
  } catch {
    return "(not JSON)";
  }
}

/** Code as it was written, and one action a line. */
function describeInput(text: string): string {
  let input: { code?: unknown; actions?: unknown };
  try {
    input = Object(JSON.parse(text)) as typeof input;
  } catch {
    return text;
  }
  const fields = Object.keys(input).length;
  if (fields === 1 && typeof input.code === "string") return input.code.replace(/^\s*\n/, "");
  if (fields === 1 && Array.isArray(input.actions)) {
    return input.actions.map((action) => json(action)).join("\n");
  }
  return text === "{}" ? "" : text;
}

function shownBy(record: CallRecord): Content[] {
  const { call, outcome, error } = record;
  if (error || call.resultFor === "model") return contentOf(record);
  const value = outcome?.value;
  if (call.tool === "screenshot") return [{ type: "image", ...(value as Screenshot) }];
  return [{ type: "text", text: typeof value === "string" ? value : json(value, 2) }];
}

export function entryOf(record: CallRecord, number: number, redact: Redactor): Entry {
  const { call, mode, startedAt, durationMs, error, files } = record;
  // The worker has redacted all that it sent.
  const { input, url, title, notices = [], steps = [], picture } = record.outcome?.trace ?? {};
  const shown = shownBy(record);
  const image = shown.findLast((part) => part.type === "image");
  const lines = clip(shown.map((part) => (part.type === "text" ? part.text : "")).join("\n"))
    .split("\n")
    .filter((line) => !notices.some((notice) => line.endsWith(notice)));
  return {
    number,
    tool: redact.secrets(String(call.tool)).slice(0, 60),
    mode,
    startedAt,
    durationMs,
    input: clip(describeInput(input ?? redact.secrets(json(call.input)))),
    result: lines.join("\n").trim(),
    errorCode: error && codeOf(error),
    notices,
    steps,
    files: files.map((path) => redact.secrets(path)),
    url,
    title,
    picture:
      image && image.data.length <= PICTURE_CHARS
        ? `data:${image.mimeType};base64,${image.data}`
        : picture && `data:image/jpeg;base64,${picture}`,
  };
}
