import type { Context, Reader } from "./context.ts";
import { CONTROLS, eachChild, isShown, matches, tidy } from "./dom.ts";
import { listensFor } from "./listeners.ts";

/** Below this depth wrappers are passed through in a loop, because the stack would overflow. */
export const MAX_DEPTH = 300;

/** Reads the text and the controls of a very deep tree, without its structure. */
export function readFlat({ out, read }: Reader, root: Element, context: Context): void {
  const childrenOf = (element: Element): Node[] => {
    const children: Node[] = [];
    eachChild(element, (child) => children.push(child));
    return children.toReversed();
  };
  const waiting = childrenOf(root);
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node instanceof Text && !context.inLabel && isShown(node.parentElement ?? root))
      out.write(tidy(node.data), node.parentElement ?? root);
    if (!(node instanceof Element)) continue;
    const { display } = getComputedStyle(node);
    const acts = matches(node, `${CONTROLS}, label, [role]`) || listensFor("click", node);
    if (!node.firstElementChild || (acts && context.depth < MAX_DEPTH * 1.5)) {
      read(node, context);
    } else if (display !== "none") {
      if (display !== "inline") out.break();
      for (const child of childrenOf(node)) waiting.push(child);
    }
  }
}
