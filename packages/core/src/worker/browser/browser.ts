import type { Protocol } from "devtools-protocol";
import type { Install, Settings } from "../../protocol/wire.ts";
import type { Connection, CdpSession } from "../kernel/cdp.ts";
import { debug } from "../kernel/debug.ts";
import { Emitter } from "../kernel/emitter.ts";
import { ignore } from "../kernel/errors.ts";
import type { Progress } from "../kernel/progress.ts";
import { Context } from "./context.ts";
import { CdpTab } from "./tab.ts";
import type {
  AddressGuard,
  Browser,
  BrowserEvents,
  Feature,
  Guards,
  SecretGuard,
  Tab,
} from "./model.ts";

/** A file of the extension has no script, and unlike a blank page it needs no process of its own. */
const KEEPER_URL = `${location.origin}/manifest.json#stagehand-facade-keeper`;
const MAX_NOTICES = 20;

export class CdpBrowser extends Emitter<BrowserEvents> implements Browser {
  readonly connection: Connection;
  readonly scripts: Install;
  readonly defaultContext: Context;
  readonly contexts: Map<string, Context>;
  readonly tabs = new Map<string, Tab>();
  readonly worldName = `stagehand-facade-${crypto.randomUUID()}`;
  readonly policy: AddressGuard;
  readonly #guards: Guards;
  readonly holding = new Set<CdpSession>();
  readonly #features = new Map<Feature<unknown>, unknown>();
  /** Tabs in the order in which they were current, the latest last. */
  readonly #recent = new Set<Tab>();
  readonly #beforeClose: (() => Promise<unknown>)[] = [];
  #commandLine: Promise<string> | undefined;
  #notices: string[] = [];
  #droppedNotices = 0;
  #keeper: { sessionId?: string; opened: Promise<unknown> } | undefined;
  settings: Settings;
  secrets: SecretGuard;
  heldByPerson = false;

