import { useBrowser } from "../support/browser.ts";
import { idOf } from "../view/find-id.ts";

/** One browser for a file. `start` opens a page and takes the snapshot that `id` looks in. */
export function useActions() {
  const open = useBrowser();
  return async function start(...args: Parameters<typeof open>) {
    const opened = await open(...args);
    const snapshot = await opened.text("snapshot");
    return {
      ...opened,
      snapshot,
      id: (name: string) => idOf(snapshot, name),
      act: (...actions: object[]) => opened.text("run", { actions }),
      read: (source: string) => opened.tools.run(`return page.evaluate(${JSON.stringify(source)})`),
    };
  };
}
