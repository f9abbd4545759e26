/** What a person is asked about. Each is an action's name, but for `script` and `request`. */
export const STEP_KINDS = [
  "click",
  "hover",
  "drag",
  "fill",
  "type",
  "press",
  "select",
  "check",
  "scroll",
  "upload",
  "goto",
  "back",
  "forward",
  "reload",
  "tab",
  "tool",
  "script",
  "request",
] as const;

/** Something that the agent is about to do. Secrets appear as their placeholders. */
export interface Step {
  kind: (typeof STEP_KINDS)[number];
  /** The page that the step acts on, or where a `goto` or a `request` goes. */
  url: string;
  /** As it was found in the page. */
  element?: { role: string; name: string };
  /** The text, key, options or files. For a script or a tool its input, and for a request its method and body. */
  value?: string;
  /** What a `script` runs. */
  code?: string;
  /** The action also accepts any dialog that it opens. */
  dialog?: "accept";
}
