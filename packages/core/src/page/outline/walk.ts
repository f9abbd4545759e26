import { getAriaLevel } from "embedded:playwright-injected";
import { earnsId, holdingControl, leafControl, type Clickable } from "./controls.ts";
import {
  describeField,
  hasOwnLabel,
  isEditor,
  nameOf,
  roleOf,
  statesOf,
  type Found,
} from "./describe.ts";
import { covers, eachChild, isFileInput, isShown, isToggle, matches, tidy } from "./dom.ts";
import { bulletOf, clipperOf, hasGap, isInView, isScrollable, textInView } from "./layout.ts";
import { Lines, itemsOf, textOf, type Line, type Part } from "./lines.ts";
import { isListenedTo } from "./listeners.ts";
import * as roles from "./roles.ts";
import * as shapes from "./shapes.ts";

/** Deeper than any parsed document, and well within the stack. */
const MAX_DEPTH = 600;
/** A smaller image is an icon, of which nobody wants a picture. */
const IMAGE_PX = 64;
const NAMED_BY_LABEL = "input, select, textarea, button, progress, meter";
const ICON_FONT = /icon|symbols|awesome/i;
const CLICK_ATTRIBUTES =
  "[onclick], [ondblclick], [onmousedown], [onmouseover], [onmouseenter], [draggable=true], [aria-sort], [aria-haspopup], [aria-expanded]";

/** What an element hands down to its children. */
interface Context {
  depth: number;
  visible: boolean;
  pointer: boolean;
  /** The element of no size that hides what overflows it. */
  clipper?: Element;
  /** Its text becomes a control's name. */
  inControl?: boolean;
  /** Its text is a field's name already. */
  inLabel?: boolean;
  /** The list or table around it takes clicks. */
  rows?: Clickable;
  /** Its parent takes clicks for each of its children. */
  each?: Clickable;
}

/** One pass over a document as it is rendered. */
export class Walk {
  readonly #out = new Lines();
  readonly #labelled = new Set<Element>();

  read(root: Element): Line[] {
    const context = { depth: 0, visible: true, pointer: false };
    return this.#out.collect(() => this.#element(root, context));
  }

