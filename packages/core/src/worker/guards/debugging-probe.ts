/**
 * Recognises the debugging port of any browser, whoever started it and however lately. A list of
 * ports would miss those of other programs, and one that opens in the middle of a call.
 */
import { ignore } from "../kernel/errors.ts";

/** Such a port serves nothing but an empty page outside these paths. */
export const DEBUGGING_GLOBS = ["http://*/json*", "http://*/devtools/*"];
const PATH = /^\/(json(\/|$)|devtools\/)/;
/** Its answer, and its answer to a request that names it by another host than its address. */
const ANSWER = /"webSocketDebuggerUrl"|^Host header is specified/;
const ANSWER_MS = 10_000;
/** One request is judged in several places. */
const SHARED_MS = 2_000;

const asked = new Map<string, Promise<boolean>>();

export function hasDebuggingPath(url: URL): boolean {
  return url.protocol === "http:" && PATH.test(url.pathname);
}

export function isDebuggingPort({ origin }: URL): Promise<boolean> {
  const answer = asked.get(origin) ?? ask(origin);
  asked.set(origin, answer);
  return answer;
}

async function ask(origin: string): Promise<boolean> {
  const signal = AbortSignal.timeout(ANSWER_MS);
  try {
    const init = { signal, credentials: "omit", redirect: "manual", cache: "no-store" } as const;
    return ANSWER.test(await (await fetch(`${origin}/json/version`, init)).text());
  } catch (error) {
    // A browser that is too busy to answer is still one.
    return ignore(error) ?? signal.aborted;
  } finally {
    setTimeout(() => asked.delete(origin), SHARED_MS);
  }
}
