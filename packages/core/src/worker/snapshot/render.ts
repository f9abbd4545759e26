import { PARTIAL } from "../../protocol/editors.ts";
import { disown, plain, quoted, shorten } from "./escape.ts";
import { linkTargets } from "./link-targets.ts";
import { itemsIn, type ViewItem, type ViewLine } from "./view.ts";

const OPTIONS = 25;
export const VALUE_CHARS = 2_000;
const HINT_CHARS = 30;

export interface Style {
  /** Long values and lists of options are not shortened. */
  whole?: boolean;
  /** For comparing lines: nothing is shown that depends on other lines, or on the focus. */
  steady?: boolean;
  withoutIds?: boolean;
  /** A field tells its error, because the text around it is left out. */
  errors?: boolean;
}

function renderOptions(options: string[], whole: boolean): string {
  const shown = whole ? options : options.slice(0, OPTIONS);
  const more = options.length - shown.length;
  return `options: ${shown.map(quoted).join(", ")}${more > 0 ? ` and ${more} more (scope to see all)` : ""}`;
}

export function renderItem(item: ViewItem, style: Style = {}, target?: string): string {
  const { id, role, name, level, value, placeholder, options, hint } = item;
  const states = (item.states ?? []).filter((state) => !style.steady || state !== "focused");
  if (level) states.unshift(`h${level}`);
  if (item.icon) states.push(`icon ${quoted(shorten(item.icon, HINT_CHARS))}`);
  if (item.error && style.errors) states.push(`error ${quoted(item.error)}`);
  if (item.text) states.push(`text ${quoted(item.text)}`);
  if (placeholder) states.push(`placeholder ${quoted(placeholder)}`);
  if (hint) states.push(`hint ${quoted(shorten(hint, HINT_CHARS))}`);
  if (value && value.length > VALUE_CHARS && !style.whole && !states.includes(PARTIAL))
    states.push(`${value.length} characters`, PARTIAL);
  let text = id && !style.withoutIds ? `[${id}] ${role}` : role;
  if (name) text += ` ${quoted(name)}`;
  if (states.length > 0) text += ` (${states.join(", ")})`;
  if (value) text += ` = ${quoted(style.whole ? value : shorten(value, VALUE_CHARS))}`;
  if (options?.length) text += ` ${renderOptions(options, style.whole === true)}`;
  return target ? `${text} <${plain(target)}>` : text;
}

/** In a row, such a hint says no more than the role does. */
function withoutIdleHint(item: ViewItem, line: ViewLine): ViewItem {
  const isIdle =
    line.record && item.role === "checkbox" && /^\w+-checkbox[-\d]*$/.test(item.hint ?? "");
  const isOnly = (): boolean =>
    itemsIn(line).filter(({ role }) => role === "checkbox").length === 1;
  return isIdle && isOnly() ? { ...item, hint: undefined } : item;
}

function renderLine(line: ViewLine, style: Style, targets: Map<ViewItem, string>): string {
  let text = "";
  for (const part of line.parts) {
    const piece =
      typeof part === "string"
        ? plain(part)
        : renderItem(withoutIdleHint(part, line), style, targets.get(part));
    const touches =
      typeof part === "string" ? /^[\p{L}\p{N}"]/u.test(piece) : !/[\s(]$/.test(text.slice(-1));
    text += text && touches ? ` ${piece}` : piece;
  }
  return disown(line.bullet ? `${line.bullet} ${text}` : text).trimEnd();
}

/** One string a line, without its indentation. */
export function renderLines(lines: ViewLine[], pageUrl: string, style: Style = {}): string[] {
  const targets = linkTargets(lines, pageUrl, style.steady === true);
  return lines.map((line) => renderLine(line, style, targets));
}