  /** `previous` is this same browser as a connection that has dropped saw it. */
  constructor(
    connection: Connection,
    scripts: Install,
    settings: Settings,
    guards: Guards,
    previous?: Browser,
  ) {
    super();
    this.defaultContext = previous?.defaultContext ?? new Context();
    this.contexts = previous?.contexts ?? new Map<string, Context>();
    this.#guards = guards;
    this.connection = connection;
    this.scripts = scripts;
    this.settings = settings;
    this.secrets = this.#guards.secrets(settings);
    this.policy = guards.policy(this);
    connection.root.on("Target.attachedToTarget", (event) => this.#onAttached(event));
    connection.root.on("Target.detachedFromTarget", (event) => this.#onDetached(event.sessionId));
  }

  feature<T>(type: Feature<T>): T {
    if (!this.#features.has(type)) this.#features.set(type, new type(this));
    return this.#features.get(type) as T;
  }

  async configure(settings: Settings): Promise<void> {
    if (settings.facade !== this.settings.facade) this.secrets = this.#guards.secrets(settings);
    this.settings = settings;
    await this.policy.apply(settings);
  }

  /** Attaches to every tab now, because a late connection can neither answer a dialog nor stop a script. */
  async attach(): Promise<void> {
    await this.connection.root.send("Target.setAutoAttach", {
      autoAttach: true,
      waitForDebuggerOnStart: true,
      flatten: true,
      filter: [{ type: "page" }, { type: "service_worker" }],
    });
    await this.connection.root.send("Target.getTargetInfo", {});
  }

  commandLine(): Promise<string> {
    return (this.#commandLine ??= this.connection.root.send("SystemInfo.getInfo").then(
      ({ commandLine }) => commandLine,
      (error: unknown) => ignore(error) ?? "",
    ));
  }

  get pages(): Tab[] {
    return [...this.tabs.values()].filter((tab) => tab.announced);
  }

  tabsOf(context: Context): Tab[] {
    return [...this.tabs.values()].filter((tab) => tab.context === context);
  }

  get current(): Tab | undefined {
    return [...this.#recent].at(-1) ?? this.pages.at(-1);
  }

  setCurrent(tab: Tab): void {
    this.#recent.delete(tab);
    if (!tab.closed) this.#recent.add(tab);
  }

  async activate(progress: Progress, tab: Tab): Promise<void> {
    this.setCurrent(tab);
    await progress.race(this.connection.root.send("Target.activateTarget", { targetId: tab.id }));
  }

  async newTab(
    progress: Progress,
    background = false,
    context = this.current?.context,
  ): Promise<Tab> {
    const created = this.connection.root.send("Target.createTarget", {
      url: "about:blank",
      browserContextId: context?.id,
      background,
    });
    const { targetId } = await progress.race(created);
    const tab = await progress.retry(async () => this.tabs.get(targetId));
    await tab.until(progress, () => tab.announced);
    if (!background) this.setCurrent(tab);
    return tab;
  }

  async closeTab(progress: Progress, tab: Tab): Promise<void> {
    await progress.race(this.keepOpen());
    // Chromium drops a close that arrives while a navigation commits, so it is asked until it holds.
    await progress.retry(async (count) => {
      if (tab.closed) return true;
      if (count % 8 === 0) this.connection.root.post("Target.closeTarget", { targetId: tab.id });
      return undefined;
    });
  }

  async keepOpen(): Promise<void> {
    if (!this.settings.keeperPage) return;
    this.#keeper ??= {
      opened: this.connection.root
        .send("Target.createTarget", { url: KEEPER_URL, background: true })
        .catch((error: unknown) => (this.#keeper = ignore(error))),
    };
    await this.#keeper.opened;
  }

  beforeClose(task: () => Promise<unknown>): void {
    this.#beforeClose.push(task);
  }

  async close(): Promise<void> {
    await Promise.all(this.#beforeClose.map((task) => task().catch(ignore)));
    await this.#keeper?.opened;
    const keeper = this.connection.sessions.get(this.#keeper?.sessionId ?? "");
    if (this.tabs.size > 0) await keeper?.send("Page.close").catch(ignore);
    this.connection.close();
  }

  notify(notice: string): void {
    if (this.#notices.includes(notice)) return;
    debug("notice", notice);
    if (this.#notices.push(notice) <= MAX_NOTICES) return;
    this.#notices.shift();
    this.#droppedNotices += 1;
  }

  takeNotices(): string[] {
    const dropped = this.#droppedNotices
      ? [`${this.#droppedNotices} earlier notices were left out.`]
      : [];
    const notices = [...dropped, ...this.#notices];
    this.#notices = [];
    this.#droppedNotices = 0;
    return notices;
  }

  #onAttached({ sessionId, targetInfo }: Protocol.Target.AttachedToTargetEvent): void {
    const session = this.connection.session(sessionId);
    const context = this.contexts.get(targetInfo.browserContextId ?? "") ?? this.defaultContext;
    if (targetInfo.type === "service_worker" && !targetInfo.url.startsWith("chrome-extension:")) {
      this.emit("serviceWorker", { context, session });
    }
    if (targetInfo.type !== "page") return session.post("Runtime.runIfWaitingForDebugger");
    // A page could give its popup the keeper's address, to hide it.
    const isKeeper = targetInfo.url === KEEPER_URL && !targetInfo.openerId;
    if (isKeeper) this.#keeper = { opened: this.#keeper?.opened ?? Promise.resolve(), sessionId };
    if (isKeeper || targetInfo.url.startsWith("devtools:")) {
      return session.post("Runtime.runIfWaitingForDebugger");
    }
    const tab = new CdpTab(this, context, session, targetInfo);
    this.tabs.set(tab.id, tab);
    if (tab.opener) this.setCurrent(tab);
    tab.start();
  }

  #onDetached(sessionId: string): void {
    if (this.#keeper?.sessionId === sessionId) this.#keeper = undefined;
    const tab = [...this.tabs.values()].find(({ session }) => session.id === sessionId);
    if (!tab) return;
    this.tabs.delete(tab.id);
    this.#recent.delete(tab);
    tab.onClosed();
    this.emit("tabClosed", tab);
  }
}
