import { LONG_LIST, type Extent } from "../../protocol/outline.ts";
import { isCodeEditor, isGutter } from "../editors/code-editors.ts";
import { shadowOf } from "../find/shadow-roots.ts";
import { isRow, writeBox } from "./boxes.ts";
import { isGrabCursor } from "../input/handles.ts";
import { readFallback } from "./canvas.ts";
import { isColumnRow } from "./columns.ts";
import type { Clickable } from "./clickable.ts";
import type { Context, Drawn, Reader } from "./context.ts";
import { holdingControl, leafControl } from "./controls.ts";
import { isDecoy } from "./decoys.ts";
import { MAX_DEPTH, readFlat } from "./deep.ts";
import { Clicks } from "./delegation.ts";
import { describeField, hasOwnLabel, isEditor, nameOf, roleOf, type Found } from "./describe.ts";
import {
  ELEMENT_NODE,
  TEXT_NODE,
  covers,
  eachChild,
  holdsOnlyText,
  isFileInput,
  isShown,
  isToggle,
  matches,
} from "./dom.ts";
import { generatedText, mayGenerateIn } from "./generated.ts";
import { inRowOrder, mayBeTable } from "./grids.ts";
import { considerHost } from "./hosts.ts";
import { Hovers, listensForHover } from "./hover.ts";
import { writeIcon, writeImage, writeMark } from "./images.ts";
import { clipperOf, hasGap } from "./layout.ts";
import { Lines, hasControl, indent, type Line } from "./lines.ts";
import { askAboutListeners, listensFor } from "./listeners.ts";
import { readLongList } from "./long-list-lines.ts";
import * as roles from "./roles.ts";
import { readGrid, readRow } from "./rows.ts";
import * as shapes from "./shapes.ts";
import { textWriter } from "./text.ts";

const NAMED_BY_LABEL = "input, select, textarea, button, progress, meter";
const MARKING = /^(role$|aria-|on|tabindex|contenteditable|draggable)/;

