import { isSecretField } from "../input/secret-fields.ts";

const SECRET_AUTOCOMPLETE = /\b(current|new)-password\b/;

/** Fields that were once passwords, because a "show password" button changes only the type. */
const passwords = new WeakSet<Element>();

new MutationObserver((changes) => {
  for (const { target, oldValue } of changes) {
    if (oldValue?.toLowerCase() === "password") passwords.add(target as Element);
  }
}).observe(document, { subtree: true, attributeFilter: ["type"], attributeOldValue: true });

/** Whether a field's value is kept from the model. */
export function isMasked(field: Element): boolean {
  if (field instanceof HTMLInputElement && field.type === "password") passwords.add(field);
  if (passwords.has(field) || isSecretField(field)) return true;
  if (SECRET_AUTOCOMPLETE.test(field.getAttribute("autocomplete") ?? "")) return true;
  return /disc|circle|square/.test(
    getComputedStyle(field).getPropertyValue("-webkit-text-security"),
  );
}
