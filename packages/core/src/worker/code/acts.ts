import type { Method } from "../../protocol/commands/index.ts";

/**
 * The commands that code may leave open when it returns: they only read or wait, or they answer the
 * page from a listener. Every other command acts, so a new one is warned of unless it is added here.
 */
const PASSIVE: readonly Method[] = [
  "binding.settle",
  "cookies.get",
  "dialog.answer",
  "download.failure",
  "download.path",
  "download.read",
  "element.ariaSnapshot",
  "element.attribute",
  "element.bestSelector",
  "element.box",
  "element.contentFrame",
  "element.count",
  "element.expect",
  "element.find",
  "element.findAll",
  "element.is",
  "element.ownerFrame",
  "element.read",
  "element.readAll",
  "element.waitFor",
  "element.waitForState",
  "exchange.body",
  "exchange.headers",
  "exchange.sizes",
  "exchange.wait",
  "frame.content",
  "frame.element",
  "frame.response",
  "frame.title",
  "handle.dispose",
  "handle.properties",
  "locatorHandler.done",
  "page.consoleMessages",
  "page.pageErrors",
  "page.quietWait",
  "page.requests",
  "route.abort",
  "route.continue",
  "route.fulfill",
  "route.intercept",
  "script.waitForFunction",
  "subscribe",
];

export function acts(method: string): boolean {
  return !PASSIVE.includes(method as Method);
}
