export { facadeApproval } from "./approval-calls.ts";
export { dropSupersededCaptures } from "./drop-superseded-captures.ts";
export {
  facadeContext,
  facadeTools,
  type FacadeToolSet,
  type FacadeToolsOptions,
  type RunInput,
} from "./facade-tools.ts";
export { isSessionLost } from "./is-session-lost.ts";
export type { RunOutput } from "./stream-steps.ts";
export { withApprovals } from "./with-approvals.ts";
export { withToolImages } from "./with-tool-images.ts";
