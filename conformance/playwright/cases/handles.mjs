import { FAILS } from "./helpers.js";

const framed = {
  "/": `<p id="top">Top</p><iframe name="child" src="/child" style="margin:150px"></iframe>`,
  "/child": `<button onclick="top.clicked = this.textContent">Inner</button><iframe name="leaf" srcdoc="<i>Leaf</i>"></iframe>`,
  "/popup": `<iframe name="far" srcdoc="Far"></iframe>`,
};
const NAME = `const name = (frame) => frame && (frame.name() || new URL(frame.url()).pathname);`;

export default [
  {
    name: "the frames of an element that was reached from another frame",
    pages: framed,
    code: `${NAME}
      const reach = ["frames[0].document.body", "frames[0].document", "frames[0].document.documentElement", "frames[0].document.querySelector('iframe')", "frames[0][0].document.querySelector('i').firstChild", "document.body"];
      const found = [];
      for (const path of reach) {
        const handle = await page.evaluateHandle(path);
        found.push([name(await handle.ownerFrame()), name(await handle.contentFrame())]);
      }
      const loose = await page.evaluateHandle(() => new DOMParser().parseFromString("<p>", "text/html").body);
      return [found, await loose.ownerFrame()];`,
  },
  {
    name: "an element that was adopted by a frame or a popup",
    pages: framed,
    code: `${NAME}
      const p = await page.$("#top");
      const owners = [await p.ownerFrame()];
      await p.evaluate((p) => frames[0].document.body.append(p));
      owners.push(await p.ownerFrame());
      const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => { window.other = open("/popup"); })]);
      await popup.waitForSelector("iframe");
      await p.evaluate((p) => other.document.body.append(p));
      owners.push(await p.ownerFrame());
      return [owners.map(name), await p.textContent()];`,
  },
  {
    name: "a handle prints as its element",
    pages: {
      "/": `<div id="outer" name="value"><b>Bold\n text</b><input checked type="checkbox"></div>`,
    },
    code: `
      const handles = [await page.$("#outer"), ...(await page.$$("b, input")), await page.waitForSelector("b"), await page.evaluateHandle(() => document.querySelector("b").firstChild),
        await page.evaluateHandle(() => document), (await (await page.evaluateHandle(() => [document.head])).getProperties()).get("0")];
      await page.waitForTimeout(300);
      return handles.map(String);`,
  },
  {
    name: "an exposed function returns handles",
    pages: framed,
    code: `
      const [object, p] = [await page.evaluateHandle(() => (window.own = { n: 1 })), await page.$("#top")];
      await page.exposeFunction("alone", () => object);
      await page.exposeBinding("nested", async ({ frame }) => ({ list: [p, object], body: await frame.$("body") }));
      return page.evaluate(async () => {
        const { list, body } = await nested();
        return [(await alone()) === own, list[0].id, list[1] === own, body === document.body];
      });`,
  },
  {
    name: "a callback returns a handle",
    pages: framed,
    code: `
      return page.evaluate(async ({ find }) => (await find("#top")).found.textContent,
        { find: async (selector) => ({ found: await page.$(selector) }) }, { exposeFunctions: true });`,
  },
  {
    name: "an init script with functions",
    pages: framed,
    code: `${FAILS}
      const calls = [];
      const script = await page.addInitScript(({ hooks, when }) => { window.answer = hooks[0](location.pathname, when.getTime()); },
        { hooks: [(path, time) => calls.push(path) && time + 1], when: new Date(5) }, { exposeFunctions: true });
      await page.goto("{{origin}}/popup");
      const answers = await Promise.all(page.frames().map((frame) => frame.evaluate(() => window.answer)));
      await script.dispose();
      await page.reload();
      return [answers, calls.sort(), await page.evaluate(() => "answer" in window), await fails(() => page.addInitScript("1", () => {}, { exposeFunctions: true })).then((text) => text.includes("to be a function"))];`,
  },
];
