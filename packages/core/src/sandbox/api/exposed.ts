import { send } from "../realm/link.ts";
import { disposer, type Disposer } from "./disposer.ts";

export type Callback = (...args: unknown[]) => unknown;
export type Binding = (source: object, ...args: unknown[]) => unknown;

/** By the number that the worker knows each by. Without `page`, it is in every tab. */
export const exposed = new Map<number, { name: string; page?: string; binding: Binding }>();
let lastId = 0;

export async function expose(
  api: string,
  page: string | undefined,
  name: string,
  binding: Binding,
  hidden = false,
): Promise<Disposer> {
  for (const other of exposed.values()) {
    if (other.name === name && (!page || !other.page || other.page === page))
      throw new Error(`${api}: Function "${name}" has been already registered`);
  }
  const id = ++lastId;
  exposed.set(id, { name, page, binding });
  await send(api, "binding.add", { id, page, name, hidden });
  return disposer(async () => {
    exposed.delete(id);
    await send(api, "binding.remove", { id });
  });
}

/** Exposes the functions that were found in an argument, by the names that stand for them there. */
export function exposeCallbacks(
  api: string,
  page: string | undefined,
  callbacks: Map<string, Callback>,
): Promise<Disposer[]> {
  return Promise.all(
    [...callbacks].map(([name, callback]) =>
      expose(api, page, name, (_source, ...args) => callback(...args), true),
    ),
  );
}
