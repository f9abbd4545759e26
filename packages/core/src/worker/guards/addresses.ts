/** What a host's own spelling says about where it leads. Hosts are as `hostOf` gives them. */
import { hostOf } from "../../contract/domains.ts";
import type { ServerAddress } from "../../protocol/wire.ts";

export type AddressKind = "metadata" | "loopback" | "private" | "public" | "name";

/** Where the clouds hand a machine its credentials. */
export const METADATA_HOSTS = [
  "169.254.169.254",
  "169.254.170.2",
  "169.254.170.23",
  "169.254.0.23",
  "169.254.42.42",
  "100.100.100.200",
  "168.63.129.16",
  "192.0.0.192",
  "[fd00:ec2::254]",
  "[fd00:ec2::23]",
  "[fd20:ce::254]",
  "metadata",
  "metadata.goog",
  "metadata.google.internal",
  "metadata.tencentyun.com",
  "instance-data",
  "instance-data.ec2.internal",
];

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** How the addresses of each range begin. A connection to 0.0.0.0 goes to this machine. */
const LOOPBACK_STARTS = ["127.", "0."];
export const PRIVATE_STARTS = [
  ...LOOPBACK_STARTS,
  "10.",
  "169.254.",
  "192.168.",
  "192.0.0.",
  ...range(16, 31).map((second) => `172.${second}.`),
  // Shared among a carrier's customers, or the machines of a mesh VPN.
  ...range(64, 127).map((second) => `100.${second}.`),
];
/** Unique local, link-local and site-local. */
const PRIVATE_IPV6 = /^\[f(?:[cd][\da-f]{2}|e[89a-f][\da-f]):|^\[64:ff9b:1:/;
/** IPv4 inside IPv6: the old compatible form, NAT64 and 6to4. */
const WRAPPED_IPV4 = /^\[(?:(?:64:ff9b)?::(\w{1,4}):(\w{1,4})\]|2002:(\w{1,4}):(\w{0,4}):)/;

const isLocalhost = (host: string): boolean => /(^|\.)localhost$/.test(host);
const isUnspecified = (host: string): boolean => host === "0.0.0.0" || host === "[::]";

export function addressKind(host: string): AddressKind {
  if (METADATA_HOSTS.includes(host)) return "metadata";
  if (isLocalhost(host) || host === "[::1]" || host === "[::]") return "loopback";
  if (host.startsWith("[")) {
    const words = WRAPPED_IPV4.exec(host)
      ?.slice(1)
      .filter((word) => word !== undefined)
      .map((word) => parseInt(word || "0", 16));
    if (words) return addressKind(words.flatMap((word) => [word >> 8, word & 255]).join("."));
    return PRIVATE_IPV6.test(host) ? "private" : "public";
  }
  if (!/^[\d.]+$/.test(host)) return "name";
  if (LOOPBACK_STARTS.some((start) => host.startsWith(start))) return "loopback";
  return PRIVATE_STARTS.some((start) => host.startsWith(start)) ? "private" : "public";
}

/** The address that the browser says it connected to, as a host. */
export function remoteHost(address = ""): string | undefined {
  const url = URL.parse(`http://${/^[^[].*:|^:/.test(address) ? `[${address}]` : address}`);
  return url ? hostOf(url) : undefined;
}

/** Whether a connection to this host and port arrives at the server. */
export function leadsTo(host: string, port: string, server: ServerAddress): boolean {
  if (port !== server.port) return false;
  if (host === server.host) return true;
  if (addressKind(host) !== "loopback" || addressKind(server.host) !== "loopback") return false;
  // These stand for more than one of this machine's addresses.
  return [host, server.host].some((each) => isLocalhost(each) || isUnspecified(each));
}
