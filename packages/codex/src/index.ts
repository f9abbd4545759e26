export { facadeConfig, type FacadeServer } from "./facade-config.ts";
export { runUntilSessionLoss } from "./run-until-session-loss.ts";
