import {
  DOMAIN_FORMS,
  hostOf,
  isAddress,
  matchesDomain,
  parseDomain,
  portOf,
  type Domain,
} from "../../contract/domains.ts";
import type { Settings } from "../../protocol/wire.ts";
import { inputError } from "../kernel/errors.ts";

/** The first rule whose domain matches decides. One without a `refusal` allows. */
export interface Rule {
  domain: Domain;
  refusal?: string;
}

const ANY_HOST = { host: "", wildcard: true };
const DEBUGGING = "it is the browser's own debugging endpoint";
const VIEW = "it is the live view, which is for people";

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

/** Any name can lead to loopback, so a debugging port there is refused on every host. */
export function debuggingRules(cdpUrl: string, localPort: string | undefined): Rule[] {
  const url = new URL(cdpUrl);
  const host = hostOf(url);
  const loopback = /^(localhost$|127\.|\[::1?\]$|0\.0\.0\.0$)/.test(host);
  const endpoint = { ...(loopback ? ANY_HOST : { host, wildcard: false }), port: portOf(url) };
  const domains = localPort ? [endpoint, { ...ANY_HOST, port: localPort }] : [endpoint];
  return domains.map((domain) => ({ domain, refusal: DEBUGGING }));
}

export function viewRule(port: number): Rule {
  return { domain: { ...ANY_HOST, port: String(port) }, refusal: VIEW };
}

export function domainRules({ allowedDomains, blockedDomains = [] }: Settings): Rule[] {
  const blocked = parseDomains("blockedDomains", blockedDomains)
    // Whoever blocks example.com means www.example.com too.
    .flatMap((domain) =>
      domain.wildcard || isAddress(domain.host)
        ? [domain]
        : [domain, { ...domain, wildcard: true }],
    )
    .map((domain) => ({ domain, refusal: "it is among the blocked domains" }));
  if (!allowedDomains) return blocked;
  const allowed = parseDomains("allowedDomains", allowedDomains).map((domain) => ({ domain }));
  const refusal = `it is not among the allowed domains (${allowedDomains.slice(0, 10).join(", ") || "none"}${allowedDomains.length > 10 ? ", …" : ""})`;
  return [...blocked, ...allowed, { domain: { ...ANY_HOST, port: "" }, refusal }];
}

export function refusalFor(rules: Rule[], url: URL): string | undefined {
  const refusal = rules.find(({ domain }) => matchesDomain(url, domain))?.refusal;
  return (
    refusal &&
    `${refusal === DEBUGGING || refusal === VIEW ? url.host : url.hostname} is blocked: ${refusal}.`
  );
}

/** A domain in the syntax of URL patterns, in each spelling that the browser keeps apart. */
export function urlPatterns({ host, wildcard, port }: Domain): string[] {
  let hosts = wildcard ? [`*.${host}`, `*.${host}.`] : [host, `${host}.`];
  if (host === "") hosts = ["*"];
  else if (host.startsWith("[")) hosts = [host];
  else if (isAddress(host)) hosts = [host, new URL(`http://[::ffff:${host}]`).hostname];
  // A default port is dropped from a pattern only if the pattern names its scheme.
  const schemes = port ? ["http", "https", "ws", "wss"] : ["*"];
  return hosts.flatMap((each) =>
    schemes.map((scheme) => `${scheme}://${each.replaceAll(":", "\\:")}:${port || "*"}/*`),
  );
}
