/** Tells the model which WebMCP tools a page offers. */
import type { Tab } from "../browser/model.ts";
import { PageTools, type PageTool } from "../features/page-tools.ts";
import { hint } from "../kernel/hint.ts";
import { NOTE, plain, quoted, shorten } from "../snapshot/escape.ts";
import { admit } from "../snapshot/page-text.ts";

const NAME_CHARS = 140;
const DESCRIPTION_CHARS = 160;
const FIELDS_CHARS = 300;
const LIST_CHARS = 2_400;
const OTHER_NAMES_CHARS = 800;

/** As far as it is well-formed. */
interface Schema {
  type?: unknown;
  enum?: unknown;
  required?: unknown;
  properties?: Record<string, Schema | null>;
}

/** Such as `guests: integer, area?: "inside"|"terrace"`. */
function fieldsOf(schema: Schema | undefined): string {
  return Object.entries(schema?.properties ?? {})
    .map(([name, field]) => {
      const isRequired = Array.isArray(schema?.required) && schema.required.includes(name);
      const kinds = Array.isArray(field?.enum)
        ? field.enum.map((choice) => JSON.stringify(choice))
        : [field?.type].flat().filter((type) => typeof type === "string");
      return `${name}${isRequired ? "" : "?"}: ${kinds.join("|") || "any"}`;
    })
    .join(", ");
}

export function waitsForSubmit({ declared }: PageTool): boolean {
  return declared.backendNodeId !== undefined && !declared.annotations?.autosubmit;
}

export function nameOf({ name, frame }: PageTool): string {
  return quoted(shorten(admit(frame.tab.browser, name), NAME_CHARS));
}

function lineOf(tool: PageTool): string {
  const { declared, frame } = tool;
  const shown = (text: string, max: number): string => shorten(admit(frame.tab.browser, text), max);
  const fields = plain(shown(fieldsOf(declared.inputSchema), FIELDS_CHARS));
  const form = waitsForSubmit(tool) ? ", only fills a form" : "";
  const description = quoted(shown(declared.description, DESCRIPTION_CHARS));
  return ` ${nameOf(tool)} (${fields}) from ${plain(shown(frame.origin, NAME_CHARS))}${form}: ${description}`;
}

/** Nothing if the page has none. */
export function listTools(tab: Tab): string {
  // The page's own come first, so that its frames cannot crowd them out.
  const tools = tab
    .feature(PageTools)
    .all.toSorted((a, b) => Number(!!a.frame.parent) - Number(!!b.frame.parent));
  if (tools.length === 0) return "";
  let room = LIST_CHARS;
  const lines = tools.map(lineOf).filter((line) => (room -= line.length) >= 0);
  const others = shorten(tools.slice(lines.length).map(nameOf).join(", "), OTHER_NAMES_CHARS);
  const call = hint.action({ op: "tool", name: "NAME", input: {} });
  return [`The page offers tools. Call one with ${call}.`, ...lines, others && ` Also: ${others}`]
    .filter(Boolean)
    .join("\n");
}

/** Remembers the list that the model last saw of a tab. */
export class PageToolNews {
  readonly #tab: Tab;
  #told = "";

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  /** The list if it has changed, or with `always` if there is one. */
  take(always: boolean): string {
    const [before, now] = [this.#told, listTools(this.#tab)];
    this.#told = now;
    if (now === before && !always) return "";
    if (now) return NOTE + now;
    return before && `${NOTE}The page offers no tools now.`;
  }
}
