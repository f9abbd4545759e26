/** One entry of `allowedDomains`, `blockedDomains` or a secret's `domains`. */
export interface Domain {
  /** As the browser writes it: lower case, punycode, IPv6 in brackets. Empty for `*`. */
  host: string;
  /** `*.example.com`: its subdomains, and not itself. */
  wildcard: boolean;
  /** Empty for any port. */
  port: string;
}

export const DOMAIN_FORMS =
  'a host such as "example.com", "*.example.com", "localhost:3000" or "127.0.0.1", with no path';

const DEFAULT_PORTS: Record<string, string> = {
  "http:": "80",
  "ws:": "80",
  "https:": "443",
  "wss:": "443",
};
const MAPPED_IPV4 = /^\[::ffff:([\da-f]{1,4}):([\da-f]{1,4})\]$/;

/** One spelling for each host: no final dot, and IPv4 not wrapped in IPv6. */
export function hostOf(url: URL): string {
  const words = MAPPED_IPV4.exec(url.hostname)
    ?.slice(1)
    .map((word) => parseInt(word, 16));
  return words
    ? words.flatMap((word) => [word >> 8, word & 255]).join(".")
    : url.hostname.replace(/\.+$/, "");
}

export function portOf(url: URL): string {
  return url.port || (DEFAULT_PORTS[url.protocol] ?? "");
}

/** Reads a domain as people type it. Gives `undefined` if it is none. */
export function parseDomain(typed: string): Domain | undefined {
  const bare = typed
    .trim()
    .replace(/^([a-z]+|\*):\/\//i, "")
    .replace(/\/+\*{0,2}$/, "");
  const bracketed = /^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(bare) ? `[${bare}]` : bare;
  const [, star, name = "", port = ""] =
    /^(\*\.|\.|\*(?=$|:))?(.*?)(?::(\d+|\*))?$/.exec(bracketed) ?? [];
  if (Number(port) > 65_535) return undefined;
  const rest = { wildcard: star !== undefined, port: /^\d/.test(port) ? String(Number(port)) : "" };
  if (star === "*") return { host: "", ...rest };
  const url = /[/\\?#@*,;\s]|:[^\]]*$/.test(name) ? null : URL.parse(`http://${name}`);
  const host = url && hostOf(url);
  if (!host || !/^(\[.*\]|[\w-]+(\.[\w-]+)*)$/.test(host)) return undefined;
  return rest.wildcard && isAddress(host) ? undefined : { host, ...rest };
}

export function isAddress(host: string): boolean {
  return /^(\[.*\]|[\d.]+)$/.test(host);
}

export function matchesDomain(url: URL, { host, wildcard, port }: Domain): boolean {
  if (port && port !== portOf(url)) return false;
  return wildcard ? host === "" || hostOf(url).endsWith(`.${host}`) : hostOf(url) === host;
}
