import { createHash, timingSafeEqual } from "node:crypto";
import { BlockList, isIP, isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import {
  hostHeaderValidationResponse,
  localhostAllowedHostnames,
  originValidationResponse,
} from "@modelcontextprotocol/server";
import { refusal } from "./refusal.ts";

export interface GuardOptions {
  /** The address to listen on. Default: `127.0.0.1`. */
  host?: string;
  /** A bearer token that every request must carry. Required on any address but loopback. */
  token?: string;
  /** More names to accept in the Host and Origin headers, such as that of a proxy in front. */
  allowedHosts?: string[];
}

const loopback = new BlockList();
loopback.addSubnet("127.0.0.0", 8);
loopback.addAddress("::1", "ipv6");

export function isLoopback(host: string): boolean {
  if (!isIP(host)) return host.toLowerCase() === "localhost";
  return loopback.check(host, isIPv6(host) ? "ipv6" : "ipv4");
}

/** A host as a URL spells it, from any of the ways that people write one. */
export function urlHostname(host: string): string {
  const bracketed = isIPv6(host) ? `[${host}]` : host;
  const name = URL.parse(host.includes("://") ? host : `http://${bracketed}`)?.hostname;
  if (!name) throw new TypeError(`${JSON.stringify(host)} is not a host name or an address.`);
  return name;
}

/** Gives a check that answers a request which must not be served, and lets others pass. */
export function createGuard({
  host = "127.0.0.1",
  token,
  allowedHosts = [],
}: GuardOptions): (request: Request) => Response | undefined {
  if (!token && !isLoopback(host)) {
    throw new TypeError(`Listening on ${host} needs a token, since other machines can reach it.`);
  }
  const origins = [...localhostAllowedHostnames(), ...[host, ...allowedHosts].map(urlHostname)];
  const hosts = isLoopback(host) ? origins : [...origins, ...ownNames()];
  return (request) =>
    hostHeaderValidationResponse(request, hosts) ??
    originValidationResponse(request, origins) ??
    (token && !carries(request, token)
      ? refusal(401, "Send this server's token as `Authorization: Bearer TOKEN`.", {
          "www-authenticate": "Bearer",
        })
      : undefined);
}

function ownNames(): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((list = []) => list);
  return [hostname().toLowerCase(), ...addresses.map(({ address }) => urlHostname(address))];
}

function carries(request: Request, token: string): boolean {
  const given = /^Bearer +(.+)$/i.exec(request.headers.get("authorization") ?? "")?.[1] ?? "";
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(token));
}
