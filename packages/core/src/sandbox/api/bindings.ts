/** Functions of the code that pages can call. */
import { onEvent, send } from "../realm/link.ts";
import { BrowserContext } from "./context.ts";
import { decode, encode } from "./evaluation.ts";
import { expose, exposed, type Binding } from "./exposed.ts";
import { extend, type Disposer } from "./extend.ts";
import { allowOptions } from "./options.ts";
import { Page } from "./page.ts";
import { frameById } from "./registry.ts";

onEvent("bindingCalled", ({ id, call, frame: frameId, args }) => {
  const answer = async (): Promise<unknown> => {
    const frame = frameById(frameId);
    const source = { context: frame._page._context, page: frame._page, frame };
    return encode(await exposed.get(id)?.binding(source, ...(decode(args) as unknown[])));
  };
  const settle = (failed: boolean, value: unknown): Promise<void> =>
    send("exposeBinding", "binding.settle", { call, failed, value });
  void answer().then(
    (value) => settle(false, value),
    (error: unknown) => settle(true, encode(error)),
  );
});

for (const type of [Page, BrowserContext]) {
  const owner = type === Page ? "page" : "browserContext";
  const pageOf = (self: unknown): string | undefined =>
    self instanceof Page ? self._id : undefined;
  extend<Page | BrowserContext>(type, {
    async exposeBinding(name: string, binding: Binding, options?: object): Promise<Disposer> {
      allowOptions(`${owner}.exposeBinding`, options, []);
      return expose(`${owner}.exposeBinding`, pageOf(this), name, binding);
    },
    exposeFunction(name: string, callback: (...args: unknown[]) => unknown): Promise<Disposer> {
      return expose(`${owner}.exposeFunction`, pageOf(this), name, (_source, ...args) =>
        callback(...args),
      );
    },
  });
}
