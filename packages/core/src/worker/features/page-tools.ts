import type { Protocol } from "devtools-protocol";
import type { Browser, Frame, Tab } from "../browser/model.ts";

const MAX_TOOLS = 200;

/** A tool that a document offers through WebMCP. All that it declares is the page's text. */
export interface PageTool {
  /** What the model calls it: its own name, with a number if another frame had that first. */
  name: string;
  frame: Frame;
  declared: Protocol.WebMCP.Tool;
}

/** The tools of one tab's page. */
export class PageTools {
  readonly #tools = new Map<string, PageTool>();
  /** The origin that first had each name, so that a call never reaches another site's tool. */
  readonly #owners = new Map<string, string>();

  get all(): PageTool[] {
    return [...this.#tools.values()];
  }

  add(frame: Frame, declared: Protocol.WebMCP.Tool): void {
    this.remove(frame, declared.name);
    if (this.#tools.size >= MAX_TOOLS) return;
    const isTaken = (name: string): boolean =>
      this.#tools.has(name) || (this.#owners.get(name) ?? frame.origin) !== frame.origin;
    let { name } = declared;
    for (let n = 2; isTaken(name); n++) name = `${declared.name}#${n}`;
    this.#owners.set(name, frame.origin);
    this.#tools.set(name, { name, frame, declared });
  }

  /** Without a name, all of the frame's. */
  remove(frame: Frame, name?: string): void {
    for (const tool of this.all)
      if (tool.frame === frame && (name ?? tool.declared.name) === tool.declared.name)
        this.#tools.delete(tool.name);
    if (name === undefined && !frame.parent) this.#owners.clear();
  }
}

/** Keeps each tab's `PageTools` in step with its documents. */
export class PageToolTracker {
  constructor(browser: Browser) {
    const toolsOf = (tab: Tab): PageTools => tab.feature(PageTools);
    browser.on("session", ({ tab, session }) => {
      session.on("WebMCP.toolsAdded", ({ tools }) => {
        for (const tool of tools) {
          const frame = tab.frames.get(tool.frameId);
          if (frame) toolsOf(tab).add(frame, tool);
        }
      });
      session.on("WebMCP.toolsRemoved", ({ tools }) => {
        for (const { frameId, name } of tools) {
          const frame = tab.frames.get(frameId);
          if (frame) toolsOf(tab).remove(frame, name);
        }
      });
      session.post("WebMCP.enable");
    });
    browser.on("navigated", ({ frame, newDocument }) => {
      if (newDocument) toolsOf(frame.tab).remove(frame);
    });
    browser.on("frameDetached", (frame) => toolsOf(frame.tab).remove(frame));
  }
}
