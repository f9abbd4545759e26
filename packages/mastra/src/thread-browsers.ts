import type { Facade, FacadePool } from "@stagehand-facade/core/client";

type Asker = { threadId?: string | undefined; resourceId?: string | undefined };

/** Gives a thread's browser to the resource that used it first. Without Memory, Mastra checks no owner. */
export function threadBrowsers(pool: FacadePool): (asker?: Asker) => Promise<Facade> {
  /** Parallel calls share a claim, so that they keep their order. */
  const claims = new Map<string, Promise<boolean>>();
  return async ({ threadId, resourceId = "" } = {}) => {
    if (!threadId) {
      throw new Error(
        "Each thread has its own browser, and this call has no thread. Stop, and report that the application must pass `memory: { thread, resource }`.",
      );
    }
    const id = JSON.stringify([threadId, resourceId]);
    const claim =
      claims.get(id) ?? pool.claim(threadId, resourceId).finally(() => claims.delete(id));
    claims.set(id, claim);
    if (await claim) return pool.for(threadId);
    throw new Error(
      "This thread's browser belongs to another resource. Nothing ran. Stop, and report that this user needs a thread of their own.",
    );
  };
}
