export { facadeMiddleware } from "./facade-middleware.ts";
export { facadeTools, isSessionLost } from "./facade-tools.ts";