/** One pass over a document as it is rendered. */
export class Walk {
  readonly #out = new Lines();
  readonly #extent: Extent;
  readonly #labelled = new Set<Element>();
  readonly #reader: Reader = {
    out: this.#out,
    read: (element, outer) => this.#element(element, outer),
  };
  readonly #clicks = new Clicks();
  readonly #hovers = new Hovers();

  constructor(extent: Extent) {
    this.#extent = extent;
  }

  read(root: Element): Line[] {
    const context: Context = {
      depth: 0,
      visible: true,
      pointer: false,
      grab: false,
      clipper: undefined,
      inControl: false,
      inLabel: false,
      inLongList: false,
      heard: false,
      rows: undefined,
      each: undefined,
      mayGenerate: mayGenerateIn(document),
    };
    return this.#out.collect(() => this.#element(root, context));
  }

  #content(drawn: Drawn, context: Context): Line[] {
    return this.#out.collect(() => this.#children(drawn, context));
  }

  #children(drawn: Drawn, outer: Context): void {
    const { element, tag } = drawn;
    const out = this.#out;
    const shadow = shadowOf(element);
    if (shadow?.mode === "closed") askAboutListeners(shadow);
    const context = shadow ? { ...outer, mayGenerate: either(outer, shadow) } : outer;
    const closed = tag === "details" && !element.hasAttribute("open");
    const silent = !context.visible || context.clipper !== undefined || context.inLabel || closed;
    const generates = !silent && context.mayGenerate(element);
    if (generates) out.write(generatedText(element, "::before"), element);
    const { written } = out;
    const text = silent ? undefined : textWriter(out, drawn, context);
    const visit = (child: Node): void => {
      const type = child.nodeType;
      if (type === TEXT_NODE) text?.(child as Text);
      else if (type === ELEMENT_NODE && (!closed || (child as Element).localName === "summary"))
        this.#element(child as Element, context);
    };
    if (context.depth > MAX_DEPTH) readFlat(this.#reader, element, context);
    else if (holdsOnlyText(element, tag)) text?.(element);
    else if (shadow || element.childElementCount <= LONG_LIST) eachChild(element, visit);
    else readLongList(out, this.#extent, element, context, visit);
    if (!silent) considerHost(element, tag, out.written === written);
    if (generates) out.write(generatedText(element, "::after"), element);
  }

  #element(element: Element, outer: Context): void {
    const tag = element.localName;
    if (roles.SKIPPED_TAGS.has(tag)) return;
    const out = this.#out;
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === "none") return this.#hovers.noteHidden(element);
    if (display === "") return;
    if (tag === "br") return out.break();
    const inline = display === "inline" || display === "contents" || display.startsWith("ruby");
    if (!inline && style.contentVisibility === "hidden") return;
    const overflowY = inline ? "visible" : style.overflowY;
    const context = { ...outer };
    context.depth += 1;
    context.each = undefined;
    context.visible = style.visibility === "visible";
    if (!outer.inControl) {
      const { cursor } = style;
      context.pointer = cursor === "pointer";
      context.grab = isGrabCursor(cursor);
    }
    context.clipper = clipperOf(element, style, overflowY, outer.clipper);
    const block = !inline && !display.startsWith("inline") && !display.includes("math");
    if (block) out.break();
    else if (!inline || (/\w/.test(out.tail) && hasGap(element, style))) out.space();
    const marked = tag === "body" || isMarked(element) || (!inline && isCodeEditor(element));
    if (marked && isGutter(element)) return;
    const drawn: Drawn = { element, tag, role: "", marked, style, display, overflowY, block };
    if (context.visible && !context.clipper) {
      drawn.role = roleOf(element, marked);
      this.#shown(drawn, context, this.#clicks.of(drawn, context, outer));
    } else {
      if (outer.visible && !outer.clipper) this.#hovers.noteHidden(element);
      this.#children(drawn, context);
    }
    if (block) out.break();
    else if (!inline) out.space();
  }

  #shown(drawn: Drawn, context: Context, given: Clickable): void {
    const { element, tag, role, marked, display } = drawn;
    if (role === "iframe") return this.#frame(element);
    if (tag === "canvas" && element.firstChild && !context.inControl) return this.#canvas(drawn);
    const isField =
      roles.FIELD_TAGS.has(tag) ||
      (marked &&
        (isEditor(element) || matches(element, "[role=separator][tabindex][aria-valuenow]"))) ||
      (roles.OPAQUE_ROLES.has(role) &&
        !(element.hasAttribute("role") && element.textContent.trim()));
    if (isField) {
      if (this.#labelled.has(element) || isDecoy(element)) return;
      return this.#out.write(describeField(element, role), element);
    }
    if (roles.CONTROL_ROLES.has(role)) return this.#control(drawn, context);
    const field = tag === "label" && (element as HTMLLabelElement).control;
    if (field && matches(field, NAMED_BY_LABEL)) return this.#label(drawn, field, context);
    if (
      (role === "img" || tag === "img" || tag === "svg") &&
      writeImage(this.#out, element, context, given)
    )
      return;
    if (writeMark(this.#out, drawn, context, given)) return;
    if ((tag === "i" || tag === "span") && writeIcon(this.#out, drawn, context, given)) return;
    const clickable = context.inControl ? given : this.#clicks.handDown(drawn, context, given);
    const shaped =
      drawn.block ||
      role !== "" ||
      tag === "g" ||
      (display !== "inline" && /flex|grid|block/.test(display));
    const listens = listensForHover(element, context) || listensFor("drop", element);
    if (shaped || clickable || listens) this.#box(drawn, context, clickable);
    else this.#inline(drawn, context);
  }

  #box(drawn: Drawn, context: Context, clickable: Clickable): void {
    const { element, role, display } = drawn;
    const { hiddenCount } = this.#hovers;
    let lines: Line[];
    drawn.inColumns =
      !context.inControl && (role === "" || role === "listitem") && isColumnRow(element);
    if (isRow(drawn, clickable)) lines = readRow(this.#reader, drawn, context);
    else if (display === "grid" && !context.inControl && mayBeTable(element))
      lines = readGrid(this.#reader, element, context);
    else lines = this.#content(drawn, context);
    if (roles.TABLE_ROLES.has(role)) lines = inRowOrder(lines);
    const hoverable = this.#hovers.showsMore(drawn, context, lines, hiddenCount);
    writeBox(this.#out, drawn, context, lines, { clickable, hoverable });
  }

  /** Marks what would change its meaning as plain text: an old price, an exponent. */
  #inline(drawn: Drawn, context: Context): void {
    const { element, tag, style } = drawn;
    const out = this.#out;
    const struck =
      !context.inLabel &&
      style.textDecorationLine === "line-through" &&
      element.textContent.trim() !== "";
    if (tag === "sup" && /\d/.test(out.tail)) out.write("^", element);
    if (struck) out.write("~~", element);
    this.#children(drawn, context);
    if (struck) out.write("~~", element);
  }

  #control(drawn: Drawn, context: Context): void {
    const { element } = drawn;
    const role = drawn.role.startsWith("doc-") ? "link" : drawn.role;
    // An open box may hold its own list, whose items need not have a role.
    const holdsList =
      role === "combobox" && element.ariaExpanded === "true" && element.childElementCount > 0;
    context.inControl = !holdsList;
    context.inLabel = false;
    if (holdsList) {
      context.pointer = false;
      this.#clicks.handDown(drawn, context, "perhaps");
    }
    const content = this.#content(drawn, context);
    if (!hasControl(content)) {
      if (content.length === 0 && element.getClientRects().length === 0) return;
      return this.#out.write(leafControl(element, role, content), element);
    }
    const item = holdingControl(element, role, content);
    // On one line, a branch would look like the sibling of its leaves.
    const shape = role === "treeitem" ? shapes.asGroup : shapes.asHolder;
    this.#out.add(shape(item, content, element));
  }

  /** A styled checkbox or file input is often hidden, and its label is all that a user sees of it. */
  #label(drawn: Drawn, field: Element, context: Context): void {
    const label = drawn.element;
    const shown = isShown(field);
    const standsIn = !shown && (isToggle(field) || isFileInput(field));
    if (standsIn && !this.#labelled.has(field)) {
      this.#labelled.add(field);
      this.#out.write(describeField(field, roleOf(field)), label);
    }
    const text = label instanceof HTMLElement && !label.contains(field) ? label.innerText : "";
    const echoed = hasOwnLabel(field)
      ? text !== "" && covers(nameOf(field), text)
      : !label.querySelector("[aria-hidden=true]") || covers(nameOf(field), text);
    context.inLabel = (shown || standsIn) && echoed;
    this.#children(drawn, context);
  }

  #canvas({ element, role }: Drawn): void {
    const parts = [describeField(element, role)];
    this.#out.add([{ depth: 0, parts, source: element }, ...indent(readFallback(element))]);
  }

  #frame(element: Element): void {
    if (element.clientWidth < 2 || element.clientHeight < 2) return;
    const item: Found = { kind: "group", role: "iframe", element, name: nameOf(element) };
    this.#out.add([{ depth: 0, parts: [item], source: element }]);
  }
}

function isMarked(element: Element): boolean {
  return element.hasAttributes() && element.getAttributeNames().some((name) => MARKING.test(name));
}

/** What is slotted into a shadow tree keeps the styles of the tree outside. */
function either({ mayGenerate }: Context, root: ShadowRoot): Context["mayGenerate"] {
  const inside = mayGenerateIn(root);
  return (element) => inside(element) || mayGenerate(element);
}
