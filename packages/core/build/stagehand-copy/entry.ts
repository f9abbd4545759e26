export {
  Stagehand,
  browserbase,
  getExtensionArchive,
  localBrowser,
} from "@browserbasehq/stagehand";
export { unpackExtension } from "./extension.ts";
