import { LONG_LIST, type Extent } from "../../protocol/outline.ts";
import { isCodeEditor, isGutter } from "../editors/code-editors.ts";
import { shadowOf } from "../shadow-roots.ts";
import { arrange, bind, groupOf, strike, type Drawn } from "./arrange.ts";
import {
  clickableByMarkup,
  delegateIn,
  earnsId,
  isDropTarget,
  type Clickable,
} from "./clickable.ts";
import { holdingControl, leafControl, plainControl } from "./controls.ts";
import { isDecoy } from "./decoys.ts";
import { describeField, hasOwnLabel, isEditor, nameOf, roleOf, type Found } from "./describe.ts";
import {
  CONTROLS,
  ICON_FONT,
  covers,
  eachChild,
  isFileInput,
  isShown,
  isToggle,
  matches,
  tidy,
} from "./dom.ts";
import { generatedText, mayGenerateIn } from "./generated.ts";
import { CELLS, asRow, asTable, inRowOrder, isWeek, mayBeTable, type Cell } from "./grids.ts";
import { considerHost } from "./hosts.ts";
import { Hovers } from "./hover.ts";
import { clipperOf, hasGap } from "./layout.ts";
import { Lines, hasControl, itemsOf, type Line } from "./lines.ts";
import { askAboutListeners, listensFor } from "./listeners.ts";
import { chooseEntries, type Entry } from "./long-lists.ts";
import { stateByClass, stateIcon } from "./looks.ts";
import * as roles from "./roles.ts";
import * as shapes from "./shapes.ts";

/** Below this depth wrappers are passed through in a loop, because the stack would overflow. */
const MAX_DEPTH = 300;
/** A smaller image is an icon, of which nobody wants a picture. */
const IMAGE_PX = 64;
const NAMED_BY_LABEL = "input, select, textarea, button, progress, meter";
const MARKING = /^(role$|aria-|on|tabindex|contenteditable|draggable)/;
const ONE_CONTROL =
  "[draggable=true], [aria-expanded], [aria-haspopup], [aria-checked], [aria-pressed], svg *";
const NAMED_ROLES = /^(row|heading|columnheader|gridcell)$/;

/** What an element hands down to its children. */
interface Context {
  depth: number;
  visible: boolean;
  pointer: boolean;
  /** The element of no size that hides what overflows it. */
  clipper: Element | undefined;
  /** Its text becomes a control's name. */
  inControl: boolean;
  /** Its text is a field's name already. */
  inLabel: boolean;
  inLongList: boolean;
  /** An element around it listens for clicks. */
  heard: boolean;
  /** The list or table around it takes clicks. */
  rows: Clickable;
  /** Its parent takes clicks for each of its children. */
  each: Clickable;
  /** Whether CSS may add text to an element of its tree. */
  mayGenerate: (element: Element) => boolean;
}

/** One pass over a document as it is rendered. */
export class Walk {
  readonly #out = new Lines();
  readonly #extent: Extent;
  readonly #labelled = new Set<Element>();
  /** Boxes whose items take the clicks that a wrapper listens for. */
  readonly #delegates = new Map<Element, Clickable>();
  /** What was passed as not shown, in order. */
  readonly #hidden: Element[] = [];
  readonly #hovers = new Hovers();
  readonly #body = document.body;

  constructor(extent: Extent) {
    this.#extent = extent;
  }

  read(root: Element): Line[] {
    const context: Context = {
      depth: 0,
      visible: true,
      pointer: false,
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
    const text = silent ? undefined : this.#textWriter(drawn, context);
    const visit = (child: Node): void => {
      const type = child.nodeType;
      if (type === Node.TEXT_NODE) text?.(child as Text);
      else if (
        type === Node.ELEMENT_NODE &&
        (!closed || (child as Element).localName === "summary")
      )
        this.#element(child as Element, context);
    };
    if (context.depth > MAX_DEPTH) this.#flatten(element, context);
    else if (shadow || element.childElementCount <= LONG_LIST) eachChild(element, visit);
    else this.#longList(element, context, visit);
    if (!silent) considerHost(element, tag, out.written === written);
    if (generates) out.write(generatedText(element, "::after"), element);
  }

  #textWriter({ element: parent, style }: Drawn, { inControl }: Context): (text: Text) => void {
    const out = this.#out;
    let keepsSpaces: boolean | undefined;
    let sized: boolean | undefined;
    return (text) => {
      const { data } = text;
      const spaced =
        (data.includes("\n") || data.includes("  ")) &&
        (keepsSpaces ??= style.getPropertyValue("white-space-collapse") !== "collapse");
      if (!spaced && !data.trim()) return data ? out.space() : undefined;
      // In a control, such text is the name of an icon.
      if (!inControl && !(sized ??= style.fontSize !== "0px")) return;
      if (!spaced) return out.write(tidy(data), { text, parent, share: 0 });
      const rows = data.split("\n");
      for (const [index, row] of rows.entries()) {
        if (index > 0) out.break();
        out.write(row, { text, parent, share: index / rows.length }, true);
      }
    };
  }

