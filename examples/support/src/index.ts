export { isolateClaude, isolateCodex } from "@stagehand-facade/conformance/model-server";
export { runDemo } from "./run-demo.ts";
