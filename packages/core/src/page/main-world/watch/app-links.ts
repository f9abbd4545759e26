/**
 * The browser asks before it opens another program. Its question takes all of the tab's input, and
 * nothing in the protocol can answer it. So no such navigation may start.
 */
import { APP_ADDRESS } from "../../../protocol/page-watch.ts";
import { apply, get, on, onCancelable, signal, withHead, wrap } from "./natives.ts";

/** `*` stands for the web's own schemes. */
const FRAME_POLICY = "frame-src * about: blob: data: file: filesystem: chrome-extension:";

// oxlint-disable-next-line typescript/unbound-method -- It is applied to the pattern.
const { exec } = RegExp.prototype;

function refuses(address: unknown): boolean {
  if (typeof address !== "string" || !apply(exec, APP_ADDRESS, [address])) return false;
  signal("asked", `app ${address}`);
  return true;
}

function onNavigate(event: Event): void {
  const { destination } = event as Event & { destination: { url: string } };
  if (refuses(destination.url)) event.preventDefault();
}

/** A link to another window, or in a document without an origin, has no `navigate` event. */
function onClick(event: Event): void {
  const path = event.composedPath() as HTMLAnchorElement[];
  let at = 0;
  while (path[at] && path[at]?.localName !== "a" && path[at]?.localName !== "area") at++;
  if (!event.defaultPrevented && refuses(path[at]?.href)) event.preventDefault();
}

function onViolation(event: Event): void {
  const { originalPolicy, blockedURI } = event as SecurityPolicyViolationEvent;
  if (originalPolicy !== FRAME_POLICY) return;
  // The page must not take it for a breach of its own policy.
  event.stopImmediatePropagation();
  signal("asked", `app ${blockedURI}`);
}

/** A new frame has no `navigate` event either. A policy stays in force when its element has gone. */
function restrictFrames(head: HTMLElement): void {
  const meta = document.createElementNS("http://www.w3.org/1999/xhtml", "meta");
  meta.setAttribute("http-equiv", "Content-Security-Policy");
  meta.setAttribute("content", FRAME_POLICY);
  head.appendChild(meta).remove();
}

export function listenForAppLinks(): void {
  onCancelable(window, "click", onClick, false);
  on(window, "securitypolicyviolation", onViolation);
}

export function refuseAppLinks(): void {
  const navigation: unknown = get(window, "navigation");
  if (navigation instanceof EventTarget) onCancelable(navigation, "navigate", onNavigate);
  wrap(window, "open", (call, args) => (refuses(args[0]) ? null : call()));
  withHead(restrictFrames);
}
