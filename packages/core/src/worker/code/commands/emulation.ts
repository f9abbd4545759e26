import type { Protocol } from "devtools-protocol";
import type { emulationCommands } from "../../../protocol/commands/emulation.ts";
import { Emulation } from "../../features/emulation/emulation.ts";
import { Clock } from "../clock.ts";
import type { Handlers } from "../run.ts";

const PERMISSIONS = new Set([
  "accelerometer",
  "ambient-light-sensor",
  "background-sync",
  "clipboard-read",
  "clipboard-write",
  "geolocation",
  "gyroscope",
  "magnetometer",
  "midi",
  "notifications",
  "payment-handler",
  "screen-wake-lock",
  "storage-access",
]);
/** These would hand a page the machine's devices or its network, with nobody there to agree. */
const WITHHELD = /^(camera|microphone|midi-sysex|local-fonts|local-network-access)$/;

function descriptor(name: string): Protocol.Browser.PermissionDescriptor {
  if (WITHHELD.test(name))
    throw new Error(`The permission ${name} is not supported. Carry on without it.`);
  if (!PERMISSIONS.has(name)) throw new Error(`Unknown permission: ${name}`);
  return { name };
}

export const emulationHandlers: Handlers<typeof emulationCommands> = {
  "page.emulateMedia": ({ page, options }, _progress, run) =>
    run.browser.feature(Emulation).setMedia(run.tab(page), options),
  async "page.requestGC"({ page }, _progress, run) {
    await run.tab(page).session.send("HeapProfiler.collectGarbage");
  },
  "context.setGeolocation": ({ context, geolocation }, _progress, run) =>
    run.browser.feature(Emulation).setGeolocation(run.context(context), geolocation),
  async "context.grantPermissions"({ context, permissions, options }, _progress, run) {
    const origin = options.origin && new URL(options.origin).origin;
    const browserContextId = run.context(context).id;
    const { root } = run.browser.connection;
    await Promise.all(
      permissions.map(descriptor).map((permission) =>
        root.send("Browser.setPermission", {
          permission,
          origin,
          browserContextId,
          setting: "granted",
        }),
      ),
    );
  },
  async "context.clearPermissions"({ context }, _progress, run) {
    const browserContextId = run.context(context).id;
    await run.browser.connection.root.send("Browser.resetPermissions", { browserContextId });
  },
  "clock.change": ({ context, change, ms }, progress, run) =>
    run.part(Clock).change(progress, run.context(context), change, ms),
};
