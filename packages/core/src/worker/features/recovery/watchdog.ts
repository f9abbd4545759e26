import type { Browser, Tab } from "../../browser/model.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { PageBusyError, ignore } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { quote } from "../../kernel/quote.ts";
import { Dialogs } from "../dialogs/dialogs.ts";

const TICK_MS = 250;
/** Long enough to leave a busy page alone, short enough to tell the model within ten seconds. */
const SPIN_MS = 6_000;
/** How many interrupts in a row must be answered to show that a script is what holds the page. */
const INTERRUPTS = 3;
/** How long a call waits for a page that is busy with no script to stop, or that logs as it works. */
const BUSY_MS = 30_000;

/** More events than this in one tick are a flood of logging. */
const FLOOD_EVENTS = 20;
const MAX_EVENTS = 150_000;
/** How long a call waits for a flood to be read. Less than a capture's deadline, three of which end a session. */
const FLOOD_MS = 90_000;

/** Timer IDs are shared by all worlds of a document. */
const CLEAR_TIMERS = "for(let id=setTimeout(()=>{});id>0;id--)clearInterval(id)";

interface Probe {
  /** Since when the page has been silent with no excuse. */
  since: number;
  interrupts: { sent: number; answered: number };
  /** How many events the page had sent at the last look, and how many it may send. */
  events: { seen: number; most: number };
  loggedAt: number;
  toldBusy: boolean;
}

/**
 * While a call waits on a page, finds out why it is silent. A script that runs without end is
 * stopped. A page that is busy in any other way, such as a long layout, is left to finish.
 */
export class Watchdog {
  readonly #browser: Browser;
  readonly #probes = new Map<CdpSession, Probe>();
  readonly #excused = new Set<{ session: CdpSession }>();
  readonly #spunBefore = new WeakMap<Tab, string>();

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** Watches until `progress` ends. `newCall` is false while a call is wrapping up. */
  watch(progress: Progress, newCall = true): void {
    const startedAt = Date.now();
    // Between calls nobody checked whether the page had an excuse, so that time counts only in part.
    for (const probe of newCall ? this.#probes.values() : []) {
      probe.since = Math.max(probe.since, startedAt - SPIN_MS / 2);
    }
    const timer = setInterval(() => {
      for (const tab of this.#browser.tabs.values()) {
        if (newCall) this.#checkNavigation(tab, startedAt);
        for (const session of tab.sessions) this.#check(tab, session);
      }
    }, TICK_MS);
    progress.onStop(() => clearInterval(timer));
  }

  /** Whether a page has been silent for so long that a verdict is near. */
  get suspicious(): boolean {
    return [...this.#probes.values()].some(
      ({ since, toldBusy }) => !toldBusy && Date.now() - since > SPIN_MS / 4,
    );
  }

  /** Runs a long script of our own, such as a snapshot, without mistaking it for a stuck page. */
  async excuse<T>(session: CdpSession, work: () => Promise<T>): Promise<T> {
    const excuse = { session };
    let running = true;
    // The excuse holds only once the page has shown that it was free when our script was sent.
    session.send("Runtime.evaluate", { expression: "0" }).then(() => {
      if (running) this.#excused.add(excuse);
    }, ignore);
    try {
      return await work();
    } finally {
      running = false;
      this.#excused.delete(excuse);
    }
  }

