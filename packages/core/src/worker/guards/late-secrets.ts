/** Secrets whose value is known only when it is entered: one-time codes, and the host's functions. */
import { Secret, TOTP, URI } from "otpauth";
import { inputError } from "../kernel/errors.ts";

/** How many past values of one facade stay hidden, and of how many facades. */
const KEPT_VALUES = 200;
const KEPT_FACADES = 16;

/** The guard is made anew when facades take turns on a browser, and must not forget these. */
const entered = new Map<string, [name: string, value: string][]>();

/** The values that a facade has entered so far, oldest first. */
export function enteredBy(facade: string): [name: string, value: string][] {
  return entered.get(facade) ?? [];
}

export function remember(facade: string, name: string, value: string): void {
  const others = enteredBy(facade).filter((each) => each[0] !== name || each[1] !== value);
  entered.delete(facade);
  entered.set(facade, [...others.slice(1 - KEPT_VALUES), [name, value]]);
  for (const old of [...entered.keys()].slice(0, -KEPT_FACADES)) entered.delete(old);
}

/** `key` is the base32 that a site shows, spaces and all, or the address in its QR code. */
export function generatorOf(name: string, key: string): TOTP {
  try {
    const otp = /^\s*otpauth:/i.test(key)
      ? URI.parse(key.trim())
      : new TOTP({ secret: Secret.fromBase32(key.replaceAll(/[\s-]/g, "")) });
    if (otp instanceof TOTP && otp.secret.bytes.length > 0) return otp;
  } catch {
    // The library's message may quote the key.
  }
  throw inputError(
    "invalid_option",
    `The option secrets.${name}.totp must be a base32 key or an otpauth://totp/ address.`,
  );
}
