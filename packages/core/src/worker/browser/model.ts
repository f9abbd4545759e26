/**
 * The browser, its tabs, frames and worlds as the rest of the worker knows them. They refer to each
 * other, so their types lie here, below the classes. So do the guards, which `guards/` implements.
 */
import type { Protocol } from "devtools-protocol";
import type { PageApi } from "../../protocol/page-api.ts";
import type { LoadState } from "../../protocol/run-messages.ts";
import type { Install, Settings } from "../../protocol/wire.ts";
import type { CdpSession, Connection } from "../kernel/cdp.ts";
import type { Emitter } from "../kernel/emitter.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Context } from "./context.ts";
import type { Redirects } from "./redirects.ts";

export interface BrowserEvents {
  /** A tab or out-of-process frame is being set up. What is sent now precedes its first script. */
  session: { tab: Tab; session: CdpSession };
  /** `frame` is the one that started it, or its outermost parent. */
  webWorker: { tab: Tab; frame: Frame; session: CdpSession; url: string };
  /** A site's service worker is being set up. */
  serviceWorker: { context: Context; session: CdpSession };
  /** A guard could not be set, so the running call must not go on. */
  unguarded: Error;
  resized: Tab;
  /** A tab has its first document. */
  tab: Tab;
  tabClosed: Tab;
  contextClosed: Context;
  crashed: Tab;
  frameAttached: Frame;
  frameDetached: Frame;
  navigated: { frame: Frame; newDocument: boolean };
  /** `setContent` has emptied a frame, whose load states begin again. */
  documentOpened: Frame;
  navigationDropped: { frame: Frame; loaderId?: string; error?: string };
  loadState: { frame: Frame; state: LoadState };
}

/** A part of the worker that lives as long as the connection. There is one of each class. */
export type Feature<T> = new (browser: Browser) => T;

/** The browser as the worker's connection sees it: its tabs, and which one is current. */
export interface Browser extends Emitter<BrowserEvents> {
  readonly connection: Connection;
  readonly scripts: Install;
  readonly defaultContext: Context;
  /** Those that code has made, by their IDs. */
  readonly contexts: Map<string, Context>;
  readonly tabs: Map<string, Tab>;
  readonly worldName: string;
  readonly policy: AddressGuard;
  /** The sessions that have remote objects to release. */
  readonly holding: Set<CdpSession>;
  /** Those of the running call, and between calls those of the facade that called last. */
  settings: Settings;
  secrets: SecretGuard;
  /** A person has taken over, so a capture must neither scroll nor press a key. */
  heldByPerson: boolean;
  feature<T>(type: Feature<T>): T;
  configure(settings: Settings): Promise<void>;
  /** How the browser was started, or nothing if it will not say. */
  commandLine(): Promise<string>;
  /** The tabs that the model may see, oldest first. */
  readonly pages: Tab[];
  /** All tabs of a context, also those that have no document yet. */
  tabsOf(context: Context): Tab[];
  /** The tab that the next call will work in. */
  readonly current: Tab | undefined;
  setCurrent(tab: Tab): void;
  /** Makes a tab current here and in Stagehand, whose active page is Chrome's active tab. */
  activate(progress: Progress, tab: Tab): Promise<void>;
  /** By default it opens beside the current tab, in that one's context. */
  newTab(progress: Progress, background?: boolean, context?: Context): Promise<Tab>;
  closeTab(progress: Progress, tab: Tab): Promise<void>;
  /** Opens the keeper tab if it is wanted and missing. With its last tab a browser drops its session cookies, or exits. */
  keepOpen(): Promise<void>;
  /** Has `task` run when the last facade lets go, while there is still a connection. */
  beforeClose(task: () => Promise<unknown>): void;
  /** Closes the connection, and the keeper unless it is the only tab left. */
  close(): Promise<void>;
  /** Keeps something to tell the model with its next result. Text from a page must be quoted. */
  notify(notice: string): void;
  takeNotices(): string[];
}

