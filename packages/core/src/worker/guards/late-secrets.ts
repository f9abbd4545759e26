/** Secrets whose value is known only when it is entered: one-time codes, and the host's functions. */
import { Secret, TOTP, URI } from "otpauth";
import { inputError } from "../kernel/errors.ts";

/** How many past values stay hidden. */
const KEPT = 200;

export interface SecretValue {
  name: string;
  value: string;
}

/** They belong to the browser, whose pages still hold them when another facade attaches to it. */
let entered: SecretValue[] = [];

/** The values that have been entered so far, oldest first. */
export function enteredValues(): SecretValue[] {
  return entered;
}

export function remember(latest: SecretValue): void {
  const others = entered.filter(
    ({ name, value }) => name !== latest.name || value !== latest.value,
  );
  entered = [...others.slice(1 - KEPT), latest];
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
