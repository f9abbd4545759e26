import { useEffect, useEffectEvent, type ReactNode } from "react";

export type Answer = (answer: { id: string; approved: boolean }) => unknown;

interface Props {
  approval: { id: string; requestReason?: string };
  onAnswer: Answer;
}

/** Ends once the live view's question has gone: it was answered there, or its time ran out. */
async function untilSettled(signal: AbortSignal): Promise<void> {
  let seen = 0;
  let asked: number | null = null;
  while (!signal.aborted) {
    try {
      const response = await fetch(`/api/question?seen=${seen}`, { signal });
      const news = (await response.json()) as { seen: number; question?: number | null };
      seen = news.seen;
      if (news.question === undefined) continue;
      asked ??= news.question;
      if (news.question !== asked) return;
    } catch (error) {
      // The server may be restarting.
      console.debug(error);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

/** The AI SDK's own approval request, whose reason is the step in words. */
export function Approval({ approval: { id, requestReason }, onAnswer }: Props): ReactNode {
  // A step takes only its first answer, so this one just fetches what came of that.
  const goOn = useEffectEvent(() => onAnswer({ id, approved: false }));
  useEffect(() => {
    const stop = new AbortController();
    void untilSettled(stop.signal).then(() => stop.signal.aborted || goOn());
    return () => stop.abort();
  }, []);

  return (
    <div className="approval" role="group" aria-label="Approval">
      <p>
        May the agent <b>{requestReason}</b>?
      </p>
      <button onClick={() => onAnswer({ id, approved: false })}>Deny</button>
      <button className="primary" onClick={() => onAnswer({ id, approved: true })}>
        Approve
      </button>
    </div>
  );
}
