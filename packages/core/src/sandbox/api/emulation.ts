import type { Params } from "../../protocol/commands/index.ts";
import { send } from "../realm/link.ts";
import { clock } from "./clock.ts";
import { BrowserContext } from "./context.ts";
import { extend } from "./extend.ts";
import { Page } from "./page.ts";

extend(Page, {
  clock,
  emulateMedia(options: object = {}): Promise<void> {
    return send("page.emulateMedia", "page.emulateMedia", { page: this._id, options });
  },
  requestGC(): Promise<void> {
    return send("page.requestGC", "page.requestGC", { page: this._id });
  },
  /** As in a Playwright context that records none. */
  video: (): null => null,
});

extend(BrowserContext, {
  clock,
  setGeolocation(geolocation: Params<"context.setGeolocation">["geolocation"]): Promise<void> {
    return send("browserContext.setGeolocation", "context.setGeolocation", {
      geolocation: geolocation ?? null,
    });
  },
  grantPermissions(permissions: string[], options: object = {}): Promise<void> {
    return send("browserContext.grantPermissions", "context.grantPermissions", {
      permissions,
      options,
    });
  },
  clearPermissions(): Promise<void> {
    return send("browserContext.clearPermissions", "context.clearPermissions", {});
  },
});
