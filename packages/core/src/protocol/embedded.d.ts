// Modules that the build makes. See `build/playwright-scripts.ts` and `build/bundle-script.ts`.

declare module "embedded:script/*" {
  /** A JavaScript expression whose value is the exports of `src/<entry>.ts`. */
  const source: string;
  export default source;
}

declare module "embedded:playwright-utility" {
  export function serializeAsCallArgument(
    value: unknown,
    handleSerializer: (value: unknown) => { h: number | string } | { fallThrough: unknown },
    options?: { extendedSerialization?: boolean },
  ): unknown;
  export function parseEvaluationResultValue(value: unknown, handles?: unknown[]): unknown;
}

declare module "embedded:playwright-mac-commands" {
  /** By chord, such as `Shift+Alt+ArrowLeft`, with its modifiers in the order Shift, Control, Alt, Meta. */
  const commands: Record<string, string[]>;
  export default commands;
}

declare module "embedded:playwright-clock" {
  export type ClockChange =
    | "fastForward"
    | "install"
    | "pauseAt"
    | "resume"
    | "runFor"
    | "setFixedTime"
    | "setSystemTime";
  export type ClockController = Record<ClockChange, (ms: number) => unknown> & {
    log(change: ClockChange, at: number, ms: number): void;
  };
  export function inject(global: object, browserName: string): { controller: ClockController };
}

/** The parts that need no DOM. `page/injected.d.ts` declares the rest. */
declare module "embedded:playwright-injected" {
  type Text = string | RegExp;
  type Exact = { exact?: boolean };
  export interface ParsedSelector {
    parts: { name: string; body: unknown; source: string }[];
    capture?: number;
  }
  export function parseAriaSnapshot(
    yaml: object,
    text: string,
  ): { fragment: Record<string, unknown>; errors: { message: string }[] };
  export function parseSelector(selector: string): ParsedSelector;
  export function stringifySelector(selector: ParsedSelector): string;
  export function renderAriaSnapshotAsYaml(nodes: object[]): string;
  export function asLocator(language: "javascript", selector: string): string;
  export function escapeForTextSelector(text: Text, exact: boolean): string;
  export function getByAltTextSelector(text: Text, options?: Exact): string;
  export function getByLabelSelector(text: Text, options?: Exact): string;
  export function getByPlaceholderSelector(text: Text, options?: Exact): string;
  export function getByRoleSelector(role: string, options?: object): string;
  export function getByTestIdSelector(attribute: string, id: Text): string;
  export function getByTextSelector(text: Text, options?: Exact): string;
  export function getByTitleSelector(text: Text, options?: Exact): string;
}
