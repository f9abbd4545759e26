import type { CallContext } from "../browser/call-context.ts";
import type { Tab } from "../browser/model.ts";
import { Recovery } from "../features/recovery/recovery.ts";
import type { Progress } from "../kernel/progress.ts";
import { NOTE } from "../snapshot/escape.ts";
import { hasVoidIds } from "../snapshot/ids.ts";
import { describeChanges, type Manner } from "../snapshot/account.ts";
import { ActionEffects, patiently } from "./action-effects.ts";
import { SeenPage } from "./seen-page.ts";
import { TabNews } from "./tab-news.ts";
import { PageProblems } from "./page-problems.ts";

/** The diff is a courtesy. A page that takes longer to read is left to a snapshot. */
const CHANGES_MS = 4_000;

/** Follows the tabs that a call acts in, and at its end tells the model what came of that. */
export class Changes {
  readonly #call: CallContext;
  readonly #followed = new Map<Tab, { effects: ActionEffects; problems: PageProblems }>();

  constructor(call: CallContext) {
    this.#call = call;
  }

  get tabs(): Tab[] {
    return [...this.#followed.keys()];
  }

  follow(tab: Tab): ActionEffects {
    const { progress } = this.#call;
    const followed = this.#followed.get(tab) ?? {
      effects: new ActionEffects(progress, tab),
      problems: new PageProblems(progress, tab),
    };
    this.#followed.set(tab, followed);
    return followed.effects;
  }

  takeFailedWrite(): string | undefined {
    return [...this.#followed.values()]
      .map(({ problems }) => problems.takeFailedWrite())
      .find(Boolean);
  }

  /** Waits for the pages that the last action leads to. */
  async arrive(): Promise<void> {
    for (const { effects } of this.#followed.values()) await effects.arrive(this.#call.progress);
  }

  async describe(progress: Progress, manner: Manner): Promise<string | undefined> {
    try {
      return await this.#describePage(progress, manner);
    } finally {
      for (const { problems } of this.#followed.values()) problems.tell();
    }
  }

  async #describePage(progress: Progress, manner: Manner): Promise<string | undefined> {
    const { browser } = this.#call;
    const before = await browser.feature(Recovery).currentTab(progress);
    if (before.mainFrame.pending?.loaderId) return undefined;
    const effects = this.follow(before);
    await effects.rest(progress);
    if (!(await effects.arrive(progress))) return undefined;
    const tab = await browser.feature(Recovery).currentTab(progress);
    if (hasVoidIds(tab)) return undefined;
    let changes = `${NOTE}The page is slow to read, so its changes are not shown. Take a snapshot.`;
    await patiently(progress, CHANGES_MS, async (step) => {
      const { text, hasUrl } = await describeChanges(step, tab, manner);
      changes = text;
      if (hasUrl) browser.feature(TabNews).markAddressTold(tab);
      tab.feature(SeenPage).sawPage();
    });
    return changes;
  }
}
