export { dropSupersededCaptures } from "./drop-superseded-captures.ts";
export { facadeMiddleware } from "./facade-middleware.ts";
export { facadeTools, isSessionLost } from "./facade-tools.ts";
