/** A function that throws, and tells `docs/playwright-support.md` what it would say. */
export function refusal(name: string, instead: string): () => never {
  return Object.assign(
    function refuse(): never {
      throw new Error(`${name} is not supported. ${instead}`);
    },
    { _instead: instead },
  );
}

/** Stands for an object such as `context.tracing`, all of whose methods are refused. Its type fits any of them. */
export function refusedObject(name: string, instead: string): never {
  return new Proxy(
    { _instead: instead },
    {
      get(target, key): unknown {
        // Awaiting or printing the object must not look like a call of one of its methods.
        if (typeof key === "symbol" || key in target || key === "then" || key === "toJSON")
          return Reflect.get(target, key);
        return refusal(`${name}.${key}`, instead);
      },
    },
  ) as never;
}
