/**
 * Counts the timers and animation frames that the page's own scripts have asked for. All worlds of a
 * document draw their IDs from the same two counters, so those that are not ours are the page's.
 */
let ours = 0;

for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"] as const) {
  Reflect.set(
    globalThis,
    name,
    new Proxy(globalThis[name], {
      apply: (schedule, _self, args): unknown => (
        (ours += 1),
        Reflect.apply(schedule, window, args)
      ),
    }),
  );
}

export function scheduledByPage(): number {
  const timer = setTimeout(() => {});
  const frame = requestAnimationFrame(() => {});
  clearTimeout(timer);
  cancelAnimationFrame(frame);
  return timer + frame - ours;
}

/** Unlike a timer, this is never throttled. */
export async function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
}