  /** Chromium holds back commands while a navigation is pending, so one from an earlier call must end. */
  #checkNavigation(tab: Tab, callStartedAt: number): void {
    const { pending } = tab.mainFrame;
    if (!pending?.loaderId || pending.since >= callStartedAt) return;
    const overdue = Date.now() - pending.since > this.#browser.settings.timeouts.navigationMs;
    if (!pending.abandoned && !overdue) return;
    this.#browser.notify(`${quote(pending.url)} did not answer, so loading it was stopped.`);
    tab.session.post("Page.stopLoading");
    tab.dropNavigation(tab.mainFrame);
  }

  #check(tab: Tab, session: CdpSession): void {
    const probe = this.#probes.get(session);
    if (!probe)
      return session.waitingMs < TICK_MS || tab.crashed ? undefined : this.#probe(session);
    if (this.#hasExcuse(tab, session)) probe.since = Date.now();
    const silentMs = Date.now() - probe.since;
    const logging = this.#isLogging(tab, session, probe);
    // Being watched makes a page's logging many times slower, which is no fault of the page's.
    const allowedMs = logging ? BUSY_MS : SPIN_MS;
    if (silentMs < allowedMs - (INTERRUPTS + 1) * TICK_MS) {
      probe.interrupts = { sent: 0, answered: 0 };
      return;
    }
    const { interrupts } = probe;
    if (interrupts.answered === interrupts.sent) {
      interrupts.sent += 1;
      // This one is answered in the middle of a script, and not in the middle of anything else.
      session.send("Performance.getMetrics").then(() => (interrupts.answered += 1), ignore);
    }
    if (silentMs < allowedMs) return;
    if (interrupts.answered >= INTERRUPTS) {
      probe.since = Date.now();
      this.#stopScript(tab, session);
    } else if (logging ? silentMs > FLOOD_MS : interrupts.answered === 0 || silentMs > BUSY_MS)
      this.#onBusy(tab, session, probe);
  }

  /** The answer to an interrupt waits behind all that was logged, so a flood without end is stopped by its size. */
  #isLogging(tab: Tab, session: CdpSession, probe: Probe): boolean {
    const { events } = probe;
    if (session.events - events.seen > FLOOD_EVENTS) probe.loggedAt = Date.now();
    events.seen = session.events;
    if (events.seen > events.most) {
      events.most = Infinity;
      this.#stopScript(tab, session);
    }
    return Date.now() - probe.loggedAt < SPIN_MS;
  }

  #probe(session: CdpSession): void {
    const interrupts = { sent: 0, answered: 0 };
    const events = { seen: session.events, most: session.events + MAX_EVENTS };
    this.#probes.set(session, {
      since: Date.now(),
      interrupts,
      events,
      loggedAt: 0,
      toldBusy: false,
    });
    const answered = (): boolean => this.#probes.delete(session);
    session.send("Runtime.evaluate", { expression: "0" }).then(answered, answered);
  }

  #onBusy(tab: Tab, session: CdpSession, probe: Probe): void {
    const page = `The page at ${quote(tab.url)}`;
    if (!probe.toldBusy) this.#browser.notify(`${page} was busy, and slow to answer. It was kept.`);
    probe.toldBusy = true;
    if (Date.now() - probe.since < BUSY_MS + SPIN_MS) return;
    session.failPending(
      `${page} is still busy. What was sent to it may yet happen. Wait and look again, or close its tab.`,
      PageBusyError,
    );
  }

  #hasExcuse(tab: Tab, session: CdpSession): boolean {
    // Tabs can share a process, so a dialog or our own script in any of them may be the cause.
    if (this.#excused.size > 0 || this.#browser.feature(Dialogs).open.size > 0) return true;
    if (!tab.announced && tab.opener) return true;
    const root = [...tab.frames.values()].find((frame) => frame.session === session);
    return root?.pending?.loaderId !== undefined && root.pending.url.startsWith("http");
  }

  #stopScript(tab: Tab, session: CdpSession): void {
    tab.interruptions += 1;
    session.post("Runtime.terminateExecution");
    // A timer would start the same loop again.
    const again = this.#spunBefore.get(tab) === tab.mainFrame.loaderId;
    if (again) session.post("Runtime.evaluate", { expression: CLEAR_TIMERS });
    this.#spunBefore.set(tab, tab.mainFrame.loaderId);
    this.#browser.notify(
      `The page was unresponsive: a script in ${quote(tab.url)} ran without end and was stopped${again ? ", with its timers" : ""}. Reload if it misbehaves.`,
    );
  }
}
