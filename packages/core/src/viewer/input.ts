/** Turns what the person does on the picture into input for the page that it shows. */
import type { PersonInput } from "../protocol/person.ts";
import { send } from "./connection.ts";
import { byId } from "./dom.ts";
import { focusPage } from "./focus.ts";
import { pageSize, pan } from "./picture.ts";

type Pointing = Extract<PersonInput, { type: "move" | "down" | "up" }>;

const BUTTONS = ["left", "middle", "right"] as const;
const LINE_PX = 40;
const DOUBLE_ESCAPE_MS = 600;
/** A finger that moves further than this scrolls, unless it first rested long enough to grab. */
const TAP_PX = 8;
const GRAB_MS = 350;
/** Keys that do nothing alone, or whose effect arrives as text. */
const SILENT = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process|Unidentified)$/;

const screen = byId("screen");
const keys = byId<HTMLTextAreaElement>("keys");

function placeOf({ clientX, clientY }: MouseEvent): { x: number; y: number } {
  const { left, top, width, height } = screen.getBoundingClientRect();
  return {
    x: ((clientX - left) * pageSize.width) / width,
    y: ((clientY - top) * pageSize.height) / height,
  };
}

/** The person's system may not be the browser's, so Command and Control both mean "the usual one". */
function modifiersOf(event: MouseEvent | KeyboardEvent): NonNullable<Pointing["modifiers"]> {
  const held = {
    ControlOrMeta: event.ctrlKey || event.metaKey,
    Alt: event.altKey,
    Shift: event.shiftKey,
  };
  return (["ControlOrMeta", "Alt", "Shift"] as const).filter((name) => held[name]);
}

function pointing(type: Pointing["type"], event: MouseEvent): Pointing {
  const [button, clickCount] = [BUTTONS[event.button], event.detail || 1];
  return { type, ...placeOf(event), button, clickCount, modifiers: modifiersOf(event) };
}

/** During an outage the picture is old, so a click would be aimed at what may be gone. */
function isLive(): boolean {
  return document.body.dataset["phase"] === "yours";
}

function flush(): void {
  if (keys.value) send({ type: "type", text: keys.value });
  keys.value = "";
}

/** A word that is still being composed belongs to the field that has the focus now. */
export function endComposition(): void {
  if (keys.value) keys.blur();
  flush();
}

/** The picture moves first, if it is larger than its frame, and then the page. */
function scroll(at: MouseEvent, across: number, down: number, scale = 1): void {
  const { dx, dy } = pan(across, down);
  // A finger that moves the picture one way is never quite still in the other.
  const along = Math.abs(across) > Math.abs(down) ? dx : dy;
  if (along) send({ type: "wheel", ...placeOf(at), dx: dx * scale, dy: dy * scale });
}

function listenToMouse(): void {
  let pressed = 0;
  screen.addEventListener("mousedown", (event) => {
    if (!isLive() || !BUTTONS[event.button]) return;
    event.preventDefault();
    endComposition();
    focusPage();
    pressed += 1;
    send(pointing("down", event));
  });
  // A drag goes on outside the picture.
  addEventListener("mousemove", (event) => {
    const inside = event.target instanceof Node && screen.contains(event.target);
    if (isLive() && (inside || pressed > 0)) send({ type: "move", ...placeOf(event) });
  });
  addEventListener("mouseup", (event) => {
    if (pressed === 0 || !BUTTONS[event.button]) return;
    pressed -= 1;
    if (!keys.disabled) send(pointing("up", event));
  });
  screen.addEventListener("contextmenu", (event) => {
    if (!keys.disabled) event.preventDefault();
  });
  const onWheel = (event: WheelEvent): void => {
    if (!isLive() || event.ctrlKey) return;
    event.preventDefault();
    const unit = [1, LINE_PX, pageSize.height][event.deltaMode] ?? 1;
    scroll(event, event.deltaX * unit, event.deltaY * unit);
  };
  screen.addEventListener("wheel", onWheel, { passive: false });
}

