import { LRUCache } from "lru-cache";
import type { DebugLine, Settings } from "../../protocol/wire.ts";

/** The most lines that wait for the next reply. Later ones are only counted. */
const MAX_LINES = 500;
const LINE_CHARS = 2_000;
const KEPT_FACADES = 16;

let enabled = false;
let lines: DebugLine[] = [];
let dropped = 0;
/** Of every facade on this browser, since a line goes to whichever host asks next. */
const redactors = new LRUCache<string, (text: string) => string>({ max: KEPT_FACADES });

export function configureDebug(settings: Settings): void {
  enabled = settings.debug === true;
}

/** Only a facade's own guard knows the secrets that it has entered, and their cut-off forms. */
export function redactDebugWith(facade: string, redact: (text: string) => string): void {
  redactors.set(facade, redact);
}

/**
 * Adds a line to the host's debug log, under `stagehand-facade:worker:AREA`. Pass a function for
 * text that costs to make.
 */
export function debug(area: string, text: string | (() => string)): void {
  if (!enabled) return;
  if (lines.length >= MAX_LINES) dropped++;
  else lines.push({ area, text: typeof text === "string" ? text : text() });
}

/** The lines since the last reply, with secrets redacted. */
export function takeDebugLines(): DebugLine[] | undefined {
  if (lines.length === 0) return undefined;
  const redact = (text: string): string =>
    redactors.values().reduce((rest, hide) => hide(rest), text);
  const taken = lines.map(({ area, text }) => ({ area, text: redact(text).slice(0, LINE_CHARS) }));
  if (dropped > 0) taken.push({ area: "log", text: `${dropped} more lines were dropped` });
  lines = [];
  dropped = 0;
  return taken;
}
