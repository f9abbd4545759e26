import type { StepRecord, TabSummary, ViewState } from "../protocol/person.ts";
import type { Outage } from "./connection.ts";
import { arm, byId, setText } from "./dom.ts";
import { showSpot } from "./picture.ts";

type Phase = ViewState["phase"] | Outage;

const GREY = "#7a8394";
const PHASES: Record<Phase, [title: string, explanation: string, colour: string]> = {
  idle: ["Ready", "The agent is not using the browser.", GREY],
  working: ["Working", "The agent is using the browser.", "#4353d6"],
  waiting: ["Waiting for you", "The agent is paused.", "#f0a020"],
  yours: ["Yours", "You have the browser.", "#12a079"],
  ended: ["Ended", "The browser has closed.", GREY],
  closed: ["Ended", "You can close this page.", GREY],
  offline: ["Reconnecting", "The connection was lost. This page keeps trying.", "#c22b36"],
  unreachable: ["Disconnected", "The agent cannot be reached, and has probably ended.", GREY],
  refused: ["Signed out", "Sign in again to see this browser.", GREY],
};
const OVER: Phase[] = ["ended", "closed", "unreachable", "refused"];

const NOTES: Partial<Record<StepRecord["state"], string>> = {
  asking: "Waiting for an answer",
  failed: "Failed",
  denied: "Denied",
  stale: "Not done, because the page changed",
};
/** A click that was meant for the last question must not answer the one that has just replaced it. */
const ARMING_MS = 400;

let shownQuestion: number | undefined;
let shownTabs = "";
let shownSteps: StepRecord[] = [];

function showPhase(phase: Phase, problem?: string): void {
  const [title, explanation, colour] = PHASES[phase];
  const [yours, over] = [phase === "yours", OVER.includes(phase)];
  setText(byId("explanation"), problem ?? explanation);
  setText(byId("phase"), title);
  const look = over ? "ended" : phase;
  document.title = `${title} · Live view`;
  if (document.body.dataset["phase"] === look) return;
  document.body.dataset["phase"] = look;
  const lamp = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3" fill="${colour}"/></svg>`;
  byId<HTMLLinkElement>("icon").href = `data:image/svg+xml,${encodeURIComponent(lamp)}`;

  const control = byId<HTMLButtonElement>("control");
  control.disabled = phase === "offline";
  control.hidden = over;
  // The keyboard keeps its focus through a short outage, and what is typed meanwhile is sent afterwards.
  if (phase === "offline") return;
  setText(control, yours ? "Hand back" : "Take over");
  for (const id of ["back", "forward", "reload", "new-tab", "close-tab", "keys"])
    byId<HTMLButtonElement>(id).disabled = !yours;
  byId<HTMLInputElement>("address").readOnly = byId("paste").hidden = !yours;
  byId("paster").hidden ||= !yours;
}

function showTabs(tabs: TabSummary[], yours: boolean): void {
  const address = byId<HTMLInputElement>("address");
  if (document.activeElement !== address || !yours)
    address.value = tabs.find(({ current }) => current)?.url ?? "";
  const key = JSON.stringify([tabs, yours]);
  if (key === shownTabs) return;
  shownTabs = key;
  const list = byId("tabs");
  while (list.children.length > tabs.length) list.lastElementChild?.remove();
  for (const [index, { id, title, url, current }] of tabs.entries()) {
    const button = (list.children[index] ??
      list.appendChild(document.createElement("button"))) as HTMLButtonElement;
    Object.assign(button, { value: id, title: url, disabled: !yours });
    button.ariaCurrent = String(current);
    setText(button, url === "about:blank" ? "New tab" : title || url);
  }
}

/** The worker is gone before it can say how its last step ended. */
function asEnded(step: StepRecord): StepRecord {
  if (step.state === "asking") return { ...step, state: "failed", reason: "Nobody had answered" };
  return step.state === "running" ? { ...step, state: "failed", reason: "It was cut short" } : step;
}

function showSteps(steps: StepRecord[]): void {
  shownSteps = steps;
  const list = byId("steps");
  const items = steps.map(({ words, state, by, reason }) => {
    const item = Object.assign(document.createElement("li"), { className: state });
    item.append(Object.assign(document.createElement("span"), { textContent: words }));
    const verdict = NOTES[state] ?? (by === "view" ? "Approved here" : undefined);
    const note = reason ? `${verdict}. ${reason}.` : verdict;
    if (note) item.append(Object.assign(document.createElement("small"), { textContent: note }));
    return item;
  });
  list.replaceChildren(...items);
  byId("history").hidden = steps.length === 0;
  byId("no-steps").hidden = steps.length > 0;
}

function showQuestion(question: ViewState["question"]): void {
  if (question?.id === shownQuestion) return;
  shownQuestion = question?.id;
  byId("question").hidden = !question;
  if (!question) return;
  const { words, step } = question;
  const isScript = step.code !== undefined;
  setText(byId("question-words"), isScript ? words.replace(/: .*/, "") : words);
  setText(byId("question-url"), step.url);
  // The words are cut to a line, and nobody should approve what they could not read.
  const whole = !isScript && (step.value === undefined || words.includes(step.value));
  const parts = [step.code, step.value].filter((part) => part !== undefined);
  const detail = byId("question-detail");
  detail.hidden = whole || step.kind === "check";
  setText(detail, parts.join("\n\nWith: "));
  byId<HTMLInputElement>("reason").value = "";
  arm(byId("approve"), ARMING_MS);
}

function showDialog(dialog: ViewState["dialog"]): void {
  const form = byId("dialog");
  const opens = form.hidden && dialog;
  form.hidden = !dialog;
  if (!dialog) return;
  const leaving = dialog.type === "beforeunload";
  setText(
    byId("dialog-message"),
    leaving ? "Leave this page? Changes may be lost." : dialog.message,
  );
  const text = byId<HTMLInputElement>("dialog-text");
  text.hidden = dialog.type !== "prompt";
  byId("dialog-dismiss").hidden = dialog.type === "alert";
  if (!opens) return;
  text.value = dialog.defaultValue;
  (text.hidden ? byId("dialog-accept") : text).focus();
}

export function showOutage(outage: Outage): void {
  // The reason that came with the end is the better one.
  if (document.body.dataset["phase"] === "ended" && byId("phase").textContent === "Ended") return;
  showPhase(outage);
  if (outage !== "offline") showSteps(shownSteps.map(asEnded));
}

export function showState(state: ViewState): void {
  const { phase, question, request, steps, tabs, problem } = state;
  const yours = phase === "yours";
  const ended = phase === "ended";
  showPhase(phase, problem);
  showTabs(tabs, yours);
  showQuestion(question);
  showDialog(state.dialog);
  const asked = question && steps.find(({ words, box }) => box && words === question.words);
  showSpot(yours ? undefined : asked);

  byId("request").hidden = !request;
  if (!request) byId<HTMLInputElement>("decline-reason").value = "";
  setText(byId("request-text"), request ?? "");
  const hint = yours ? "Hand back when you are done." : "Take over, do this, and hand back.";
  setText(byId("request-hint"), hint);
  byId("control").classList.toggle("primary", yours || request !== undefined);
  const coming = tabs.length > 0 ? "The first picture is on its way…" : "No page is open yet.";
  setText(byId("placeholder"), ended || problem ? "There is no picture." : coming);
  // A pool has forgotten the steps of a browser that it has closed.
  showSteps(ended ? (steps.length > 0 ? steps : shownSteps).map(asEnded) : steps);
}
