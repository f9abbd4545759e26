import { LRUCache } from "lru-cache";
import { hostOf, matchesDomain, portOf, type Domain } from "../../contract/domains.ts";
import type { Settings } from "../../protocol/wire.ts";
import type { Peer } from "../browser/model.ts";
import { addressKind, remoteHost, type AddressKind } from "./addresses.ts";

const KEPT = 200;
const OPTION = "The user can allow it with the option allowPrivate, or name it in allowedDomains";
const METADATA = "it is a cloud's metadata address. The user can name it in allowedDomains";

const keyOf = (url: URL): string => `${hostOf(url)}:${portOf(url)}`;

/**
 * What kind of address answered for a host, if that can be told. The browser's own verdict counts,
 * because behind a proxy the address that it reports is the proxy's.
 */
export function kindOfPeer(host: string, { address, space }: Peer): AddressKind | undefined {
  const [spelt, remote] = [addressKind(host), remoteHost(address)];
  const found = remote === undefined ? undefined : addressKind(remote);
  if (space === "Public") return found === "metadata" ? found : "public";
  if (spelt !== "name") return space || found ? spelt : undefined;
  if (space === "Unknown") return "public";
  if (space) return found === "metadata" ? found : "private";
  // The cache gave it.
  return found === "public" ? found : undefined;
}

/** What a browser has met so far. It outlasts a dropped connection. */
export class AddressHistory {
  sawPublic = false;
  /** The private servers that were used while all were open, and the public ones that have no name. */
  readonly opened = new LRUCache<string, URL>({ max: KEPT });
  /** The names that turned out to lead to an address that is not public. */
  readonly resolved = new LRUCache<string, { url: URL; kind: AddressKind }>({ max: KEPT });

  /** Gives whether it is new. */
  open(url: URL): boolean {
    const isNew = !this.opened.has(keyOf(url));
    this.opened.set(keyOf(url), url);
    return isNew;
  }

  resolve(url: URL, kind: AddressKind): void {
    if (kind === "public") this.resolved.delete(keyOf(url));
    else this.resolved.set(keyOf(url), { url, kind });
  }
}

/** Applies `allowPrivate` to one browser. */
export class PrivateAddresses {
  readonly #allowPrivate: Settings["allowPrivate"];
  readonly #named: Domain[];
  readonly #history: AddressHistory;

  /** `allowed` are the entries of `allowedDomains`. */
  constructor(allowPrivate: Settings["allowPrivate"], allowed: Domain[], history: AddressHistory) {
    this.#allowPrivate = allowPrivate ?? "untilPublic";
    this.#named = allowed.filter(({ host }) => host !== "");
    this.#history = history;
  }

  /** Whether any private address is refused by now. */
  get closed(): boolean {
    return this.#allowPrivate === "untilPublic" ? this.#history.sawPublic : !this.#allowPrivate;
  }

  get knownServers(): URL[] {
    return [...this.#history.opened.values()];
  }

  /** The names that are refused for what they lead to. */
  get refusedNames(): URL[] {
    const names = [...this.#history.resolved.values()].map(({ url }) => url);
    return names.filter((url) => this.refusal(url));
  }

  kindOf(url: URL): AddressKind {
    return this.#history.resolved.get(keyOf(url))?.kind ?? addressKind(hostOf(url));
  }

  refusal(url: URL): string | undefined {
    const kind = this.kindOf(url);
    if (kind === "public" || kind === "name") return undefined;
    const naming = this.#named.filter((domain) => matchesDomain(url, domain));
    if (kind === "metadata") return naming.some(({ wildcard }) => !wildcard) ? undefined : METADATA;
    if (!this.closed || naming.length > 0) return undefined;
    if (this.#allowPrivate === false) return `it is a private address. ${OPTION}`;
    if (this.#history.opened.get(keyOf(url))) return undefined;
    return `it is a private address that was not opened before the first public page. ${OPTION}`;
  }
}
