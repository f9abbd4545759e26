import type { WatchReply, StepRecord, TabSummary, ViewOrder } from "../../protocol/person.ts";
import type { Browser, Tab } from "../browser/model.ts";
import { ignore } from "../kernel/errors.ts";
import { quote } from "../kernel/quote.ts";
import { shorten } from "../snapshot/escape.ts";
import { InputForwarder } from "./input-forwarder.ts";
import { Screencast } from "./screencast.ts";
import { Takeover } from "./takeover.ts";

const KEPT_STEPS = 200;
const TITLE_CHARS = 200;
const URL_CHARS = 2_000;
/** No event tells of a new title, so a watcher is answered this often in any case. */
const WATCH_MS = 1_000;
/** States that a later "done" or "failed" must not hide. */
const VERDICTS = new Set<StepRecord["state"]>(["denied", "stale"]);

type Equipment = { cast: Screencast; forwarder: InputForwarder };

/** Whoever watches one facade, or has taken over from it. */
export class Viewers {
  readonly #browser: Browser;
  readonly #records: StepRecord[] = [];
  readonly #watchers = new Set<() => void>();
  #parts: Equipment | undefined;
  #lastId = 0;
  #version = 1;
  #stepsVersion = 1;
  #port: number | undefined;
  /** A live view is open. */
  present = false;
  /** How often a person has done more than move the mouse. */
  inputs = 0;
  readonly takeover: Takeover;

  constructor(browser: Browser) {
    this.#browser = browser;
    this.takeover = new Takeover(browser);
  }

