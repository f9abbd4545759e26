import type { useBrowser } from "../support/browser.ts";
import { bodyOf } from "./find-id.ts";

/** Opens a tab whose content a test can replace, which is cheaper than a navigation. */
export async function blankPage(open: ReturnType<typeof useBrowser>) {
  const opened = await open("<p>Blank</p>");
  const { tools } = opened;
  const read = (source: string) => tools.run(`return page.evaluate(${JSON.stringify(source)})`);
  /** Puts `html` in the page, and gives its snapshot. */
  const show = async (html: string) => {
    await tools.run(`await page.setContent(${JSON.stringify(`<!doctype html>${html}`)})`);
    return tools.snapshot();
  };
  const outline = async (html: string) => bodyOf(await show(html));
  const act = (...actions: object[]) => opened.text("run", { actions });
  return { ...opened, read, show, outline, act };
}

export function withoutIds(text: string): string {
  return text.replaceAll(/\[\d+-\d+\]/g, "[ID]");
}
