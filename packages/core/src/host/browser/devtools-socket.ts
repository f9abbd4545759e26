import { within } from "../waits.ts";

const ANSWER_MS = 30_000;

interface Message {
  id?: number;
  result?: unknown;
  error?: { message: string };
}

export type Send = <Result>(method: string, params?: object, sessionId?: string) => Promise<Result>;

/** The host's own short talk with a browser, before Stagehand connects or after it has gone. */
export async function talkTo<T>(
  { url, headers }: { url: string; headers?: Record<string, string> | undefined },
  talk: (send: Send) => Promise<T>,
): Promise<T> {
  const socket = new WebSocket(url, { headers });
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  const opened = Promise.withResolvers<unknown>();
  const closed = Promise.withResolvers<never>();
  const answer = <Result>(promise: Promise<Result>): Promise<Result> =>
    within(ANSWER_MS, Promise.race([promise, closed.promise]));
  const onEnd = (): void => closed.reject(new Error("the browser's debugging connection closed"));
  socket.addEventListener("open", opened.resolve);
  socket.addEventListener("error", onEnd);
  socket.addEventListener("close", onEnd);
  socket.addEventListener("message", ({ data }) => {
    const { id = 0, result, error } = JSON.parse(data as string) as Message;
    if (error) waiting.get(id)?.reject(new Error(error.message));
    else waiting.get(id)?.resolve(result);
  });

  try {
    await answer(opened.promise);
    return await talk(<Result>(method: string, params = {}, sessionId?: string) => {
      const reply = Promise.withResolvers<unknown>();
      const id = waiting.size + 1;
      waiting.set(id, reply);
      socket.send(JSON.stringify({ id, method, params, sessionId }));
      return answer(reply.promise as Promise<Result>);
    });
  } finally {
    socket.close();
  }
}