export interface Tab {
  readonly browser: Browser;
  readonly context: Context;
  /** The target's ID, which is also its main frame's ID and Stagehand's page ID. */
  readonly id: string;
  readonly session: CdpSession;
  /** The tab's own session, and one for each out-of-process frame. */
  readonly sessions: Set<CdpSession>;
  readonly frames: Map<string, Frame>;
  readonly mainFrame: Frame;
  readonly opener: Tab | undefined;
  /** Whether the tab has its first document, and so may be shown to the model. */
  announced: boolean;
  closed: boolean;
  crashed: boolean;
  /** How often a script of the page had to be stopped. */
  interruptions: number;
  /** Why the policy stopped a navigation since the last input or `goto`. */
  refusal: string | undefined;
  viewport: { width: number; height: number } | null;
  /** Runs before each attempt at an action. `page.addLocatorHandler` sets it for one run. */
  beforeAction: ((progress: Progress) => Promise<void>) | undefined;
  readonly url: string;
  /** A part that lives as long as the tab, such as its mouse. There is one of each class. */
  feature<T>(type: new (tab: Tab) => T): T;
  /** Waits until `read` gives a truthy value, asking again whenever the tab changes. */
  until<T>(progress: Progress, read: () => T | undefined | false): Promise<T>;
  checkAlive(): void;
  changed(): void;
  report<Name extends keyof BrowserEvents>(name: Name, payload: BrowserEvents[Name]): void;
  addFrame(frame: Frame): Frame;
  removeFrame(frame: Frame): void;
  reach(frame: Frame, state: LoadState): void;
  /** The frame's pending navigation ended without a new document. */
  dropNavigation(frame: Frame, error?: string): void;
  onClosed(): void;
}

/** A navigation to another document that has not committed. */
export interface PendingNavigation {
  url: string;
  since: number;
  /** Absent while the page has only asked for it. */
  loaderId?: string;
  /** Whoever started it has stopped waiting. */
  abandoned?: boolean;
}

export interface Frame {
  readonly tab: Tab;
  readonly id: string;
  readonly parent: Frame | undefined;
  readonly children: Set<Frame>;
  readonly loadStates: Set<LoadState>;
  readonly worlds: Partial<Record<WorldKind, World>>;
  readonly redirects: Redirects;
  /** Changes when the frame moves to another process. */
  session: CdpSession;
  url: string;
  name: string;
  mimeType: string;
  /** Names the current document, and the request that fetched it. */
  loaderId: string;
  /** The address that failed to load, while the browser's error page is shown. */
  unreachableUrl: string | undefined;
  /** Why the last navigation that failed did. */
  loadError: string;
  pending: PendingNavigation | undefined;
  detached: boolean;
  /** The document's security origin, which a blank or srcdoc frame takes from its creator. */
  readonly origin: string;
  /** Whether the browser's owner has sent a new tab somewhere, and it has not arrived yet. */
  readonly leavingStagehand: boolean;
  /** Waits until `read` gives a truthy value. Fails if the frame or its tab goes away. */
  until<T>(progress: Progress, read: () => T | undefined | false): Promise<T>;
  /** The current document's world: the page's own (`main`), or ours (`utility`). */
  world(progress: Progress, kind?: WorldKind): Promise<World>;
  /** This frame and those inside it, parents first. */
  tree(): Frame[];
}

export type WorldKind = "main" | "utility";

export type RemoteObject = Protocol.Runtime.RemoteObject;

export type Argument = Protocol.Runtime.CallArgument;

