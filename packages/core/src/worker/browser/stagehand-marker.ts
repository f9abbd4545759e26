import type { Connection } from "../kernel/cdp.ts";

/** A hidden page that closes with the SDK's connection, which is how Stagehand's worker notices that. */
const MARKER_URL = "about:blank#stagehand-client-connection";

/**
 * As a blank page the marker has a process of its own, and as a file of the extension it shares this
 * one. Stagehand checks its address only while it connects, and from then on goes by its ID.
 */
export async function moveMarker(connection: Connection): Promise<void> {
  const { root } = connection;
  const { targetInfos } = await root.send("Target.getTargets", {});
  const marker = targetInfos.find(({ type, url }) => type === "other" && url === MARKER_URL);
  if (!marker) return;
  const { targetId } = marker;
  const { sessionId } = await root.send("Target.attachToTarget", { targetId, flatten: true });
  const url = `${location.origin}/manifest.json#stagehand-client-connection`;
  await connection.session(sessionId).send("Page.navigate", { url });
  await root.send("Target.detachFromTarget", { sessionId });
}
