import { listen } from "../find/playwright.ts";
import { onClosedRoot } from "../find/shadow-roots.ts";

const TYPED_FIELDS = 50;

let inputs = 0;
let lastPath: EventTarget[] = [];
let typedFields: HTMLInputElement[] = [];
const lastInputAt = new WeakMap<EventTarget, number>();
const typed = new WeakMap<EventTarget, string>();
const given = new WeakMap<EventTarget, string>();

function noteInput(event: Event): void {
  inputs += 1;
  lastPath = event.composedPath();
  for (const target of lastPath) lastInputAt.set(target, inputs);
}

function noteTyping(event: Event): void {
  noteInput(event);
  const field = event.composedPath()[0] as HTMLInputElement;
  const note = (): void => void typed.set(field, field.value);
  note();
  typedFields = [...typedFields.filter((each) => each !== field).slice(-TYPED_FIELDS), field];
  // The page may reformat what was typed.
  setTimeout(note);
}

for (const [type, note] of Object.entries({
  click: noteInput,
  keydown: noteInput,
  input: noteTyping,
})) {
  listen(type, note);
  onClosedRoot((root) => root.addEventListener(type, note, true));
}

/** A moment, for `receivedInput`. */
export function inputCount(): number {
  return inputs;
}

/** Whether input has gone to an element, or to something in it, since a moment. */
export function receivedInput(element: Element, since: number): boolean {
  return (lastInputAt.get(element) ?? 0) > since;
}

/** The value that the page gave a field. Typing does not change which record the field is of. */
export function givenValue(field: HTMLInputElement): string {
  if (typed.get(field) !== field.value) given.set(field, field.value);
  return given.get(field) ?? "";
}

/** For each given value that was typed over in a field that has since been replaced, what was typed. */
export function typedOver(): Map<string, string> {
  const replaced = typedFields.filter((field) => !field.isConnected && given.get(field));
  return new Map(replaced.map((field) => [given.get(field) ?? "", typed.get(field) ?? ""]));
}

/** A reading has seen what became of the fields that were replaced. */
export function forgetReplacedFields(): void {
  typedFields = typedFields.filter((field) => field.isConnected);
}

/** What the last input went to, from the inside out. */
export function lastInputPath(): EventTarget[] {
  return lastPath;
}
