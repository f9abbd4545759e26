import type { Frame } from "../browser/frame.ts";
import { Traffic } from "../features/network/traffic.ts";

/** Chromium's codes that do not explain themselves. */
const REASONS: [RegExp, string][] = [
  [/AUTH_CREDENTIALS/, "it asks for a user name and password"],
  [/NAME_NOT_RESOLVED|NAME_RESOLUTION/, "no such host was found"],
  [/CONNECTION_REFUSED/, "no server answers there"],
  [/_CERT_|_SSL_/, "the connection is not secure"],
  [/BLOCKED_BY_RESPONSE|BLOCKED_BY_CSP/, "it may not be shown in a frame"],
];

/** Why a frame's document failed to load, or the error status that it came with. In our own words. */
export function loadProblemOf(frame: Frame): string | undefined {
  const request = frame.tab.browser.feature(Traffic).document(frame, frame.loaderId);
  const status = request?.response?.status ?? 0;
  const http = status >= 400 ? `HTTP ${status}` : undefined;
  if (!frame.unreachableUrl) return http;
  const code = request?.end?.errorText ?? frame.loadError;
  const reason = REASONS.find(([pattern]) => pattern.test(code))?.[1];
  const isStatusAlone = http && code.endsWith("HTTP_RESPONSE_CODE_FAILURE");
  return `failed to load: ${[http, !isStatusAlone && code, reason].filter(Boolean).join(", ")}`;
}
