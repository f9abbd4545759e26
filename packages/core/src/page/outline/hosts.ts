/** Picks the elements that may have a closed shadow root. Asking the browser about all would be slow. */
import { onClosedRoot, shadowOf } from "../find/shadow-roots.ts";
import { classOf } from "./dom.ts";

const MAX_SUSPECTS = 200;
const ASK_AGAIN_MS = 500;
const MAY_HOST = /^(div|span|section|article|aside|header|footer|main|nav|p|body)$/;

/** One element answers for all that look like it, unless it turned out to be a host. */
const asked = new Set<string>();
const hosting = new Set<string>();
let suspects = new Map<Element, string>();

onClosedRoot(({ host }) => hosting.add(suspects.get(host) ?? ""));

export function forgetSuspects(): void {
  suspects = new Map();
}

/** `isBlank` says that the element's own children showed nothing. */
export function considerHost(element: Element, tag: string, isBlank: boolean): void {
  const likely = tag.includes("-")
    ? isBlank || element.matches(":defined")
    : (isBlank || (tag === "div" && element.id !== "")) && MAY_HOST.test(tag);
  if (!likely || suspects.size >= MAX_SUSPECTS || shadowOf(element)) return;
  if (tag === "span" && element.getBoundingClientRect().width === 0) return;
  const name = tag.includes("-") ? tag : `${tag}#${element.id}.${classOf(element)}`;
  // A root that is attached late shows in the height, unless it holds a fixed banner.
  const turn = element.parentElement === document.body ? Math.floor(Date.now() / ASK_AGAIN_MS) : 0;
  const look = isBlank ? `${name} ${(element as HTMLElement).offsetHeight} ${turn}` : name;
  if (asked.has(look) && !hosting.has(look)) return;
  asked.add(look);
  suspects.set(element, look);
}

export function suspectedHosts(): Element[] {
  return [...suspects.keys()];
}
