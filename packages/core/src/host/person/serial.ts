let last = Date.now() * 1_000;

/** A page outlasts a browser and a service, so what it has seen of one must never match the next. */
export function nextSerial(): number {
  return ++last;
}
