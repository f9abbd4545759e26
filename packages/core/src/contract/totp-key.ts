const BASE32 = /^[a-z2-7]{8,}=*$/i;
const ADDRESS = /^otpauth:\/\/totp\/[^?]+\?(?:.*&)?secret=[a-z2-7]{8,}(?:=|%3D)*(?:&|$)/i;

/** Whether this is the key that a site shows, spaces and all, or the address in its QR code. */
export function isTotpKey(key: string): boolean {
  return BASE32.test(key.replaceAll(/[\s-]/g, "")) || ADDRESS.test(key.trim());
}
