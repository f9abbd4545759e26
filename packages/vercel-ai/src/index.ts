export { dropSupersededCaptures } from "./drop-superseded-captures.ts";
export { facadeContext, facadeTools, type FacadeToolSet } from "./facade-tools.ts";
export { isSessionLost } from "./is-session-lost.ts";
export { withToolImages } from "./with-tool-images.ts";
