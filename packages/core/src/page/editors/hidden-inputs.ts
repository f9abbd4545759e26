/** An editor that we do not know, which draws its own text and takes keys through an unseen textarea. */
import { renderedParent } from "../find/playwright.ts";
import { covers } from "../outline/dom.ts";

const SEEN_PX = 8;

function isSmall(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return Math.min(width, height) < SEEN_PX;
}

export function isHiddenInput(field: Element): field is HTMLTextAreaElement {
  if (!(field instanceof HTMLTextAreaElement)) return false;
  const style = getComputedStyle(field);
  const { parentElement: around } = field;
  const isClipped = around && isSmall(around) && getComputedStyle(around).overflow === "hidden";
  const { left, top } = field.getBoundingClientRect();
  const isAway =
    /absolute|fixed/.test(style.position) && Math.min(left + scrollX, top + scrollY) < -900;
  return (
    style.opacity === "0" ||
    parseFloat(style.width) < SEEN_PX ||
    isSmall(field) ||
    Boolean(isClipped) ||
    isAway
  );
}

/**
 * What the browser would copy from the textarea. That is the editor's whole text only if the editor
 * draws nothing else: many keep the textarea empty, or put one line in it.
 */
export function mirroredText(field: Element): string | null {
  if (!isHiddenInput(field)) return null;
  let editor = renderedParent(field);
  while (editor && isSmall(editor)) editor = renderedParent(editor);
  if (!(editor instanceof HTMLElement) || editor.querySelector("canvas")) return null;
  const text = field.value.slice(field.selectionStart, field.selectionEnd);
  if (!text) return editor.innerText.trim() ? null : "";
  // Digits may be line numbers.
  const letters = (each: string): string => each.replaceAll(/\d/g, "");
  return covers(letters(text), letters(editor.innerText)) ? text : null;
}
