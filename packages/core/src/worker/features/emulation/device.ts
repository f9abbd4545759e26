import type { Protocol } from "devtools-protocol";
import type { DeviceSettings } from "../../../protocol/wire.ts";
import type { Browser } from "../../browser/model.ts";
import type { Context } from "../../browser/context.ts";
import type { CdpSession } from "../../kernel/cdp.ts";

/** The first that a user agent matches names its platform in client hints. */
const PLATFORMS: [RegExp, string][] = [
  [/Android/, "Android"],
  [/iPhone|iPad/, "iOS"],
  [/Macintosh/, "macOS"],
  [/Windows/, "Windows"],
  [/CrOS/, "Chrome OS"],
  [/Linux/, "Linux"],
];

/** Without these, `navigator.userAgentData` and the `Sec-CH-UA` headers would be empty. */
function clientHintsOf(userAgent: string, mobile: boolean): Protocol.Emulation.UserAgentMetadata {
  const platform = PLATFORMS.find(([pattern]) => pattern.test(userAgent))?.[1] ?? "";
  return { platform, mobile, platformVersion: "", architecture: "", model: "" };
}

/** Gives a session's requests, and its `navigator`, the user agent and the language. */
export function identify(session: CdpSession, device: DeviceSettings = {}): void {
  const { userAgent = "", locale, isMobile = false } = device;
  if (!userAgent && !locale) return;
  session.post("Network.setUserAgentOverride", {
    userAgent,
    acceptLanguage: locale,
    userAgentMetadata: userAgent ? clientHintsOf(userAgent, isMobile) : undefined,
  });
}

/** Tells every tab, frame and worker what device it is on, and where, before its first script. */
export class Device {
  constructor(browser: Browser) {
    const deviceOf = (context: Context): DeviceSettings =>
      context.emulation(browser.settings).device ?? {};
    browser.on("session", ({ tab, session }) => {
      const device = deviceOf(tab.context);
      const { locale, timezoneId, hasTouch } = device;
      identify(session, device);
      // These two hold for a whole process, so a frame that shares one is refused, and needs none.
      if (locale) session.post("Emulation.setLocaleOverride", { locale });
      if (timezoneId) session.post("Emulation.setTimezoneOverride", { timezoneId });
      if (hasTouch) session.post("Emulation.setTouchEmulationEnabled", { enabled: true });
    });
    browser.on("webWorker", ({ tab, session }) => identify(session, deviceOf(tab.context)));
    browser.on("serviceWorker", ({ context, session }) => identify(session, deviceOf(context)));
  }
}
