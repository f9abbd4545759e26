/**
 * Stagehand's marker is a hidden page that closes with the SDK's connection, which is how its worker
 * notices that. As a blank page it has a process of its own, and as a file of the extension it shares this one.
 */
import type { Connection } from "../kernel/cdp.ts";
import { visit } from "../kernel/visits.ts";

const MARKER_URL = "about:blank#stagehand-client-connection";

/**
 * For while a request is being served, when the only marker is that of a client which has connected.
 * Stagehand refuses a client whose marker has another address, and from then on goes by its ID.
 */
export async function findMarker({ root }: Connection): Promise<string | undefined> {
  const { targetInfos } = await root.send("Target.getTargets", {});
  const markers = targetInfos.filter(({ type, url }) => type === "other" && url === MARKER_URL);
  return markers.length === 1 ? markers[0]?.targetId : undefined;
}

export async function moveMarker(connection: Connection, targetId: string): Promise<void> {
  const url = `${location.origin}/manifest.json#stagehand-client-connection`;
  await visit(connection, targetId, (session) => session.send("Page.navigate", { url }));
}
