export { dropSupersededCaptures } from "./drop-superseded-captures.ts";
export { FacadeBrowser } from "./facade-browser.ts";
export { facadeTools, type FacadeToolSet } from "./facade-tools.ts";
export { isSessionLost } from "./is-session-lost.ts";
export type { ApprovalAnswer, ApprovalRequest, StepEvent } from "./run-call.ts";
export { toolImages } from "./tool-images.ts";
