import { shadowOf } from "../find/shadow-roots.ts";

const known = new WeakSet<Element>();

export function focusedElement(): Element | undefined {
  let element = document.activeElement;
  for (let inner = element; inner; inner = shadowOf(inner)?.activeElement ?? null) element = inner;
  return element ?? undefined;
}

/** Remembers that the focused field is about to receive a secret. */
export function markSecretField(): void {
  const element = focusedElement();
  if (!element || known.has(element)) return;
  if (element === document.body && !document.body.isContentEditable) return;
  known.add(element);
  // Pasted elsewhere and changed by one character, a secret would no longer be recognised.
  for (const type of ["copy", "cut", "dragstart"])
    element.addEventListener(type, (event) => event.preventDefault());
}

export function isSecretField(element: Element): boolean {
  return known.has(element);
}
