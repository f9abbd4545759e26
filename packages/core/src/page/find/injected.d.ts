/** The parts of Playwright's injected script that need a DOM. */
declare module "embedded:playwright-injected" {
  type Gone = "error:notconnected";
  type Judged = { matches: boolean; received?: unknown };
  type Point = { x: number; y: number };

  export class InjectedScript {
    constructor(window: Window, options: object);
    onGlobalListenersRemoved: Set<() => void>;
    parseSelector(selector: string): ParsedSelector;
    querySelector(selector: ParsedSelector, root: Node, strict: boolean): Element | undefined;
    querySelectorAll(selector: ParsedSelector, root: Node): Element[];
    generateSelectorSimple(element: Element): string;
    previewNode(node: Node): string;
    retarget(
      node: Node,
      behavior: "none" | "follow-label" | "no-follow-label" | "button-link",
    ): Element | null;
    elementState(
      node: Node,
      state: string,
      frameVisible?: boolean,
    ): { matches: boolean; received: string; isRadio?: boolean };
    fill(node: Node, value: string): Gone | "done" | "needsinput";
    focusNode(node: Node, resetSelection?: boolean): Gone | "done";
    blurNode(node: Node): Gone | "done";
    selectText(node: Node): Gone | "done";
    selectOptions(
      node: Node,
      options: object[],
    ): string[] | Gone | "error:optionsnotfound" | "error:optionnotenabled";
    expectHitTarget(point: Point, target: Element): "done" | { hitTargetDescription: string };
    setupHitTargetInterceptor(
      node: Node,
      action: string,
      point: Point | undefined,
      blockAllEvents: boolean,
    ): string | { stop(): "done" | { hitTargetDescription: string } };
    /** Goes before each reference in `ai` mode, unless it is 0. */
    _frameSeq: number;
    ariaSnapshotJSON(
      node: Node,
      options: object,
    ): { json: { role: string }[]; iframeDepths: Record<string, number> };
    expectSingleElement(
      element: Element,
      expectation: object,
      frameVisible: boolean,
    ): Promise<Judged>;
    expectArray(elements: Element[], expectation: object): Judged;
    setHighlights(highlights: object[]): void;
    hideHighlight(): void;
    documentContent(includeShadow?: boolean): string;
  }

  export function beginAriaCaches(): void;
  export function endAriaCaches(): void;
  export function getAriaRole(element: Element): string | null;
  export function getAriaChecked(element: Element): boolean | "mixed";
  export function getAriaDisabled(element: Element): boolean;
  export function getAriaExpanded(element: Element): boolean | undefined;
  export function getAriaLevel(element: Element): number;
  export function getAriaPressed(element: Element): boolean | "mixed";
  export function getAriaSelected(element: Element): boolean;
  export function getElementAccessibleNameText(element: Element, includeHidden: boolean): string;
  export function isElementVisible(element: Element): boolean;
}
