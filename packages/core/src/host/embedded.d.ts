declare module "embedded:bundle" {
  const bundle: import("../contract/bundle.ts").Bundle;
  export default bundle;
}

/** Built from `build/stagehand-copy/entry.ts`. */
declare module "#stagehand-copy" {
  export {
    Stagehand,
    browserbase,
    getExtensionArchive,
    localBrowser,
  } from "@browserbasehq/stagehand";
  export function unpackExtension(): Promise<void>;
}
