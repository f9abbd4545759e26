/**
 * The first read of a control's `labels` walks the whole document, so naming every button of a
 * long table takes quadratic time. This replaces the getter, in our own world alone.
 */
export function speedUpLabels(): void {
  const all = document.getElementsByTagName("label");
  for (const { prototype } of [
    HTMLButtonElement,
    HTMLInputElement,
    HTMLSelectElement,
    HTMLTextAreaElement,
  ]) {
    const native = Object.getOwnPropertyDescriptor(prototype, "labels");
    Object.defineProperty(prototype, "labels", {
      get(this: HTMLInputElement): unknown {
        if (this.type === "hidden" || this.getRootNode() !== document)
          return native?.get?.call(this);
        const { id } = this;
        const labels = id ? [...all] : enclosingLabels(this);
        return labels.filter(
          (label) => (label.htmlFor === id || !label.htmlFor) && label.control === this,
        );
      },
    });
  }
}

/** Outermost first, as in the document. */
function enclosingLabels(element: Element): HTMLLabelElement[] {
  const label = element.parentElement?.closest("label");
  return label ? [...enclosingLabels(label), label] : [];
}
