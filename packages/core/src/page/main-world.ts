/** Our functions that must run in the page's own world, to use its handles or its permissions. */

const EVENT_CLASSES: [RegExp, string][] = [
  [/^(aux|dbl)?click$|^mouse|^contextmenu$/, "MouseEvent"],
  [/^key(down|up|press)$|^textInput$/, "KeyboardEvent"],
  [/^touch/, "TouchEvent"],
  [/^pointer|pointercapture$/, "PointerEvent"],
  [/^(focus|blur)$/, "FocusEvent"],
  [/^drag|^drop$/, "DragEvent"],
  [/^wheel$/, "WheelEvent"],
  [/^deviceorientation/, "DeviceOrientationEvent"],
  [/^devicemotion$/, "DeviceMotionEvent"],
];

export function dispatchEvent(
  element: Element,
  { type, init }: { type: string; init?: Record<string, unknown> },
): void {
  const name = EVENT_CLASSES.find(([pattern]) => pattern.test(type))?.[1] ?? "Event";
  const options: Record<string, unknown> = {
    bubbles: true,
    cancelable: true,
    composed: true,
    ...init,
  };
  for (const list of name === "TouchEvent" ? ["touches", "targetTouches", "changedTouches"] : []) {
    options[list] = (options[list] as Omit<TouchInit, "target">[] | undefined)?.map((touch) =>
      touch instanceof Touch ? touch : new Touch({ target: element, ...touch }),
    );
  }
  const EventClass = (Reflect.get(window, name) ?? Event) as typeof Event;
  element.dispatchEvent(new EventClass(type, options));
}

export interface Tag {
  kind: "script" | "style";
  url?: string;
  content?: string;
  type?: string;
}

export async function addTag({ kind, url, content = "", type }: Tag): Promise<Element> {
  const tag = document.createElement(kind === "style" && url ? "link" : kind);
  if (type) tag.setAttribute("type", type);
  if (!url) tag.textContent = content;
  else if (tag instanceof HTMLLinkElement) Object.assign(tag, { rel: "stylesheet", href: url });
  else tag.setAttribute("src", url);
  await new Promise((resolve, reject) => {
    tag.addEventListener("load", resolve);
    tag.addEventListener("error", () =>
      reject(new Error(`Failed to load ${kind} at ${url ?? "inline"}`)),
    );
    tag.addEventListener("securitypolicyviolation", () =>
      reject(new Error(`The page's Content Security Policy refused the ${kind}.`)),
    );
    document.head.append(tag);
    // An inline script fires no load event. A violation is reported in a task of its own.
    if (kind === "script" && !url) setTimeout(resolve, 10);
  });
  return tag;
}
