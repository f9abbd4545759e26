/** What a person would have noticed, and no later look at the page shows. */
import { NEWS_BINDING, type PageNews } from "../../protocol/page-news.ts";
import { nameOf } from "../outline/describe.ts";
import { tidy } from "../outline/dom.ts";
import { isMasked } from "../outline/masked.ts";
import { listen } from "../find/playwright.ts";
import { onMutation } from "./stillness.ts";
import { currentToasts, noteChanges } from "./toasts.ts";

const URGENT = "[role=alert], [aria-live=assertive]";
const LIVE = `${URGENT}, [role=status], [aria-live=polite]`;
const LOOK_MS = 150;
/** A message may fade out with no change to the document, for this long after it came. */
const FADE_MS = 20_000;
/** A status that is shown for less than this was not meant to be read. */
const READABLE_MS = 1_000;
/** What floats and goes this soon after input, as a menu or a sticky bar does, was sent away and is no toast. */
const DISMISSED_MS = 400;
const TOAST_READABLE_MS = 500;
/** A live region with more text than this is a list of results, and no message. */
const MESSAGE_CHARS = 500;

interface Message {
  key: number;
  text: string;
  since: number;
  urgent: boolean;
  /** It has no role, so only its place and its short life make it a message. */
  toast: boolean;
}

const messages = new Map<Element, Message>();
let lastKey = 0;
let inputAt = -Infinity;
let lookIsDue = false;
let submitting = false;
/** For each `invalid` event, the look at whether the browser went on to show its message. */
const unjudged: (() => void)[] = [];

function tell(news: PageNews): void {
  (Reflect.get(globalThis, NEWS_BINDING) as ((json: string) => void) | undefined)?.(
    JSON.stringify(news),
  );
}

function shownText(region: Element): string {
  const { length } = region.textContent.trim();
  if (length === 0 || length > MESSAGE_CHARS * 4 || !(region instanceof HTMLElement)) return "";
  if (!region.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return "";
  // What is only for screen readers narrates each key press.
  if (region.offsetWidth === 1 || region.offsetHeight === 1) return "";
  const text = tidy(region.innerText).trim();
  return text.length > MESSAGE_CHARS ? "" : text;
}

function look(): void {
  lookIsDue = false;
  const now = performance.now();
  const toasts = currentToasts();
  const regions = [...document.querySelectorAll(LIVE), ...toasts].filter(
    (each) => !each.querySelector(LIVE),
  );
  const texts = new Map(regions.map((region) => [region, shownText(region)]));
  for (const [region, message] of messages) {
    const { key, text, since, urgent } = message;
    const next = texts.get(region);
    if (next === text) continue;
    messages.delete(region);
    // A toast may give up its role while it leaves, and so fall to the region around it.
    const heir = regions.find((each) => texts.get(each) === text && !messages.has(each));
    if (heir) {
      messages.set(heir, message);
      continue;
    }
    // A countdown is one message, and so is a list of messages that grows.
    const goesOn = next?.replaceAll(/\d+/g, "").includes(text.replaceAll(/\d+/g, ""));
    const wasReadable = message.toast
      ? now - since >= TOAST_READABLE_MS && now - since < FADE_MS && now - inputAt > DISMISSED_MS
      : now - since >= READABLE_MS;
    const matters = urgent ? !goesOn : !next && wasReadable;
    tell({ type: "hidden", key, matters });
  }
  for (const [region, text] of texts) {
    if (!text || messages.has(region)) continue;
    const urgent = region.matches(URGENT);
    messages.set(region, {
      key: ++lastKey,
      text,
      since: now,
      urgent,
      toast: toasts.includes(region),
    });
    tell({ type: "shown", key: lastKey, text, urgent });
  }
  if ([...messages.values()].some(({ since }) => now - since < FADE_MS)) lookSoon();
}

function lookSoon(): void {
  if (!lookIsDue) setTimeout(look, LOOK_MS);
  lookIsDue = true;
}

/** A script's own `checkValidity()` fires the same event, but the browser then shows nothing. */
function onInvalid(event: Event): void {
  const field = event.composedPath()[0] as HTMLInputElement;
  if (!submitting) return;
  setTimeout(judgeInvalid);
  unjudged.push(() => {
    const blocksUnseen = field.form?.noValidate === false && !field.checkVisibility();
    if (!submitting || event.defaultPrevented || !(field.matches(":focus") || blocksUnseen)) return;
    submitting = false;
    const quotesSecret = isMasked(field) && field.validity.typeMismatch;
    const message = quotesSecret ? "The value has the wrong format." : field.validationMessage;
    if (message) tell({ type: "invalid", field: nameOf(field) || field.name, message });
  });
}

/** A timer can run late, so call this before anything that could move the focus. */
export function judgeInvalid(): void {
  for (const judge of unjudged.splice(0)) judge();
}

export function watchForNews(): void {
  onMutation(noteChanges);
  onMutation(lookSoon);
  for (const type of ["pointerdown", "pointermove", "keydown", "scroll"])
    listen(type, () => (inputAt = performance.now()));
  listen("pointerdown", judgeInvalid);
  listen("keydown", judgeInvalid);
  listen("click", () => (submitting = true));
  listen("keydown", (event) => (submitting = (event as KeyboardEvent).key === "Enter"));
  listen(
    "beforeinput",
    (event) => (submitting &&= (event as InputEvent).inputType === "insertLineBreak"),
  );
  listen("invalid", onInvalid);
}
