/** The one way in which every contender's browser is started. */

export const CHROME = process.env["CHROME_PATH"] ?? "/usr/bin/chromium";
/** One rule without a comma, because agent-browser splits its arguments there. */
export const LOOPBACK_ONLY = "--host-resolver-rules=MAP * 127.0.0.1";
export const VIEWPORT = { width: 1280, height: 720 };

export const LOCAL = { executablePath: CHROME, args: [LOOPBACK_ONLY], viewport: VIEWPORT };