/** One JavaScript context of one document. */
export interface World {
  readonly frame: Frame;
  readonly session: CdpSession;
  readonly id: number;
  readonly origin: string;
  /** Numeric IDs repeat across processes, so commands name this one. */
  readonly uniqueId: string;
  /** Whether the page script has been sent to this utility world. */
  readonly injected: boolean;
  /** Sends the page script to this utility world ahead of its first use. */
  prepare(): void;
  /** Calls the page script in a utility world. `node` is a remote object of this world. */
  call<Method extends keyof PageApi>(
    progress: Progress,
    method: Method,
    params: Parameters<PageApi[Method]>[0],
    node?: string,
  ): Promise<Awaited<ReturnType<PageApi[Method]>>>;
  /** Like `call`, for a method that gives a node or an array of nodes. */
  callForObject<Method extends keyof PageApi>(
    progress: Progress,
    method: Method,
    params: Parameters<PageApi[Method]>[0],
    node?: string,
  ): Promise<RemoteObject>;
  /** Like `call`, for a method that gives a list with nodes in it. Each node comes as a description. */
  callForList<Method extends keyof PageApi>(
    progress: Progress,
    method: Method,
    params: Parameters<PageApi[Method]>[0],
  ): Promise<Protocol.Runtime.DeepSerializedValue[]>;
  /** Calls the page script to tidy up, even after a timeout. The result is not awaited. */
  post<Method extends keyof PageApi>(method: Method, params: Parameters<PageApi[Method]>[0]): void;
  /** Calls a function, given as source, in this world. What it throws is thrown here. */
  callFunction(
    progress: Progress,
    functionDeclaration: string,
    args: Argument[],
    returnByValue: boolean | "deep",
  ): Promise<RemoteObject>;
  /** A node of this world's process, as a remote object of this world. */
  adopt(progress: Progress, backendNodeId: number): Promise<RemoteObject>;
  describe(progress: Progress, objectId: string): Promise<Protocol.DOM.Node>;
  /** The enumerable own properties of a remote object. */
  properties(progress: Progress, objectId: string): Promise<[string, RemoteObject][]>;
}

/** Where a response came from: an IP address, and the address space in which the browser puts it. */
export interface Peer {
  address?: string | undefined;
  space?: string | undefined;
}

/** Decides where the model, and the pages that it opens, may go. */
export interface AddressGuard {
  /** Puts these settings in force, which costs nothing if they are already. */
  apply(settings: Settings): Promise<void>;
  /** Throws unless the model may navigate to, or make a request of, this address. */
  checkUrl(address: string): void;
  /** Throws unless a document of this origin and address may be read or scripted. */
  checkDocument(origin: string, url: string): void;
  /** For `page.request`, after `checkUrl`: throws if a facade's own server would answer. */
  checkRequest(url: URL, hostHeader: string | undefined): Promise<void>;
  /** For `page.request`: throws unless the model may see what this peer answered. */
  checkResponse(url: URL, peer: Peer): void;
  /** For a document's response that is being held. Gives false if it has been stopped. */
  admitDocument(session: CdpSession, event: Protocol.Fetch.RequestPausedEvent): Promise<boolean>;
  /** Offline mode shares one list of network conditions with the rules, so it is set here. */
  setOffline(context: Context, offline: boolean): Promise<void>;
}

/** One facade's secrets: where each may be entered, and how to keep them from the model. */
export interface SecretGuard {
  /** For text from a page, before any ID is added to it and before it is cut. */
  redact(text: string): string;
  /** For our own messages, which may name snapshot IDs, and quote text that was cut short. */
  redactMessage(text: string): string;
  /** Redacts every string and key of a JSON value, and any number that is a secret. */
  redactValue(value: unknown): unknown;
  /** Every secret's values so far. They stay in the worker. */
  values(): string[];
  isMentioned(text: string): boolean;
  /** Whether any secret gets its value only when it is entered. */
  readonly anyLate: boolean;
  mentionsLate(text: string): boolean;
  /** Gets those values for `text`: a one-time code by itself, and any other from `ask`. */
  renew(text: string, ask: (name: string) => Promise<string>): Promise<void>;
  /** `text` with its placeholders filled in. Throws if one may not be entered in this frame. */
  reveal(text: string, frame: Frame): string;
  /** Like `reveal`, for the field that has the focus, which is masked from now on. */
  revealToFocus(progress: Progress, tab: Tab, text: string): Promise<string>;
}

export interface Guards {
  policy(browser: Browser): AddressGuard;
  secrets(settings: Settings): SecretGuard;
}
