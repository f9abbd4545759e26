/** The worker has no file system, but a hidden page can read the browser's own files through a file input. */
import type { CdpSession } from "../../kernel/cdp.ts";

const PROFILE = /--user-data-dir="?((?:\/|[a-z]:[\\/]).*?)"?(?= --|$)/i;
const FILE_INPUT = `globalThis.input ??= Object.assign(document.createElement("input"), { type: "file" })`;

export function profileFolderIn(commandLine: string): string | undefined {
  return PROFILE.exec(commandLine)?.[1];
}

/** Makes a file `input.files[0]` in a hidden page. */
export async function openFile(session: CdpSession, path: string): Promise<void> {
  const { result } = await session.send("Runtime.evaluate", { expression: FILE_INPUT });
  const { objectId = "" } = result;
  await session.send("DOM.setFileInputFiles", { objectId, files: [path] });
  session.post("Runtime.releaseObject", { objectId });
}
