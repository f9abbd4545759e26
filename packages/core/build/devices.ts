import { devices } from "playwright-core";
import type { DevicePreset } from "../src/contract/bundle.ts";

/** Playwright's devices by name, so that `browser.device` means what it means there. */
export const devicePresets = Object.fromEntries(
  Object.entries(devices).map(([name, device]) => {
    const { defaultBrowserType: _, ...preset } = device;
    return [name, preset];
  }),
) satisfies Record<string, DevicePreset>;
