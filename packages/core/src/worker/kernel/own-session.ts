import type { CdpSession, Connection } from "./cdp.ts";
import { visit } from "./visits.ts";

/** Every browser has a worker of Stagehand's, and each has an ID of its own. */
export async function ownTargetId({ root }: Connection): Promise<string | undefined> {
  const { targetInfos } = await root.send("Target.getTargets", {});
  return targetInfos.find(({ url }) => url === location.href)?.targetId;
}

/** Runs `task` with a session in this very worker. */
export async function inOwnSession<T>(
  connection: Connection,
  task: (session: CdpSession) => Promise<T>,
): Promise<T> {
  return visit(connection, (await ownTargetId(connection)) ?? "", task);
}