  /** Reads the text and the controls of a very deep tree, without its structure. */
  #flatten(root: Element, context: Context): void {
    const childrenOf = (element: Element): Node[] => {
      const children: Node[] = [];
      eachChild(element, (child) => children.push(child));
      return children.toReversed();
    };
    const waiting = childrenOf(root);
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (node instanceof Text && !context.inLabel && isShown(node.parentElement ?? root))
        this.#out.write(tidy(node.data), node.parentElement ?? root);
      if (!(node instanceof Element)) continue;
      const { display } = getComputedStyle(node);
      const acts = matches(node, `${CONTROLS}, label, [role]`) || listensFor("click", node);
      if (!node.firstElementChild || (acts && context.depth < MAX_DEPTH * 1.5)) {
        this.#element(node, context);
      } else if (display !== "none") {
        if (display !== "inline") this.#out.break();
        for (const child of childrenOf(node)) waiting.push(child);
      }
    }
  }

  #longList(list: Element, context: Context, visit: (child: Node) => void): void {
    const { chars, entries: wanted } = this.#extent;
    const isWhole = chars === undefined && !wanted;
    const isPlain =
      !context.inLongList && !context.inControl && context.visible && !context.clipper;
    const entries = isPlain ? chooseEntries(list, this.#extent) : undefined;
    if (!entries) {
      if (!isWhole) askAboutListeners(list);
      return eachChild(list, visit);
    }
    context.inLongList = true;
    let passed: Entry[] = [];
    const leaveGap = (): void => {
      const changedAt = passed.reduce((last, entry) => Math.max(last, entry.changedAt), 0);
      const unread = { entries: passed.map(({ number }) => number), changedAt };
      if (passed.length > 0)
        this.#out.add([{ depth: 0, parts: [], source: list, nested: true, unread }]);
      passed = [];
    };
    for (const entry of entries) {
      const { element, number, changedAt, read } = entry;
      if (!read) {
        passed.push(entry);
        continue;
      }
      leaveGap();
      if (!isWhole) askAboutListeners(element);
      const lines = this.#out.collect(() => {
        // Text between two entries goes with the one before it.
        let node: Node | null = entry === entries[0] ? list.firstChild : element;
        for (const end = element.nextElementSibling; node && node !== end; node = node.nextSibling)
          visit(node);
      });
      for (const line of lines) {
        line.entry = number;
        if (changedAt) line.changedAt = changedAt;
      }
      this.#out.add(lines);
    }
    leaveGap();
  }

  #element(element: Element, outer: Context): void {
    const tag = element.localName;
    if (roles.SKIPPED_TAGS.has(tag)) return;
    const out = this.#out;
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === "none") return void this.#hidden.push(element);
    if (display === "") return;
    if (tag === "br") return out.break();
    const inline = display === "inline" || display === "contents" || display.startsWith("ruby");
    if (!inline && style.contentVisibility === "hidden") return;
    const overflowY = inline ? "visible" : style.overflowY;
    const context = { ...outer };
    context.depth += 1;
    context.each = undefined;
    context.visible = style.visibility === "visible";
    context.pointer = style.cursor === "pointer";
    context.clipper = clipperOf(element, style, overflowY, outer.clipper);
    const block = !inline && !display.startsWith("inline") && !display.includes("math");
    if (block) out.break();
    else if (!inline || (/\w/.test(out.tail) && hasGap(element, style))) out.space();
    const marked =
      element === this.#body || isMarked(element) || (!inline && isCodeEditor(element));
    if (marked && isGutter(element)) return;
    const drawn: Drawn = { element, tag, role: "", marked, style, display, overflowY, block };
    if (context.visible && !context.clipper) {
      drawn.role = roleOf(element, marked);
      this.#shown(drawn, context, this.#clickable(drawn, context, outer));
    } else {
      if (outer.visible && !outer.clipper) this.#hidden.push(element);
      this.#children(drawn, context);
    }
    if (block) out.break();
    else if (!inline) out.space();
  }

  #clickable({ element, tag, marked }: Drawn, context: Context, outer: Context): Clickable {
    if (outer.inLabel || element === this.#body || tag === "html") return undefined;
    const byMarkup = marked ? clickableByMarkup(element, outer.inControl) : undefined;
    if (outer.inControl) return byMarkup;
    const heard = listensFor("click", element);
    context.heard ||= heard || byMarkup !== undefined;
    if (byMarkup === "surely" || (context.pointer && !outer.pointer)) return "surely";
    return outer.each ?? this.#delegates.get(element) ?? (heard ? "perhaps" : byMarkup);
  }

  #shown(drawn: Drawn, context: Context, given: Clickable): void {
    const { element, tag, role, marked, display } = drawn;
    if (role === "iframe") return this.#frame(element);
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
    if ((role === "img" || tag === "img" || tag === "svg") && this.#image(element, context, given))
      return;
    if ((tag === "i" || tag === "span") && this.#icon(drawn, context, given)) return;
    const clickable = context.inControl ? given : this.#handDown(drawn, context, given);
    const hovered = !context.inControl && !context.inLabel && listensFor("hover", element);
    const shaped =
      drawn.block || role !== "" || (display !== "inline" && /flex|grid|block/.test(display));
    if (shaped || clickable || hovered) this.#box(drawn, context, clickable, hovered);
    else this.#inline(drawn, context);
  }

  /** A listener or a pointer cursor on a list is meant for its items. Gives what is left for the element. */
  #handDown({ element, tag, role }: Drawn, context: Context, clickable: Clickable): Clickable {
    const offers = roles.CHOICE_ROLES.has(role) ? "perhaps" : undefined;
    if (roles.LIST_TAGS.has(tag)) {
      context.rows = clickable ?? offers ?? (tag === "tbody" ? context.rows : undefined);
      return undefined;
    }
    const takes = clickable ?? offers;
    if (
      !takes ||
      /cell|header|^row$/.test(role) ||
      /^t[dhr]$/.test(tag) ||
      matches(element, ONE_CONTROL)
    )
      return clickable;
    const delegate = delegateIn(element, takes === "surely" ? 0 : undefined);
    if (delegate && delegate !== element) this.#delegates.set(delegate, takes);
    if (delegate !== element) return clickable;
    context.each = takes;
    return undefined;
  }

  #box(drawn: Drawn, context: Context, given: Clickable, hovered: boolean): void {
    const { element, tag, role, display, block } = drawn;
    const out = this.#out;
    const hiddenBefore = this.#hidden.length;
    const isRow = role === "row" || tag === "tr" || display === "table-row";
    const isGrid = display === "grid" && !context.inControl && mayBeTable(element);
    let lines = isRow
      ? this.#row(drawn, context)
      : isGrid
        ? this.#grid(drawn, context)
        : this.#content(drawn, context);
    if (roles.TABLE_ROLES.has(role)) lines = inRowOrder(lines);
    const isItem = isRow || role === "listitem" || tag === "li";
    const clickable =
      given ?? (context.rows && isItem && !hasControl(lines) ? context.rows : undefined);
    const selected =
      isRow &&
      (element.getAttribute("aria-selected") === "true" ||
        stateByClass(element) === "looks selected");
    const takesDrops = !context.inControl && isDropTarget(element, drawn.marked);
    const earns = selected || earnsId(element, clickable, lines);
    const group = context.inControl ? undefined : groupOf(drawn, lines, takesDrops && !earns);
    const named = NAMED_ROLES.test(role) ? role : "clickable";
    const as = group
      ? undefined
      : earns
        ? named
        : this.#hoverable(drawn, context, lines, hiddenBefore, hovered);
    if (as && !isRow && lines.length <= 4 && itemsOf(lines).length === 0)
      return out.write(dropping(leafControl(element, as, lines), takesDrops), element);
    if (group) lines = shapes.asGroup(group, lines, element);
    else if (as)
      lines = shapes.asHolder(
        dropping(
          plainControl(element, as, hasOwnLabel(element) ? nameOf(element) : undefined),
          takesDrops,
        ),
        lines,
        element,
      );
    else if (!context.inControl) lines = arrange(drawn, lines);
    const [first] = lines;
    if (!first) return;
    if (block && drawn.style.textDecorationLine === "line-through") strike(lines);
    if (lines.length === 1 && first.record && display !== "contents") first.source = element;
    bind(element, lines);
    if (block || group || lines.length > 1 || first.record || role === "heading") out.add(lines);
    else for (const part of first.parts) out.write(part, element);
  }

  /** A role for a small box that has nothing else to hover over, and shows more if that is done. */
  #hoverable(
    { element, tag, role }: Drawn,
    context: Context,
    lines: Line[],
    hiddenBefore: number,
    hovered: boolean,
  ): string | undefined {
    if (!hovered && this.#hidden.length === hiddenBefore) return undefined;
    if (context.inControl || context.inLabel || role === "heading") return undefined;
    if (lines.length > 4 || hasControl(lines) || element === this.#body || tag === "html")
      return undefined;
    const isRecord = tag === "li" || tag === "tr" || role === "row" || shapes.isRepeated(element);
    const shows =
      hovered ||
      (lines.length > 0 && this.#hovers.reveal(this.#hidden.slice(hiddenBefore), isRecord));
    return shows && earnsId(element, "perhaps", lines) ? "hoverable" : undefined;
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
    context.inControl = true;
    context.inLabel = false;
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

  /** False if the element has to be read like any other, as a drawing with text or controls in it. */
  #image(element: Element, context: Context, clickable: Clickable): boolean {
    if (context.inLabel) return true;
    const out = this.#out;
    const drawing = element.localName === "svg";
    const titled = !drawing || hasOwnLabel(element) || element.querySelector(":scope > title");
    const name = titled ? nameOf(element) : "";
    const holds =
      element.querySelector("text, a, foreignObject, [role=button], [tabindex], [onclick]") !==
        null ||
      (clickable !== undefined &&
        [...element.querySelectorAll("*")].some((shape) => listensFor("click", shape)));
    if (context.inControl) {
      const isEcho = covers(element.closest("a, button")?.textContent ?? "", name);
      out.write(isEcho ? " " : ` ${name} `, element);
      return drawing ? !holds : !element.textContent.trim();
    }
    const earns = !holds && earnsId(element, clickable, []);
    const icon = earns || name || context.pointer ? undefined : stateIcon(element);
    if (earns) out.write(leafControl(element, "clickable", []), element);
    else if (icon) out.write({ kind: "image", role: "icon", name: icon }, element);
    else if (name) {
      const large = element.getBoundingClientRect().width >= IMAGE_PX;
      out.write(
        { kind: "image", role: "img", name, element: large ? element : undefined },
        element,
      );
    }
    return drawing ? !holds && clickable !== undefined : !element.textContent.trim();
  }

  /** True if the element is an icon, and there is no more to read in it. */
  #icon({ element, style }: Drawn, context: Context, clickable: Clickable): boolean {
    if (element.firstElementChild) return false;
    if (context.inControl) {
      // A font may draw a word as one glyph.
      return (
        /^\s*[a-z\d_]+\s*$/i.test(element.textContent) &&
        ICON_FONT.test(style.fontFamily.split(",")[0] ?? "")
      );
    }
    const name =
      clickable || context.pointer || element.firstChild ? undefined : stateIcon(element);
    if (name) this.#out.write({ kind: "image", role: "icon", name }, element);
    return name !== undefined;
  }

  #frame(element: Element): void {
    if (element.clientWidth < 2 || element.clientHeight < 2) return;
    const item: Found = { kind: "group", role: "iframe", element, name: nameOf(element) };
    this.#out.add([{ depth: 0, parts: [item], source: element }]);
  }

  #row({ element: row, marked }: Drawn, context: Context): Line[] {
    const cells: Cell[] = [];
    const days = context.heard && !context.inControl && isWeek(row);
    const inner = { ...context, rows: undefined };
    const hasCellRoles = marked && row.querySelector(CELLS) !== null;
    const visit = (child: Node): void => {
      if (child.nodeType === Node.TEXT_NODE && (child as Text).data.trim())
        cells.push({
          lines: [{ depth: 0, parts: [tidy((child as Text).data).trim()], source: row }],
          column: 0,
        });
      if (child.nodeType !== Node.ELEMENT_NODE) return;
      const cell = child as HTMLTableCellElement;
      const isOther = hasCellRoles && !matches(cell, `td, th, ${CELLS}`);
      // Pinned columns have a wrapper of their own.
      if (isOther && cell.querySelector(CELLS) && getComputedStyle(cell).display !== "none")
        return eachChild(cell, visit);
      inner.each = days && cell.textContent.trim() ? "surely" : undefined;
      const lines = this.#out.collect(() => this.#element(cell, inner));
      const column = hasCellRoles ? Number(cell.getAttribute("aria-colindex")) : 0;
      if (lines.length === 0 && (isOther || !isShown(cell))) return;
      cells.push({ lines, column });
      for (let more = Math.min(cell.colSpan || 1, 20); more > 1; more--)
        cells.push({ lines: [], column });
    };
    eachChild(row, visit);
    return asRow(cells, marked ? Number(row.getAttribute("aria-rowindex")) : 0);
  }

  #grid(drawn: Drawn, context: Context): Line[] {
    const { element } = drawn;
    const hasText = [...element.childNodes].some(
      (node) => node instanceof Text && node.data.trim(),
    );
    if (hasText || shadowOf(element)) return this.#content(drawn, context);
    return asTable(
      Array.from(element.children, (child) => ({
        element: child,
        lines: this.#out.collect(() => this.#element(child, context)),
      })),
    );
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

function dropping(item: Found, takesDrops: boolean): Found {
  if (takesDrops) item.states = [...(item.states ?? []), "drop target"];
  return item;
}
