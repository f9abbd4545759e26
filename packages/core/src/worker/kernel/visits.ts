import type { CdpSession, Connection } from "./cdp.ts";

const visits = new Set<Promise<unknown>>();

/** Runs `task` with a session in a target, which lasts only as long as the task. */
export async function visit<T>(
  connection: Connection,
  targetId: string,
  task: (session: CdpSession) => Promise<T>,
): Promise<T> {
  const { root } = connection;
  const done = root
    .send("Target.attachToTarget", { targetId, flatten: true })
    .then(({ sessionId }) =>
      task(connection.session(sessionId)).finally(() =>
        root.send("Target.detachFromTarget", { sessionId }),
      ),
    );
  visits.add(done);
  return done.finally(() => visits.delete(done));
}

/** Settles when the visits that are under way have given up their sessions. */
export async function visitsEnded(): Promise<void> {
  await Promise.allSettled(visits);
}