  /** A step that waits for an answer is shown where it would happen, which need not be the current tab. */
  get #shown(): Tab | undefined {
    const asked = this.takeover.held
      ? undefined
      : this.#records.findLast(({ tab, state }) => tab && state === "asking");
    return this.#browser.tabs.get(asked?.tab ?? "") ?? this.#browser.current;
  }

  /** Goes on from where the same audience was before the connection dropped. */
  async inherit(earlier: Viewers): Promise<void> {
    this.#records.push(...earlier.#records);
    this.#lastId = earlier.#lastId;
    this.inputs = earlier.inputs;
    this.#version = this.#stepsVersion = earlier.#version + 1;
    this.takeover.held = earlier.takeover.held;
    if (this.takeover.held) await this.#equipment().forwarder.hold(true);
    if (earlier.present) await this.serve({ do: "open", present: true, port: earlier.#port });
  }

  add(words: string, state: StepRecord["state"]): StepRecord {
    const record = { id: ++this.#lastId, words, state };
    if (this.#records.push(record) > KEPT_STEPS) this.#records.shift();
    this.update(record, {});
    return record;
  }

  update(record: StepRecord, change: Partial<StepRecord>): void {
    if (!VERDICTS.has(record.state)) Object.assign(record, change);
    this.#stepsVersion = this.#changed();
  }

  async serve(order: ViewOrder): Promise<WatchReply | void> {
    const { cast, forwarder } = this.#equipment();
    switch (order.do) {
      case "open":
        this.present = order.present;
        this.#port = order.port;
        return order.port === undefined ? undefined : this.#refuse(order.port);
      case "watch":
        if (order.frames) cast.keepUp(this.#shown);
        if (order.seen === this.#version) await this.#nextChange();
        return {
          version: this.#version,
          ...(order.seen < this.#stepsVersion && { steps: structuredClone(this.#records) }),
          ...(order.frames && { frame: cast.take() }),
          dialog: forwarder.dialog,
          tabs: await this.#tabs(),
        };
      case "wake":
        return void this.#changed();
      case "control":
        if (order.held === this.takeover.held) return;
        return order.held ? this.#takeOver(forwarder) : this.#handBack(forwarder);
      case "input":
        if (order.inputs.some(({ type }) => type !== "move")) {
          this.takeover.acted = true;
          this.inputs += 1;
          if (!this.takeover.held)
            this.#browser.notify("A person has used the browser. Check the page.");
        }
        // No call may have put the domain rules in force yet.
        await this.#browser.policy.apply(this.#browser.settings);
        return forwarder.perform(order.inputs);
    }
  }

  async #takeOver(forwarder: InputForwarder): Promise<void> {
    await this.takeover.begin();
    // The person may scroll, and the ring would then mark something else.
    for (const record of this.#records) record.box = undefined;
    this.add("You took over", "person");
    await forwarder.hold(true);
  }

  async #handBack(forwarder: InputForwarder): Promise<void> {
    this.add("You handed back", "person");
    await forwarder.hold(false);
    await this.tellModel();
    this.takeover.end();
  }

  /** The model's picture of the page is old by now. */
  async tellModel(): Promise<void> {
    const tabs = await this.#tabs();
    const { title = "", url = "" } = tabs.find(({ id }) => id === this.#browser.current?.id) ?? {};
    this.#browser.notify(
      `A person took over the browser and has handed it back. The page is now ${quote(title)} at ${quote(url, 300)}. They may have changed anything, so check before you go on.`,
    );
  }

  /** The next call's settings will name the view, but one that is running began without it. */
  #refuse(port: number): Promise<void> {
    const { settings } = this.#browser;
    const ownServers = [...(settings.ownServers ?? []), { host: "127.0.0.1", port: String(port) }];
    return this.#browser.configure({ ...settings, ownServers });
  }

  /** Made on first use, since most facades are never watched. */
  #equipment(): Equipment {
    return (this.#parts ??= {
      cast: new Screencast(this.#browser, () => this.#changed()),
      forwarder: new InputForwarder(this.#browser, {
        changed: () => this.#changed(),
        shown: () => this.#shown,
        failed: (words, reason) =>
          this.update(this.add(words, "failed"), { reason: this.#browser.secrets.redact(reason) }),
      }),
    });
  }

  async #tabs(): Promise<TabSummary[]> {
    const { connection, secrets } = this.#browser;
    const targets = await connection.root.send("Target.getTargets", {}).catch(ignore);
    const titles = new Map(targets?.targetInfos.map(({ targetId, title }) => [targetId, title]));
    const current = this.#shown;
    return this.#browser.pages.map((tab) => ({
      id: tab.id,
      url: shorten(secrets.redact(tab.mainFrame.unreachableUrl ?? tab.url), URL_CHARS),
      title: shorten(secrets.redact(titles.get(tab.id) ?? ""), TITLE_CHARS),
      current: tab === current,
    }));
  }

  #changed(): number {
    for (const wake of this.#watchers) wake();
    return ++this.#version;
  }

  async #nextChange(): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const timer = setTimeout(resolve, WATCH_MS);
    this.#watchers.add(resolve);
    await promise;
    this.#watchers.delete(resolve);
    clearTimeout(timer);
  }
}

/** Facades may share a browser, and a person who holds one of them holds no other. */
export class ViewersByFacade {
  readonly #browser: Browser;
  readonly #byFacade = new Map<string, Viewers>();

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  of(facade: string): Viewers {
    const viewers = this.#byFacade.get(facade) ?? new Viewers(this.#browser);
    this.#byFacade.set(facade, viewers);
    return viewers;
  }

  async inherit(dropped: Browser): Promise<void> {
    const earlier = [...dropped.feature(ViewersByFacade).#byFacade];
    await Promise.all(earlier.map(([facade, viewers]) => this.of(facade).inherit(viewers)));
  }

  /** A facade may close while its view is open, or a person has control. */
  async release(facade: string): Promise<void> {
    const viewers = this.#byFacade.get(facade);
    this.#byFacade.delete(facade);
    if (viewers?.takeover.held) await viewers.serve({ do: "control", held: false });
    if (viewers?.present) await viewers.serve({ do: "open", present: false });
  }
}
