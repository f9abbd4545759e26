import type { Protocol } from "devtools-protocol";
import type { Params } from "../../../protocol/commands/index.ts";
import type { Context } from "../../browser/context.ts";
import type { Browser, Tab } from "../../browser/model.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { ignore } from "../../kernel/errors.ts";

type Media = Params<"page.emulateMedia">["options"];
type Geolocation = Protocol.Emulation.SetGeolocationOverrideRequest;

class ContextEmulation {
  media: Media | undefined;
  geolocation: Geolocation | undefined;
}

/** What pages are told of their medium and their place. It outlasts the run that sets it. */
export class Emulation {
  readonly #browser: Browser;
  readonly #media = new WeakMap<Tab, Media>();

  constructor(browser: Browser) {
    this.#browser = browser;
    browser.on("session", ({ tab, session }) => {
      void this.#sendMedia(tab, session);
      const { geolocation } = tab.context.state(ContextEmulation);
      if (geolocation) session.post("Emulation.setGeolocationOverride", geolocation);
    });
  }

  /** For a context that has no tab yet. */
  presetMedia(context: Context, media: Media): void {
    context.state(ContextEmulation).media = media;
  }

  /** What `media` leaves out stays as it is, and `null` ends an emulation. */
  async setMedia(tab: Tab, media: Media): Promise<void> {
    this.#media.set(tab, { ...this.#media.get(tab), ...media });
    await Promise.all([...tab.sessions].map((session) => this.#sendMedia(tab, session)));
  }

  /** With `null`, the position is unavailable. */
  async setGeolocation(context: Context, position: Geolocation | null): Promise<void> {
    const geolocation = position ? { accuracy: 0, ...position } : {};
    context.state(ContextEmulation).geolocation = geolocation;
    const sessions = this.#browser.tabsOf(context).flatMap((tab) => [...tab.sessions]);
    await Promise.all(
      sessions.map((session) =>
        session.send("Emulation.setGeolocationOverride", geolocation).catch(ignore),
      ),
    );
  }

  async #sendMedia(tab: Tab, session: CdpSession): Promise<void> {
    const [shared, own] = [tab.context.state(ContextEmulation).media, this.#media.get(tab)];
    if (!shared && !own) return;
    const wanted = { ...shared, ...own };
    const features = Object.entries({
      "prefers-color-scheme": wanted.colorScheme,
      "prefers-contrast": wanted.contrast,
      "prefers-reduced-motion": wanted.reducedMotion,
      "forced-colors": wanted.forcedColors,
    }).map(([name, value]) => ({ name, value: value ?? "" }));
    await session
      .send("Emulation.setEmulatedMedia", { media: wanted.media ?? "", features })
      .catch(ignore);
  }
}
