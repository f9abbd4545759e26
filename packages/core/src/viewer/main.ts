/** The live view's page. */
import type { ViewState } from "../protocol/person.ts";
import { follow, post, send } from "./connection.ts";
import { byId } from "./dom.ts";
import { forwardInput } from "./input.ts";
import { showFrame, showPhase, showState } from "./render.ts";

let state: ViewState | undefined;
/** Set by this page's own "Take over". Another viewer's must not move the focus here. */
let wantsKeys = false;

function on(id: string, type: "click" | "submit", listener: (event: Event) => unknown): void {
  byId(id).addEventListener(type, (event) => {
    event.preventDefault();
    listener(event);
  });
}

function valueOf(id: string): string {
  return byId<HTMLInputElement>(id).value;
}

function focusPage(): void {
  byId("keys").focus({ preventScroll: true });
}

function answer(approve: boolean): void {
  const body = { id: state?.question?.id ?? 0, approve, reason: valueOf("reason") };
  void post({ type: "answer", ...body });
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

on("control", "click", () => {
  wantsKeys = state?.phase !== "yours";
  const type = wantsKeys ? "take-over" : "hand-back";
  void post({ type });
});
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
on("zoom", "click", () => {
  const zoom = byId("zoom");
  zoom.ariaPressed = String(zoom.ariaPressed !== "true");
});
forwardInput();

void follow(
  async (update) => {
    if (update.state) showState((state = update.state));
    if (wantsKeys && state?.phase === "yours") {
      wantsKeys = false;
      focusPage();
    }
    if (update.frame) await showFrame(update.frame);
  },
  (outage) => showPhase(outage === "offline" ? outage : "ended"),
);
