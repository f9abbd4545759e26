import { FAILS, KIND } from "./helpers.js";

const home = { "/": `<input>` };

export default [
  {
    name: "bytes through evaluate",
    pages: home,
    code: `return [String(await page.evaluate(() => new ArrayBuffer(2))), await page.evaluate((bytes) => bytes.constructor.name, Buffer.from("hi"))];`,
  },
  {
    name: "a bigint and minus zero as text",
    pages: home,
    code: `
      const [message] = await Promise.all([page.waitForEvent("console"), page.evaluate(() => console.log(5n, -0))]);
      return [message.text(), String(await page.evaluateHandle("5n"))];`,
  },
  {
    name: "files for a text input",
    pages: home,
    code: `${FAILS} return await fails(() => page.locator("input").setInputFiles([]));`,
  },
  {
    name: "hover media queries match",
    pages: {
      "/": `<style>ul { display: none } @media (hover: hover) { nav:hover ul { display: block } }</style><nav>Menu<ul><li>Item</li></ul></nav>`,
    },
    code: `await page.hover("nav"); return [await page.isVisible("li"), await page.evaluate(() => matchMedia("(pointer: fine)").matches)];`,
  },
  {
    name: "scroll bars take no room",
    pages: { "/": `<div style="width:200px;height:50px;overflow:scroll"><p>Text</p></div>` },
    code: `return (await page.locator("p").boundingBox()).width;`,
  },
  {
    name: "a popup without a gesture",
    pages: { ...home, "/opens": `<script>window.open("/")</script>` },
    code: `return await Promise.all([page.waitForEvent("popup", { timeout: 3000 }), page.goto("{{origin}}/opens")]).then(([popup]) => popup.url(), ${KIND});`,
  },
  {
    name: "timers and frames run in a tab behind another",
    pages: home,
    code: `
      await context.newPage();
      return await page.evaluate(async () => {
        for (let n = 0; n < 10; n++) await new Promise((go) => (n % 2 ? setTimeout(go, 1) : requestAnimationFrame(go)));
        return [document.hidden, document.hasFocus()];
      });`,
  },
  {
    name: "the page sees nothing of the driver",
    pages: {
      "/": `<input><script>window.changes = 0; new MutationObserver(() => changes++).observe(document.documentElement, { attributes: true, subtree: true }); window.known = new Set(Object.keys(window))</script>`,
    },
    code: `
      await page.click("input");
      await page.locator("input").evaluate((e) => e.id);
      return await page.evaluate(() => [changes, Object.keys(window).filter((key) => key !== "known" && !known.has(key)), document.documentElement.children.length]);`,
  },
  {
    name: "errors are errors",
    pages: home,
    code: `
      const error = await page.click("#none", { timeout: 20 }).catch((thrown) => thrown);
      return [error instanceof Error, error.name, /^TimeoutError/.test(error.constructor.name), String(error).split("\\n")[0], typeof error.stack];`,
  },
  {
    name: "closing the page that the code began with",
    pages: home,
    code: `
      const tab = await context.newPage();
      await page.close();
      await tab.setContent("<p>Left</p>");
      return [page.isClosed(), context.pages().length, await tab.textContent("p"), page.url()];`,
  },
  {
    name: "what the code's own realm has",
    pages: home,
    code: `
      await new Promise((go) => setImmediate(go));
      return [typeof window, typeof document, structuredClone(new Map([[1, 2]])).get(1), new URL("/a?b=c", page.url()).searchParams.get("b"), btoa("a"), new TextDecoder().decode(Buffer.from("é")), new Intl.NumberFormat("de").format(1234.5), crypto.randomUUID().length, typeof performance.now()];`,
  },
];
