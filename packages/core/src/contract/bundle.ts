import { FRAME_BYTES } from "../protocol/frames.ts";
import { commands } from "./commands.ts";
import type { DeviceSettings } from "../protocol/wire.ts";
import { defaults, limits } from "./limits.ts";
import { messages } from "./messages.ts";
import { advertise, handoffNote, routinesNote, secretsNote } from "./tools.ts";

export const contract = {
  ...advertise(true),
  withoutCode: advertise(false),
  secretsNote,
  handoffNote,
  routinesNote,
  commands: commands(),
  messages,
  limits: { ...limits, frameBytes: FRAME_BYTES },
  defaults,
};

export interface DevicePreset extends DeviceSettings {
  viewport: { width: number; height: number };
}

/** `facade-bundle.json`: everything that a host in any language needs. */
export interface Bundle {
  /** The version of this shape. */
  version: 2;
  packageVersion: string;
  /**
   * `install` and `dispatch` are batch callbacks. `worker`, `page` and `sandbox` are the compressed
   * scripts, and input to `install`.
   * `portable` is never sent: it is an expression for a host's own JavaScript engine.
   */
  sources: {
    install: string;
    dispatch: string;
    worker: string;
    page: string;
    sandbox: string;
    portable: string;
  };
  contract: typeof contract & { devices: Record<string, DevicePreset> };
  /** Over `{ contract, sources }` as UTF-8 JSON with sorted keys and no spaces. */
  sha256: string;
}
