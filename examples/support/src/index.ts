export {
  isolateClaude,
  isolateCodex,
  standInForCursor,
} from "@stagehand-facade/conformance/model-server";
export { serveEve } from "@stagehand-facade/conformance/serve-eve";
export { runDemo } from "./run-demo.ts";
export { PICTURES } from "./shopper.ts";
export { startRoutineDemo } from "./routine-demo.ts";
