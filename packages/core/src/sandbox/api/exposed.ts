import { send } from "../realm/link.ts";
import { disposer, type Disposer } from "./disposer.ts";

export type Binding = (source: object, ...args: unknown[]) => unknown;

/** By the number that the worker knows each by. Without `page`, it is in every tab. */
export const exposed = new Map<number, { name: string; page?: string; binding: Binding }>();
let lastId = 0;

export async function expose(
  api: string,
  page: string | undefined,
  name: string,
  binding: Binding,
): Promise<Disposer> {
  for (const other of exposed.values()) {
    if (other.name === name && (!page || !other.page || other.page === page))
      throw new Error(`${api}: Function "${name}" has been already registered`);
  }
  const id = ++lastId;
  exposed.set(id, { name, page, binding });
  await send(api, "binding.add", { id, page, name });
  return disposer(async () => {
    exposed.delete(id);
    await send(api, "binding.remove", { id });
  });
}
