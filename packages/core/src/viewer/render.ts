import type { ScreenFrame, StepRecord, TabSummary, ViewState } from "../protocol/person.ts";
import { byId, setText } from "./dom.ts";

type Phase = ViewState["phase"] | "offline";

const PHASES: Record<Phase, { title: string; explanation: string; colour: string }> = {
  idle: { title: "Ready", explanation: "The agent is between calls.", colour: "#7a8394" },
  working: { title: "Working", explanation: "The agent is using the browser.", colour: "#4353d6" },
  waiting: { title: "Waiting for you", explanation: "The agent is paused.", colour: "#f0a020" },
  yours: {
    title: "Yours",
    explanation: "The agent waits until you hand back.",
    colour: "#12a079",
  },
  ended: { title: "Ended", explanation: "You can close this page.", colour: "#7a8394" },
  offline: {
    title: "Reconnecting",
    explanation: "The connection was lost. This page keeps trying.",
    colour: "#c22b36",
  },
};

const NOTES: Partial<Record<StepRecord["state"], string>> = {
  asking: "Waiting for an answer",
  failed: "Failed",
  denied: "Denied",
  stale: "Not done, because the page changed",
};
/** A click that was meant for the last question must not answer the one that has just replaced it. */
const ARMING_MS = 400;

const picture = byId<HTMLImageElement>("picture");
const approve = byId<HTMLButtonElement>("approve");
let shownQuestion: number | undefined;
let shownTabs = "";

/** Of the page in the picture, in its CSS pixels. */
export const pageSize = { width: 1280, height: 720 };

export async function showFrame({ data, width, height }: ScreenFrame): Promise<void> {
  Object.assign(pageSize, { width, height });
  const { style } = byId("screen");
  style.setProperty("--width", String(width));
  style.setProperty("--height", String(height));
  picture.src = `data:image/jpeg;base64,${data}`;
  picture.hidden = false;
  byId("placeholder").hidden = true;
  // A hidden page may never decode, and must go on hearing of questions.
  await Promise.race([
    Promise.allSettled([picture.decode()]),
    new Promise((resolve) => setTimeout(resolve, 1_000)),
  ]);
}

export function showPhase(phase: Phase, problem?: string): void {
  const { title, explanation, colour } = PHASES[phase];
  const yours = phase === "yours";
  setText(byId("explanation"), problem ?? explanation);
  if (document.body.dataset["phase"] === phase) return;
  document.body.dataset["phase"] = phase;
  document.title = `${title} · Live view`;
  setText(byId("phase"), title);
  const lamp = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3" fill="${colour}"/></svg>`;
  byId<HTMLLinkElement>("icon").href = `data:image/svg+xml,${encodeURIComponent(lamp)}`;

  const control = byId<HTMLButtonElement>("control");
  if (phase !== "offline") setText(control, yours ? "Hand back" : "Take over");
  control.disabled = byId("answer").inert = phase === "offline";
  control.hidden = phase === "ended";
  for (const id of ["back", "forward", "reload", "keys"])
    byId<HTMLButtonElement>(id).disabled = !yours;
  byId<HTMLInputElement>("address").readOnly = !yours;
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

function showSteps(steps: StepRecord[]): void {
  const list = byId("steps");
  const items = steps.map(({ words, state, by }) => {
    const item = Object.assign(document.createElement("li"), { className: state });
    item.append(Object.assign(document.createElement("span"), { textContent: words }));
    const note = NOTES[state] ?? (by === "view" ? "Approved here" : undefined);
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
  approve.disabled = true;
  setTimeout(() => (approve.disabled &&= shownQuestion !== question.id), ARMING_MS);
}

function showSpot(box: StepRecord["box"]): void {
  const spot = byId("spot");
  spot.hidden = !box;
  if (!box) return;
  const share = (length: number, of: "width" | "height"): string =>
    `calc(${length * 100}% / var(--${of}))`;
  Object.assign(spot.style, {
    left: share(box.x, "width"),
    top: share(box.y, "height"),
    width: share(box.width, "width"),
    height: share(box.height, "height"),
  });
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

export function showState(state: ViewState): void {
  const { phase, question, request, steps, problem } = state;
  const yours = phase === "yours";
  showPhase(phase, problem);
  showTabs(state.tabs, yours);
  showQuestion(question);
  showDialog(state.dialog);
  const asked = question && steps.find(({ words, box }) => box && words === question.words);
  showSpot(yours ? undefined : asked?.box);

  byId("request").hidden = !request;
  setText(byId("request-text"), request ?? "");
  const hint = yours ? "Hand back when you are done." : "Take over, do this, and hand back.";
  setText(byId("request-hint"), hint);
  byId("control").classList.toggle("primary", yours || request !== undefined);
  const starting = phase !== "ended" && !problem;
  setText(
    byId("placeholder"),
    starting ? "Waiting for the first picture…" : "There is no picture.",
  );
  showSteps(steps);
}
