import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { createFacadePool } from "@stagehand-facade/core";
import { facadeExtension } from "./facade-extension.ts";

export { facadeExtension };

/** What pi loads when it is given this package: a headless browser for each session. */
export default function browserExtension(pi: ExtensionAPI): void {
  // These sessions are one person's, who may well be working on a local site.
  facadeExtension(createFacadePool({ allowPrivate: "untilPublic" }))(pi);
}
