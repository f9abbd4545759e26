import type { Frame } from "../browser/model.ts";
import { Traffic } from "../features/network/traffic.ts";

/** Chromium's errors in a person's words. The first that matches counts. */
const REASONS: [RegExp, string][] = [
  [/AUTH/, "it asks for a user name and password"],
  [/NAME_NOT_RESOLVED/, "there is no such host"],
  [/CONNECTION_REFUSED/, "nothing answers at that address"],
  [/TIMED_OUT/, "the server took too long"],
  [/CERT|SSL/, "the connection is not secure"],
  [/TOO_MANY_REDIRECTS/, "it redirects in a circle"],
  [/INTERNET_DISCONNECTED/, "the browser is offline"],
  [/EMPTY_RESPONSE|CONNECTION_(RESET|CLOSED)/, "the server hung up"],
  [/CACHE_MISS/, "it was the answer to a form, which is not sent again"],
  [/BLOCKED_BY_(RESPONSE|CSP)/, "it may not be shown in a frame"],
];

interface LoadOutcome {
  /** The HTTP status, if that is an error. */
  status?: number;
  /** Chromium's error, if the document did not load. */
  code?: string;
  reason?: string;
}

export function loadOutcomeOf(frame: Frame): LoadOutcome {
  const request = frame.tab.browser.feature(Traffic).document(frame, frame.loaderId);
  const answered = request?.response?.status ?? 0;
  const status = answered >= 400 ? answered : undefined;
  if (!frame.unreachableUrl) return { status };
  const code = request?.end?.errorText ?? frame.loadError;
  return { status, code, reason: REASONS.find(([pattern]) => pattern.test(code))?.[1] };
}

/** Why a frame's document failed to load, or the error status that it came with. */
export function loadProblemOf(frame: Frame): string | undefined {
  const { status, code, reason } = loadOutcomeOf(frame);
  const http = status ? `HTTP ${status}` : undefined;
  return code ? `failed to load: ${http ?? code}${reason ? `, ${reason}` : ""}` : http;
}
