/** Addresses in the two syntaxes that the browser takes: globs for `Fetch`, and URL patterns for sockets. */
import { isAddress, type Domain } from "../../contract/domains.ts";
import type { ServerAddress } from "../../protocol/wire.ts";
import { addressKind, leadsTo, METADATA_HOSTS, PRIVATE_STARTS } from "./addresses.ts";

/** A glob only picks the requests that are then judged, so it may match too many. */
function globsFrom(starts: string[]): string[] {
  return starts.flatMap((start) => [`*://${start}*`, `*@${start}*`]);
}

const firstNumbers = new Set(PRIVATE_STARTS.map((start) => start.replace(/\..*/, ".")));
/** With every IPv6 address, since one may wrap any IPv4 address. */
export const METADATA_GLOBS = globsFrom(["[", ...METADATA_HOSTS]);
export const PRIVATE_GLOBS = [...globsFrom([...firstNumbers]), "*localhost*"];

export function domainGlob({ host }: Pick<Domain, "host">): string {
  return host ? `*${host}*` : "*";
}

export function serverGlobs(server: ServerAddress): string[] {
  // An address leaves its default port out.
  if (server.port !== "80" && server.port !== "443") return [`*:${server.port}/*`];
  return addressKind(server.host) === "loopback" ? PRIVATE_GLOBS : [domainGlob(server)];
}

const mapped = (ipv4: string): string => new URL(`http://[::ffff:${ipv4}]`).hostname;
const escaped = (host: string): string => host.replaceAll(":", "\\:");

/** A domain in each spelling that the browser keeps apart. */
export function domainPatterns({ host, wildcard, port }: Domain): string[] {
  let hosts = wildcard ? [`*.${host}`, `*.${host}.`] : [host, `${host}.`];
  if (host === "") hosts = ["*"];
  else if (host.startsWith("[")) hosts = [host];
  else if (isAddress(host)) hosts = [host, mapped(host)];
  // A default port is dropped from a pattern only if the pattern names its scheme.
  const schemes = port ? ["http", "https", "ws", "wss"] : ["*"];
  return hosts.flatMap((each) =>
    schemes.map((scheme) => `${scheme}://${escaped(each)}:${port || "*"}/*`),
  );
}

export function serverPatterns(server: ServerAddress): string[] {
  const { port } = server;
  const hosts = new Set([server.host, "localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]"]);
  return [...hosts]
    .filter((host) => leadsTo(host, port, server))
    .flatMap((host) => [
      { host, port, wildcard: false },
      ...(host === "localhost" ? [{ host, port, wildcard: true }] : []),
    ])
    .flatMap(domainPatterns);
}

const socketsTo = (host: string, port = ""): string => `ws{s}?://${host}:${port || "*"}/*`;

export const ANY_SOCKET = socketsTo("*");
export const ANY_ADDRESS = "*://*:*/*";
export const LOCALHOST = ["{*.}?localhost{.}?", "127.0.0.1"].map((host) => `*://${host}:*/*`);
export const METADATA = METADATA_HOSTS.flatMap((host) =>
  /^\d/.test(host) ? [host, mapped(host)] : [host],
).map((host) => `*://${escaped(host)}:*/*`);

/**
 * Every name, and no IP address. A pattern cannot hold a range, because the browser reads the `10.`
 * of `10.*` as a whole address. But only a name ends in a letter.
 */
export function socketsToNames(port: string): string[] {
  return Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => socketsTo(`*${letter}{.}?`, port));
}
