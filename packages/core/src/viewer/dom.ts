export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Text is only ever set as text. Setting the same again would make a screen reader repeat it. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

const arming = new WeakMap<HTMLElement, number>();

/** Has a button ignore clicks for a moment. Unlike `disabled`, this leaves it the focus. */
export function arm(button: HTMLElement, ms: number): void {
  button.ariaDisabled = "true";
  clearTimeout(arming.get(button));
  arming.set(
    button,
    setTimeout(() => (button.ariaDisabled = null), ms),
  );
}

const TOAST_MS = 5_000;
let toastTimer: number | undefined;

export function toast(text: string): void {
  const element = byId("toast");
  element.hidden = false;
  setText(element, text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), TOAST_MS);
}