  #children(element: Element, style: CSSStyleDeclaration, context: Context): void {
    if (context.depth > MAX_DEPTH) return this.#write(element, [tidy(element.textContent)]);
    const closed = element instanceof HTMLDetailsElement && !element.open;
    const silent = !context.visible || context.clipper || context.inLabel || closed;
    eachChild(element, (child) => {
      if (child instanceof Text) return silent ? undefined : this.#text(child, element, style);
      if (child instanceof Element && (!closed || child.localName === "summary"))
        this.#element(child, context);
    });
  }

  #text(node: Text, parent: Element, style: CSSStyleDeclaration): void {
    const { data } = node;
    const spaced =
      /\n|  /.test(data) && style.getPropertyValue("white-space-collapse") !== "collapse";
    if (!spaced) return this.#out.write(tidy(data), () => textInView(node, parent)(0));
    const rows = data.split("\n");
    const inView = textInView(node, parent);
    for (const [index, row] of rows.entries()) {
      if (index > 0) this.#out.break();
      this.#out.write(row, () => inView(index / rows.length), true);
    }
  }

  #write(element: Element, parts: Part[]): void {
    for (const part of parts) this.#out.write(part, () => isInView(element));
  }

  #element(element: Element, outer: Context): void {
    const tag = element.localName;
    if (roles.SKIPPED_TAGS.has(tag)) return;
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === "none" || display === "") return;
    if (tag === "br") return this.#out.break();
    const inline = display === "inline" || display === "contents" || display.startsWith("ruby");
    if (!inline && style.contentVisibility === "hidden") return;
    const context: Context = {
      ...outer,
      depth: outer.depth + 1,
      each: undefined,
      visible: style.visibility === "visible",
      pointer: style.cursor === "pointer",
      clipper: clipperOf(element, style, inline, outer.clipper),
    };
    const block = !inline && !/^inline|math/.test(display);
    if (block) this.#out.break();
    else if (!inline || (/\w/.test(this.#out.tail) && hasGap(element, style))) this.#out.space();
    if (!context.visible || context.clipper) this.#children(element, style, context);
    else this.#shown(element, style, context, clickableOf(element, context, outer), block);
    if (block) this.#out.break();
    else if (!inline) this.#out.space();
  }

  #shown(
    element: Element,
    style: CSSStyleDeclaration,
    context: Context,
    clickable: Clickable,
    block: boolean,
  ): void {
    const role = roleOf(element);
    const content = (changes?: Partial<Context>): Line[] =>
      this.#out.collect(() => this.#children(element, style, { ...context, ...changes }));
    if (role === "iframe") return this.#frame(element);
    if (
      matches(element, "input, select, textarea") ||
      isEditor(element) ||
      (roles.OPAQUE_ROLES.has(role) &&
        !(element.hasAttribute("role") && element.textContent.trim()))
    )
      return this.#labelled.has(element)
        ? undefined
        : this.#write(element, [describeField(element, role)]);
    if (roles.CONTROL_ROLES.has(role))
      return this.#control(
        element,
        role.startsWith("doc-") ? "link" : role,
        content({ inControl: true, inLabel: false }),
      );
    if (
      element instanceof HTMLLabelElement &&
      element.control &&
      matches(element.control, NAMED_BY_LABEL)
    )
      return this.#label(element, element.control, style, context);
    if (role === "img" || element.localName === "img" || element.localName === "svg") {
      if (this.#image(element, context, clickable)) return;
    }
    if (
      context.inControl &&
      element.childElementCount === 0 &&
      ICON_FONT.test(style.fontFamily.split(",")[0] ?? "")
    )
      return;
    if (roles.LIST_TAGS.has(element.localName)) {
      context.rows = clickable ?? (element.localName === "tbody" ? context.rows : undefined);
      clickable = undefined;
    } else if (clickable && !context.inControl && shapes.isDelegate(element)) {
      context.each = clickable;
      clickable = undefined;
    }
    const shaped = block || role !== "" || /flex|grid|block/.test(style.display);
    if (!shaped && !clickable) return this.#inline(element, style, context);

    const isRow = role === "row" || element.localName === "tr";
    let lines = isRow ? this.#row(element, context) : content();
    const group = context.inControl ? undefined : groupOf(element, role, style, lines);
    if (!group && context.rows && (isRow || role === "listitem") && !hasControl(lines))
      clickable ??= context.rows;
    const selected = isRow && element.getAttribute("aria-selected") === "true";
    if (group) return this.#out.add(shapes.asGroup(group, lines, isInView(element)));
    if (selected || earnsId(element, clickable, lines)) {
      const named = /^(row|heading|columnheader|gridcell)$/.test(role) ? role : "clickable";
      if (!isRow && itemsOf(lines).length === 0 && lines.length <= 4)
        return this.#write(element, [leafControl(element, named, lines)]);
      const item: Found = {
        kind: "control",
        role: named,
        element,
        states: statesOf(element, role),
      };
      return this.#out.add(shapes.asHolder(item, lines, isInView(element)));
    }
    if (!context.inControl) lines = arrange(element, role, style, lines);
    if (block && style.textDecorationLine === "line-through") strike(lines);
    if (block || lines.length > 1 || lines[0]?.record || role === "heading") this.#out.add(lines);
    else this.#write(element, lines[0]?.parts ?? []);
  }

  /** Marks what would change its meaning as plain text: an old price, an exponent. */
  #inline(element: Element, style: CSSStyleDeclaration, context: Context): void {
    const struck = style.textDecorationLine === "line-through" && element.textContent.trim() !== "";
    if (element.localName === "sup" && /\d/.test(this.#out.tail)) this.#write(element, ["^"]);
    if (struck && !context.inLabel) this.#write(element, ["~~"]);
    this.#children(element, style, context);
    if (struck && !context.inLabel) this.#write(element, ["~~"]);
  }

  #control(element: Element, role: string, content: Line[]): void {
    if (!hasControl(content)) {
      if (content.length === 0 && element.getClientRects().length === 0) return;
      return this.#write(element, [leafControl(element, role, content)]);
    }
    const item = holdingControl(element, role, content);
    // On one line, a branch would look like the sibling of its leaves.
    if (role === "treeitem") return this.#out.add(shapes.asGroup(item, content, isInView(element)));
    this.#out.add(shapes.asHolder(item, content, isInView(element)));
  }

  /** A styled checkbox or file input is often hidden, and its label is all that a user sees of it. */
  #label(label: Element, field: Element, style: CSSStyleDeclaration, context: Context): void {
    const shown = isShown(field);
    const standsIn = !shown && (isToggle(field) || isFileInput(field));
    if (standsIn && !this.#labelled.has(field)) {
      this.#labelled.add(field);
      this.#write(label, [describeField(field, roleOf(field))]);
    }
    const text = label instanceof HTMLElement && !label.contains(field) ? label.innerText : "";
    const echoed = hasOwnLabel(field)
      ? text !== "" && covers(nameOf(field), text)
      : !label.querySelector("[aria-hidden=true]") || covers(nameOf(field), text);
    this.#children(label, style, { ...context, inLabel: (shown || standsIn) && echoed });
  }

  /** False if the element has to be read like any other, as a drawing with text in it. */
  #image(element: Element, context: Context, clickable: Clickable): boolean {
    const drawing = element.localName === "svg";
    const titled = !drawing || hasOwnLabel(element) || element.querySelector(":scope > title");
    const name = titled ? nameOf(element) : "";
    const holds =
      element.querySelector("text, a, foreignObject, [role=button], [tabindex]") !== null;
    if (context.inLabel) return true;
    const isEcho =
      context.inControl && covers(element.closest("a, button")?.textContent ?? "", name);
    if (context.inControl) this.#write(element, [isEcho ? " " : ` ${name} `]);
    else if (earnsId(element, clickable, []) && !holds)
      this.#write(element, [leafControl(element, "clickable", [])]);
    else if (name) {
      const large = element.getBoundingClientRect().width >= IMAGE_PX;
      this.#write(element, [
        { kind: "image", role: "img", name, element: large ? element : undefined },
      ]);
    }
    return drawing
      ? !holds && (clickable !== undefined || element.childElementCount < 4)
      : !element.textContent.trim();
  }

  #frame(element: Element): void {
    if (element.clientWidth < 2 || element.clientHeight < 2) return;
    const item: Found = { kind: "group", role: "iframe", element, name: nameOf(element) };
    this.#out.add([{ depth: 0, parts: [item], inView: isInView(element) }]);
  }

  #row(row: Element, context: Context): Line[] {
    const cells: Line[][] = [];
    const inner = { ...context, rows: undefined };
    eachChild(row, (child) => {
      if (child instanceof Text && child.data.trim())
        cells.push(this.#out.collect(() => this.#write(row, [tidy(child.data)])));
      if (!(child instanceof Element)) return;
      const cell = this.#out.collect(() => this.#element(child, inner));
      if (cell.length > 0 || isShown(child)) cells.push(cell);
      const spanned = child instanceof HTMLTableCellElement ? Math.min(child.colSpan, 20) : 1;
      for (let more = 1; more < spanned; more++) cells.push([]);
    });
    return shapes.asRow(cells);
  }
}

