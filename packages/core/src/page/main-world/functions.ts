/**
 * Our functions that must run in the page's own world, to use its handles or its permissions. Like
 * `values.ts`, they use no built-in of the language that the page could have replaced.
 */

type TouchList = Omit<TouchInit, "target">[] | undefined;

function touchesOf(element: Element, given: unknown): Touch[] | undefined {
  const list = given as TouchList;
  const touches: Touch[] = [];
  for (let at = 0; list && at < list.length; at++) {
    const touch = list[at] as TouchInit;
    touches[at] =
      touch instanceof Touch ? touch : new Touch({ ...touch, target: touch.target ?? element });
  }
  return list && touches;
}

/** `kind` names the event's class. */
export function dispatchEvent(
  element: Element,
  { kind, type, init }: { kind?: string; type: string; init?: Record<string, unknown> },
): void {
  const options: Record<string, unknown> = {
    bubbles: true,
    cancelable: true,
    composed: true,
    ...init,
  };
  if (kind === "TouchEvent") {
    options["touches"] = touchesOf(element, options["touches"]);
    options["targetTouches"] = touchesOf(element, options["targetTouches"]);
    options["changedTouches"] = touchesOf(element, options["changedTouches"]);
  }
  // MooTools has an `Event` of its own.
  const named = kind && (window as unknown as Record<string, unknown>)[kind];
  const EventClass = (named ?? document.createEvent("Event").constructor) as typeof Event;
  element.dispatchEvent(new EventClass(type, options));
}

export interface Tag {
  kind: "script" | "style";
  url?: string;
  content?: string;
  type?: string;
}

export async function addTag({ kind, url, content = "", type }: Tag): Promise<Element> {
  const isLink = kind === "style" && url;
  const tag = document.createElement(isLink ? "link" : kind);
  if (type) tag.setAttribute("type", type);
  if (isLink) tag.setAttribute("rel", "stylesheet");
  if (url) tag.setAttribute(isLink ? "href" : "src", url);
  else tag.textContent = content;
  await {
    // oxlint-disable-next-line unicorn/no-thenable -- Awaiting one needs no `Promise`.
    then(resolve: () => void, reject: (error: Error) => void): void {
      tag.addEventListener("load", () => resolve());
      tag.addEventListener("error", () =>
        reject(new Error(`Failed to load ${kind} at ${url ?? "inline"}`)),
      );
      tag.addEventListener("securitypolicyviolation", () =>
        reject(new Error(`The page's Content Security Policy refused the ${kind}.`)),
      );
      document.head.appendChild(tag);
      // An inline script fires no load event. A violation is reported in a task of its own.
      if (kind === "script" && !url) setTimeout(resolve, 10);
    },
  };
  return tag;
}
