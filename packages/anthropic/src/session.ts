import { ToolError, type BetaBrowserState } from "@anthropic-ai/sdk/helpers/beta/toolsets";
import type { BetaBrowserStateTabEntry } from "@anthropic-ai/sdk/resources/beta";
import type { Content, Facade, TabSummary } from "@stagehand-facade/core/client";

export type Browser = Pick<
  Facade,
  "call" | "resume" | "watch" | "toolDefinitions" | "instructions"
>;

/** A result of the facade's. Its lines are as core wrote them, so a page cannot forge a note. */
export interface Answer {
  text: string;
  image: Extract<Content, { type: "image" }> | undefined;
}

const CURSOR = /^(Note: .*)snapshot \{"cursor":("[\d.]+")\}/gm;

export function notesIn(text: string): string[] {
  return text.split("\n").filter((line) => line.startsWith("Note: "));
}

function entryOf({ id, url, title, current }: TabSummary): BetaBrowserStateTabEntry {
  return { tab_id: id, url, title, ...(current && { active: true }) };
}

/** One facade as the toolset's members use it. The SDK runs them one at a time. */
export class Session {
  /** The running member's. */
  signal: AbortSignal | undefined;
  isLost = false;
  /** For the model, with the next result that can hold text. */
  readonly untold: string[] = [];
  readonly #browser: Browser;
  #reported: BetaBrowserStateTabEntry[] | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** Throws a failure, for the model to read. */
  async call(tool: string, input: object): Promise<Answer> {
    const options = { signal: this.signal };
    let result = await this.#browser.call(tool, input, options);
    // The SDK would tell the model that the step was done.
    while (result.waiting) result = await this.#browser.resume(result.waiting.id, "wait", options);
    this.isLost = result.terminal;
    const text = result.content
      .flatMap((part) => (part.type === "text" ? part.text : []))
      .join("\n")
      .replaceAll(CURSOR, '$1read_page {"ref":$2}');
    if (result.isError) throw new ToolError(text);
    return { text, image: result.content.find((part) => part.type === "image") };
  }

  /** For a call whose result is not the member's. Its notes are told only once, so they are kept. */
  async aside(tool: string, input: object): Promise<Answer> {
    const answer = await this.call(tool, input);
    this.untold.push(...notesIn(answer.text));
    return answer;
  }

  /** What the actions changed follows the SDK's own line. */
  async act(...actions: object[]): Promise<void> {
    await this.run({ actions });
  }

  async run(input: object): Promise<void> {
    const { text } = await this.call("run", input);
    this.untold.push(
      text.replace(/^(?:Completed \d+ actions?|Done\. The code returned nothing)\.\n?/m, ""),
    );
  }

  async tabs(): Promise<BetaBrowserStateTabEntry[]> {
    for await (const { tabs } of this.#browser.watch({ frames: false, signal: this.signal }))
      return tabs.map(entryOf);
    return [];
  }

  async activeTab(): Promise<BetaBrowserStateTabEntry> {
    const tab = (await this.tabs()).find(({ active }) => active);
    if (!tab) throw new ToolError("No tab is open.");
    return tab;
  }

  /** Makes a tab the active one, or closes it. */
  async turnTo(id: string, close = false): Promise<void> {
    const tabs = await this.tabs();
    const index = tabs.findIndex(({ tab_id }) => tab_id === id);
    if (index < 0) throw new ToolError("No open tab has that tab_id. Nothing ran. Use list_tabs.");
    if (close || !tabs[index]?.active)
      await this.aside("run", { actions: [{ op: "tab", index, close }] });
  }

  /** The SDK ends the run if this throws. A browser that is not there has failed the member itself. */
  async state(): Promise<BetaBrowserState> {
    const before = this.#reported;
    // Looking would give a pool's key a new browser.
    const tabs = this.isLost ? [] : await this.tabs().catch(() => before ?? []);
    this.#reported = tabs;
    const opened = tabs.filter(({ tab_id }) => before?.every((tab) => tab.tab_id !== tab_id));
    return { tabs, state_changes: opened.map(({ tab_id }) => ({ type: "tab_opened", tab_id })) };
  }
}
