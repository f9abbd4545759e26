/** A `<select>` opens a window of the browser's own, which is in no picture of the page. This style draws it in the page. */
const IN_PAGE =
  "select:not([multiple], [size]):is(:hover, :focus, :open) { &, &::picker(select) { appearance: base-select !important } }";

let sheet: CSSStyleSheet | undefined;
const roots = new Set<Document | ShadowRoot>();

/** Gives true if the node is a `<select>`, whose list a person who watches will now see. */
export function showPicker(_params: undefined, node?: Node): boolean {
  if (!(node instanceof HTMLSelectElement)) return false;
  sheet ??= new CSSStyleSheet();
  sheet.replaceSync(IN_PAGE);
  const root = node.getRootNode() as Document | ShadowRoot;
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  roots.add(root);
  return true;
}

export function restorePickers(): void {
  for (const root of roots)
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
  roots.clear();
}
