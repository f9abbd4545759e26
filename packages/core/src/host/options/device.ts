import bundle from "embedded:bundle";
import type { Settings } from "../../protocol/wire.ts";
import type { DeviceOptions } from "./browser-options.ts";

type Preset = (typeof bundle.contract.devices)[string];

export function presetOf(device: string | undefined): Preset | undefined {
  const { devices } = bundle.contract;
  return device !== undefined && Object.hasOwn(devices, device) ? devices[device] : undefined;
}

/** A few names that begin as this one does, or else some well-known ones. */
export function devicesLike(name: string): string[] {
  const [word = ""] = name.toLowerCase().match(/[a-z]+/) ?? [];
  const upright = Object.keys(bundle.contract.devices).filter((it) => !it.endsWith("landscape"));
  const same = upright.filter((it) => it.toLowerCase() === name.toLowerCase());
  const alike = word ? upright.filter((it) => it.toLowerCase().startsWith(word)).slice(-4) : [];
  return [same, alike].find((list) => list.length > 0) ?? ["iPhone 15", "Pixel 7"];
}

/** Also takes a locale as `LANG` spells it, such as "de_CH.UTF-8". */
export function languageTagOf(locale: string): string {
  return locale.replace(/[.@].*/, "").replaceAll("_", "-");
}

/** The preset with the options laid over it. */
export function deviceOf(options: DeviceOptions): Pick<Settings, "viewport" | "device"> {
  const preset = presetOf(options.device);
  const viewport = options.viewport ?? preset?.viewport;
  const device = {
    deviceScaleFactor: options.deviceScaleFactor ?? preset?.deviceScaleFactor,
    hasTouch: options.hasTouch ?? preset?.hasTouch,
    userAgent: options.userAgent ?? preset?.userAgent,
    isMobile: preset?.isMobile,
    screen: options.viewport ? undefined : preset?.screen,
    locale: options.locale && languageTagOf(options.locale),
    timezoneId: options.timezoneId,
  };
  const any = Object.values(device).some((value) => value !== undefined);
  return { viewport: viewport && { ...viewport }, ...(any && { device }) };
}

/** What is left for a provider. */
export function withoutDevice<T extends DeviceOptions>(options: T): Omit<T, keyof DeviceOptions> {
  const {
    device: _device,
    viewport: _viewport,
    deviceScaleFactor: _scale,
    hasTouch: _touch,
    userAgent: _agent,
    locale: _locale,
    timezoneId: _zone,
    ...rest
  } = options;
  return rest;
}
