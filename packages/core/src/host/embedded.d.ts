declare module "embedded:bundle" {
  const bundle: import("../contract/bundle.ts").Bundle;
  export default bundle;
}

/** The file readers' pieces by name, deflated and in base64. */
declare module "embedded:pdf-reader" {
  const pieces: Record<string, string>;
  export default pieces;
}

/** The live view's HTML. It is apart from the bundle, which the client does without. */
declare module "embedded:viewer" {
  const page: string;
  export default page;
}

/** Built from `build/stagehand-copy/entry.ts`. */
declare module "#stagehand-copy" {
  export {
    Stagehand,
    browserbase,
    getExtensionArchive,
    localBrowser,
  } from "@browserbasehq/stagehand";
  export const packageRoot: URL;
  export function unpackExtension(): Promise<void>;
}
