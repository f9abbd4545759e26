import { onTestFinished } from "vitest";
import { serve } from "../support/site.ts";

/** A site for the current test, with run code that keeps a name in a cookie and in local storage. */
export async function serveLogin() {
  const site = await serve({ "/": "<title>Home</title>", "/silent": () => {} });
  onTestFinished(site.close);
  const visit = (script: string) =>
    `await page.goto("${site.origin}/"); return await page.evaluate(() => ${script})`;
  return {
    ...site,
    logIn: (name: string) =>
      visit(`{ document.cookie = "user=${name}; max-age=3600"; localStorage.user = "${name}" }`),
    whoAmI: visit("[document.cookie.slice(5), localStorage.user]"),
  };
}
