export {
  Stagehand,
  browserbase,
  getExtensionArchive,
  localBrowser,
} from "@browserbasehq/stagehand";
export { packageRoot, unpackExtension } from "./extension.ts";
