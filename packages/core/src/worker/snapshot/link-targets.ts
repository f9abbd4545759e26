import { shorten } from "./escape.ts";
import { itemsIn, type ViewItem, type ViewLine } from "./view.ts";

/** Among more links than this, only the targets that the name cannot tell are worth their tokens. */
const FEW_LINKS = 15;
const TARGET_CHARS = 60;
const FILE = /\.(pdf|zip|gz|tgz|xz|csv|xlsx?|docx?|pptx?|exe|dmg|msi|mp[34]|epub)$/i;
const TRACKING = /^(utm_|fbclid|gclid|mc_|_ga|ref_?$|ref_src)/;

function words(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function decoded(text: string): string {
  try {
    return decodeURI(text).replaceAll(/\s/g, "%20");
  } catch {
    return text;
  }
}

function targetOf(link: ViewItem, page: URL | null, inFull: boolean): string | undefined {
  const url = URL.parse(link.href ?? "");
  const name = link.name ?? "";
  if (!url || /^(javascript|data|blob|about):/.test(url.protocol)) return undefined;
  if (!url.protocol.startsWith("http"))
    return name.includes(decoded(url.pathname)) ? undefined : url.protocol + decoded(url.pathname);
  const host = url.host === page?.host ? "" : url.host.replace(/^www\./, "");
  const isHere = !host && url.pathname === page?.pathname && url.search === page.search;
  // In an application, a fragment that is a path is a page of its own.
  const route = /^#!?\//.test(url.hash) || (isHere && !name) ? url.hash : "";
  if (isHere) return (inFull && route) || undefined;
  if (!inFull && !FILE.test(url.pathname)) return host && !name.includes(host) ? host : undefined;
  const kept = url.search
    .slice(1)
    .split("&")
    .filter((pair) => pair && !TRACKING.test(pair.split("=")[0] ?? ""));
  const path = host && url.pathname === "/" ? "" : url.pathname;
  const target = host + decoded(path + (kept.length > 0 ? `?${kept.join("&")}` : "") + route);
  const known = new Set([...words(name), "html", "htm", "php", "index"]);
  return name && words(target).every((word) => known.has(word)) ? undefined : target;
}

/** Chooses which of the links in `lines` show where they lead, and how much of it. */
export function linkTargets(
  lines: ViewLine[],
  pageUrl: string,
  sparing: boolean,
): Map<ViewItem, string> {
  const page = URL.parse(pageUrl);
  const links = lines.flatMap(itemsIn).filter(({ href }) => href);
  const few = !sparing && links.length <= FEW_LINKS;
  const targets = new Map<ViewItem, string>();
  for (const link of links) {
    const target = targetOf(link, page, few || !link.name);
    if (target) targets.set(link, shorten(target, TARGET_CHARS));
  }
  return targets;
}
