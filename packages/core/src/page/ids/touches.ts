import { listen } from "../playwright.ts";

let touches = 0;
const touchedAt = new WeakMap<EventTarget, number>();
const typed = new WeakMap<EventTarget, string>();
const given = new WeakMap<EventTarget, string>();

function touch(event: Event): void {
  touches += 1;
  for (const target of event.composedPath()) touchedAt.set(target, touches);
}

listen("click", touch);
listen("keydown", touch);
listen("input", (event) => {
  touch(event);
  const field = event.composedPath()[0] as HTMLInputElement;
  const note = (): void => void typed.set(field, field.value);
  note();
  // The page may reformat what was typed.
  setTimeout(note);
});

/** A moment, for `wasTouched`. */
export function touchCount(): number {
  return touches;
}

/** Whether input has gone to an element, or to something in it, since a moment. */
export function wasTouched(element: Element, since: number): boolean {
  return (touchedAt.get(element) ?? 0) > since;
}

/** The value that the page gave a field. Typing does not change which record the field is of. */
export function givenValue(field: HTMLInputElement): string {
  if (typed.get(field) !== field.value) given.set(field, field.value);
  return given.get(field) ?? "";
}
