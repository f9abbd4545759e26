/** The live view's page. */
import type { ViewState } from "../protocol/person.ts";
import { follow, post, send } from "./connection.ts";
import { arm, byId } from "./dom.ts";
import { focusPage, keepingFocus } from "./focus.ts";
import { endComposition, forwardInput } from "./input.ts";
import { offerZoom, showFrame } from "./picture.ts";
import { showOutage, showState } from "./render.ts";

/** Longer than the pause in a double click, whose second half would undo the first. */
const DOUBLE_CLICK_MS = 600;

let state: ViewState | undefined;
/** Set by this page's own "Take over". Another viewer's must not move the focus here. */
let wantsKeys = false;

function on(id: string, type: "click" | "submit", listener: (event: Event) => unknown): void {
  const element = byId(id);
  element.addEventListener(type, (event) => {
    event.preventDefault();
    if (element.ariaDisabled === "true") return;
    endComposition();
    listener(event);
  });
}

function valueOf(id: string): string {
  return byId<HTMLInputElement>(id).value;
}

function answer(approve: boolean): void {
  const id = state?.question?.id;
  if (id === undefined) return;
  arm(byId("approve"), DOUBLE_CLICK_MS);
  void post({ type: "answer", id, approve, reason: valueOf("reason") });
}

function answerDialog(accept: boolean): void {
  send({ type: "dialog", accept, text: valueOf("dialog-text") });
  focusPage();
}

/** People type addresses without their scheme. */
function addressOf(typed: string): string {
  if (/^(about:|[a-z][\w+.-]*:\/\/)/i.test(typed)) return typed;
  return `${/^(localhost|[\d.]+|\[.*\])(:\d+)?(\/|$)/.test(typed) ? "http" : "https"}://${typed}`;
}

on("control", "click", (event) => {
  if (event instanceof MouseEvent && event.detail > 1) return;
  arm(byId("control"), DOUBLE_CLICK_MS);
  wantsKeys = state?.phase !== "yours";
  void post({ type: wantsKeys ? "take-over" : "hand-back" });
});
on("decline", "submit", () => post({ type: "decline", reason: valueOf("decline-reason") }));
on("approve", "click", () => answer(true));
on("answer", "submit", () => answer(false));
on("dialog", "submit", () => answerDialog(true));
on("dialog-dismiss", "click", () => answerDialog(false));
for (const type of ["back", "forward", "reload"] as const) on(type, "click", () => send({ type }));
on("toolbar", "submit", () => {
  if (state?.phase !== "yours") return;
  send({ type: "goto", url: addressOf(valueOf("address").trim()) });
  focusPage();
});
on("tabs", "click", ({ target }) => {
  if (target instanceof HTMLButtonElement) send({ type: "tab", id: target.value });
});
on("new-tab", "click", () => {
  send({ type: "new-tab" });
  const address = byId<HTMLInputElement>("address");
  address.value = "";
  address.focus();
});
on("close-tab", "click", () => {
  const id = state?.tabs.find(({ current }) => current)?.id;
  if (id) send({ type: "close-tab", id });
});
offerZoom();
forwardInput();

void follow(
  async ({ state: next, frame }) => {
    const changesHands = next && state && (next.phase === "yours") !== (state.phase === "yours");
    // A click that was on its way was meant for the button's old words.
    if (changesHands) arm(byId("control"), DOUBLE_CLICK_MS);
    if (next) keepingFocus(() => showState((state = next)));
    if (wantsKeys && state?.phase === "yours") {
      wantsKeys = false;
      focusPage();
    }
    if (frame) await showFrame(frame);
  },
  (outage) => keepingFocus(() => showOutage(outage)),
);
