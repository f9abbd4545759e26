import { send } from "../realm/link.ts";
import { disposer, type Disposer } from "./disposer.ts";
import type { Owner } from "./owner.ts";

export type Callback = (...args: unknown[]) => unknown;
export type Binding = (source: object, ...args: unknown[]) => unknown;

/** By the number that the worker knows each by. */
export const exposed = new Map<number, { name: string; owner: Owner; binding: Binding }>();
let lastId = 0;

function overlap(one: Owner, other: Owner): boolean {
  return one.context === other.context && (!one.page || !other.page || one.page === other.page);
}

export async function expose(
  api: string,
  owner: Owner,
  name: string,
  binding: Binding,
  hidden = false,
): Promise<Disposer> {
  for (const other of exposed.values()) {
    if (other.name === name && overlap(other.owner, owner))
      throw new Error(`${api}: Function "${name}" has been already registered`);
  }
  const id = ++lastId;
  exposed.set(id, { name, owner, binding });
  await send(api, "binding.add", { id, page: owner.page, context: owner.context, name, hidden });
  return disposer(async () => {
    exposed.delete(id);
    await send(api, "binding.remove", { id });
  });
}

/** Exposes the functions that were found in an argument, by the names that stand for them there. */
export function exposeCallbacks(
  api: string,
  owner: Owner,
  callbacks: Map<string, Callback>,
): Promise<Disposer[]> {
  return Promise.all(
    [...callbacks].map(([name, callback]) =>
      expose(api, owner, name, (_source, ...args) => callback(...args), true),
    ),
  );
}
