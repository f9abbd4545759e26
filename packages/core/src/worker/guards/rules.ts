import {
  DOMAIN_FORMS,
  hostOf,
  isAddress,
  matchesDomain,
  parseDomain,
  portOf,
  type Domain,
} from "../../contract/domains.ts";
import type { ServerAddress, Settings } from "../../protocol/wire.ts";
import { inputError } from "../kernel/errors.ts";
import { addressKind, leadsTo } from "./addresses.ts";
import { PrivateAddresses, type AddressHistory } from "./private-addresses.ts";
import * as patterns from "./url-patterns.ts";

export const DEBUGGING = "it is a browser's debugging endpoint";
const OWN_SERVER = "it is the live view or the HTTP server of a facade, which is not for the agent";

/** The first whose pattern matches a socket's address decides. */
export interface SocketRule {
  urlPattern: string;
  offline: boolean;
}

export function parseDomains(option: string, typed: string[]): Domain[] {
  return typed.map((entry) => {
    const domain = parseDomain(entry);
    if (domain) return domain;
    throw inputError(
      "invalid_option",
      `The option ${option} has ${JSON.stringify(entry)}. Each entry must be ${DOMAIN_FORMS}.`,
    );
  });
}

export function blocked(host: string, reason: string): string {
  return `${host} is blocked: ${reason}.`;
}

const exactly = (url: URL): Domain => ({ host: hostOf(url), port: portOf(url), wildcard: false });
const online = (urlPattern: string): SocketRule => ({ urlPattern, offline: false });
const offline = (urlPattern: string): SocketRule => ({ urlPattern, offline: true });

/** Which addresses one facade's settings refuse, and why. */
export class Rules {
  readonly private: PrivateAddresses;
  /** Whether the user has set `allowedDomains` or `blockedDomains`. */
  readonly hasDomains: boolean;
  readonly #debugging: ServerAddress[];
  readonly #servers: (ServerAddress & { reason: string })[];
  readonly #blocked: Domain[];
  readonly #allowed: Domain[] | undefined;
  readonly #notAllowed: string;

  /** `debuggingPort` is the browser's own, which a gateway at `cdpUrl` may hide. */
  constructor(settings: Settings, history: AddressHistory, debuggingPort?: string) {
    const { allowedDomains, blockedDomains = [], ownServers = [] } = settings;
    this.#debugging = [
      exactly(new URL(settings.cdpUrl)),
      ...(debuggingPort ? [{ host: "localhost", port: debuggingPort }] : []),
    ];
    this.#servers = [
      ...this.#debugging.map((server) => ({ ...server, reason: DEBUGGING })),
      ...ownServers.map((server) => ({ ...server, reason: OWN_SERVER })),
    ];
    // Whoever blocks example.com means www.example.com too.
    this.#blocked = parseDomains("blockedDomains", blockedDomains).flatMap((domain) =>
      domain.wildcard || isAddress(domain.host)
        ? [domain]
        : [domain, { ...domain, wildcard: true }],
    );
    this.#allowed = allowedDomains && parseDomains("allowedDomains", allowedDomains);
    const listed = allowedDomains?.slice(0, 10).join(", ") || "none";
    this.#notAllowed = `it is not among the allowed domains (${listed}${allowedDomains?.[10] ? ", …" : ""})`;
    this.hasDomains = this.#blocked.length > 0 || this.#allowed !== undefined;
    this.private = new PrivateAddresses(settings.allowPrivate, this.#allowed ?? [], history);
  }

  refusal(url: URL): string | undefined {
    const ofServer = this.serverRefusal(url, hostOf(url));
    if (ofServer) return ofServer;
    const matches = (domain: Domain): boolean => matchesDomain(url, domain);
    if (this.#blocked.some(matches))
      return blocked(url.hostname, "it is among the blocked domains");
    if (this.#allowed && !this.#allowed.some(matches))
      return blocked(url.hostname, this.#notAllowed);
    const reason = this.private.refusal(url);
    return reason && blocked(url.host, reason);
  }

  /** `host` is where the address leads, which for a name is known only once it has answered. */
  serverRefusal(url: URL, host: string): string | undefined {
    const server = this.#servers.find((each) => leadsTo(host, portOf(url), each));
    return server && blocked(url.host, server.reason);
  }

  /** Covers every request that may be refused. The others are not held up. */
  globs(): string[] {
    if (this.#allowed) return ["*"];
    const names = [...this.#blocked, ...this.private.refusedNames.map(exactly)];
    return [
      ...names.map(patterns.domainGlob),
      ...this.#servers.flatMap(patterns.serverGlobs),
      ...patterns.METADATA_GLOBS,
      ...(this.private.closed ? patterns.PRIVATE_GLOBS : []),
    ];
  }

  /** These also stop a prefetch, which `Fetch` does not see either. */
  socketRules(): SocketRule[] {
    const of = (domains: Domain[]): string[] => domains.flatMap(patterns.domainPatterns);
    const local = this.#debugging.filter(({ host }) => addressKind(host) === "loopback");
    const allowed = this.#allowed ?? [{ host: "", wildcard: true, port: "" }];
    const anyHost = allowed.filter(({ host }) => host === "");
    const known = this.private.knownServers.filter((url) => !this.refusal(url));
    return [
      ...this.#servers.flatMap(patterns.serverPatterns).map(offline),
      // Any name can lead to loopback, and a socket does not say where it went.
      ...local.map(({ port }) => offline(`ws://*:${port}/devtools/*`)),
      ...of(this.#blocked).map(offline),
      ...of(allowed.filter(({ host }) => host !== "")).map(online),
      ...[...patterns.METADATA, ...of(this.private.refusedNames.map(exactly))].map(offline),
      ...(this.private.closed
        ? [
            ...of(known.map(exactly)).map(online),
            ...patterns.LOCALHOST.map(offline),
            ...anyHost.flatMap(({ port }) => patterns.socketsToNames(port)).map(online),
            offline(patterns.ANY_SOCKET),
          ]
        : []),
      ...(this.#allowed ? [...of(anyHost).map(online), offline(patterns.ANY_ADDRESS)] : []),
    ];
  }
}
