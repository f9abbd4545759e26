/** What the lower layers need of the guards, which `guards/` implements and `rpc/` hands in. */
import type { Protocol } from "devtools-protocol";
import type { Settings } from "../../protocol/wire.ts";
import type { CdpSession } from "../kernel/cdp.ts";
import type { Progress } from "../kernel/progress.ts";
import type { Browser } from "./browser.ts";
import type { Context } from "./context.ts";
import type { Frame } from "./frame.ts";
import type { Tab } from "./tab.ts";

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
