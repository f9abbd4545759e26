type Class<Instance> = abstract new (...args: never[]) => Instance;

/** Adds members to a class from another file, so that each capability has a file of its own. */
export function extend<Instance>(
  type: Class<Instance>,
  members: object & ThisType<Instance>,
): void {
  for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(members))) {
    Object.defineProperty(type.prototype, name, { ...descriptor, enumerable: false });
  }
}

/** Adds methods that `call` carries out, given the method's name and arguments. */
export function forward<Instance>(
  type: Class<Instance>,
  names: readonly string[],
  call: (self: Instance, name: string, args: unknown[]) => unknown,
): void {
  for (const name of names) {
    extend(type, {
      [name](this: Instance, ...args: unknown[]): unknown {
        return call(this, name, args);
      },
    });
  }
}

export function invoke(holder: object, name: string, args: unknown[]): unknown {
  return Reflect.apply(Reflect.get(holder, name) as () => unknown, holder, args);
}

export interface Disposer extends AsyncDisposable {
  dispose(): Promise<void>;
}

/** What Playwright returns from `route`, `addInitScript` and their like. */
export function disposer(dispose: () => Promise<void>): Disposer {
  return { dispose, [Symbol.asyncDispose]: dispose };
}