function hasControl(lines: Line[]): boolean {
  return lines.some(({ parts }) => parts.some((part) => typeof part !== "string" && part.element));
}

function strike(lines: Line[]): void {
  for (const line of lines) {
    line.parts = line.parts.map((part) =>
      typeof part === "string" && part.trim() ? ` ~~${part.trim()}~~ ` : part,
    );
  }
}

function clickableOf(element: Element, context: Context, outer: Context): Clickable {
  if (outer.inLabel || element === document.body || element === document.documentElement)
    return undefined;
  const attributed = element.hasAttributes();
  if (attributed && matches(element, CLICK_ATTRIBUTES)) return "surely";
  if (outer.inControl) return undefined;
  if (context.pointer && !outer.pointer) return "surely";
  if (outer.each) return outer.each;
  const focusable = attributed && Number(element.getAttribute("tabindex") ?? -1) >= 0;
  return isListenedTo(element) || (focusable && element.localName !== "pre")
    ? "perhaps"
    : undefined;
}

function groupOf(
  element: Element,
  role: string,
  style: CSSStyleDeclaration,
  lines: Line[],
): Found | undefined {
  if (lines.length === 0) return undefined;
  const always = roles.GROUP_ROLES.has(role);
  const mayHaveName = hasOwnLabel(element) || /^(fieldset|table)$/.test(element.localName);
  const name = (always || roles.NAMED_GROUP_ROLES.has(role)) && mayHaveName ? nameOf(element) : "";
  const scrollable = isScrollable(element, style);
  const needless = role === "table" && lines.length === 1;
  if (!name && !scrollable && (!always || needless)) return undefined;
  const states = scrollable ? ["scrollable"] : [];
  if (matches(element, ":modal, [aria-modal=true]")) states.unshift("modal");
  return { kind: "group", role: role || "group", element, name, states };
}

function arrange(
  element: Element,
  role: string,
  style: CSSStyleDeclaration,
  lines: Line[],
): Line[] {
  if (lines.length === 0) return lines;
  if (role === "heading")
    return shapes.asHeading(
      { kind: "heading", role, element, level: getAriaLevel(element) || 2 },
      lines,
    );
  if (role === "listitem" || element.localName === "li")
    return shapes.asRecord(lines, bulletOf(element, style));
  if (/^(td|th|tr)$/.test(element.localName) || /row|cell|header/.test(role)) return lines;
  const repeated = element.firstElementChild !== null && shapes.isRepeated(element);
  if ((repeated || role === "article") && shapes.isCard(lines)) return shapes.asRecord(lines, "*");
  const across =
    (style.display.endsWith("flex") && style.flexDirection.startsWith("row")) ||
    (repeated && style.display === "grid");
  return across && textOf(lines.slice(0, 9)) ? shapes.asRun(lines) : lines;
}