/** A tap arrives as mouse events. A swipe scrolls, and a finger that rests first drags. */
function listenToTouch(): void {
  let touch: { start: PointerEvent; last: PointerEvent; does?: "scroll" | "drag" } | undefined;
  screen.addEventListener("pointerdown", (event) => {
    const counts = event.pointerType === "touch" && event.isPrimary && isLive();
    touch = counts ? { start: event, last: event } : undefined;
  });
  screen.addEventListener("pointermove", (event) => {
    if (!touch) return;
    const { start, last } = touch;
    if (!touch.does) {
      if (Math.hypot(event.x - start.x, event.y - start.y) < TAP_PX) return;
      touch.does = event.timeStamp - start.timeStamp > GRAB_MS ? "drag" : "scroll";
      if (touch.does === "drag") {
        endComposition();
        send({ type: "down", ...placeOf(start) });
      }
    }
    touch.last = event;
    if (touch.does === "drag") send({ type: "move", ...placeOf(event) });
    else scroll(start, last.x - event.x, last.y - event.y, pageSize.width / screen.clientWidth);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    screen.addEventListener(type, () => {
      if (touch?.does === "drag") send({ type: "up", ...placeOf(touch.last) });
      touch = undefined;
    });
  }
}

/** Text comes through a hidden field, so that every layout, input method and phone keyboard works. */
function listenToKeys(): void {
  let escapedAt = -Infinity;
  keys.addEventListener("keydown", (event) => {
    const { key, code, timeStamp } = event;
    if (event.isComposing || SILENT.test(key)) return;
    // Windows reports AltGr as Control and Alt.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const isText = Array.from(key).length === 1;
    if (isText && !isShortcut) return;
    // A shortcut goes by its Latin letter, whatever the layout writes there.
    const name = isText && !/^[ -~]$/.test(key) ? code.replace(/^Key/, "").toLowerCase() : key;
    // The person's own browser must see this one, to hand over its clipboard.
    if ((isShortcut && name.toLowerCase() === "v") || (event.shiftKey && key === "Insert")) return;
    event.preventDefault();
    const leaves = key === "Escape" && timeStamp - escapedAt < DOUBLE_ESCAPE_MS;
    escapedAt = key === "Escape" ? timeStamp : -Infinity;
    if (leaves) byId("control").focus();
    else send({ type: "press", key: [...modifiersOf(event), name].join("+") });
  });
  keys.addEventListener("input", (event) => {
    if (!(event as InputEvent).isComposing) flush();
  });
  keys.addEventListener("compositionend", flush);
  keys.addEventListener("blur", flush);
  // A phone's keyboard sends no key for this.
  keys.addEventListener("beforeinput", ({ inputType, isComposing }) => {
    if (inputType === "deleteContentBackward" && !isComposing)
      send({ type: "press", key: "Backspace" });
  });
  keys.addEventListener("paste", (event) => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain");
    if (text) send({ type: "paste", text });
  });
}

/** A phone has no key for it. Where the clipboard may not be read, the person pastes into a field. */
function offerPaste(): void {
  const [form, field] = [byId("paster"), byId<HTMLInputElement>("pasted")];
  const paste = (text: string): void => {
    if (text) send({ type: "paste", text });
    focusPage();
    form.hidden = true;
    field.value = "";
  };
  const fromClipboard = async (): Promise<void> => paste(await navigator.clipboard.readText());
  byId("paste").addEventListener("click", () => {
    endComposition();
    fromClipboard().catch(() => {
      form.hidden = false;
      field.focus();
    });
  });
  byId("paste-cancel").addEventListener("click", () => paste(""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    paste(field.value);
  });
}

export function forwardInput(): void {
  offerPaste();
  listenToMouse();
  listenToTouch();
  listenToKeys();
}
