const page = (script) => ({
  "/": `<p>One</p><p>Two</p><button onclick="this.textContent = 'Hit'">Go</button><script>${script}</script>`,
});

export default [
  {
    name: "array methods are gone",
    pages: page(
      `for (const name of ["map", "push", "filter", "find", "unshift", "forEach", "reduce"]) Array.prototype[name] = null;`,
    ),
    code: `
      await page.exposeFunction("add", (a, b) => a + b);
      return [await page.evaluate("1 + 1"), await page.evaluate(({ list }) => list[1], { list: [1, 2] }), await page.evaluate(() => add(5, 6))];`,
  },
  {
    name: "the additions of old libraries",
    pages: page(`
      Array.prototype.toJSON = function () { return "[not json]"; };
      Array.from = (value) => [value];
      Object.prototype.extend = function () {};
      String.prototype.toJSON = () => "text";`),
    code: `
      return [await page.evaluate((given) => ({ given, list: [[1], "a"] }), { a: [1] }), await page.$$eval("p", (all) => all.length)];`,
  },
  {
    name: "global classes are replaced",
    pages: page(`
      const native = Promise;
      window.Promise = function (run) { this.then = (...args) => new native(run).then(...args); };
      window.URL = "address";
      window.Date = window.RegExp = class {};`),
    code: `
      await page.exposeFunction("echo", (value) => value);
      return [await page.evaluate(() => new Promise((resolve) => resolve(4))), await page.evaluate(() => ({ pattern: /a/g })).then(({ pattern }) => String(pattern)), await page.evaluate(async () => echo({ n: [1] }))];`,
  },
  {
    name: "awkward text and shared objects reach an exposed function",
    pages: page(""),
    code: `
      await page.exposeFunction("look", (text, pair, bytes) => [[...text].map((unit) => unit.codePointAt(0)), pair[0] === pair[1], pair[0].self === pair[0], [...bytes]]);
      return page.evaluate(() => {
        const shared = {};
        shared.self = shared;
        return look(String.fromCharCode(0, 10, 31, 34, 92, 127, 0x2028, 0xd83d, 0xde00), [shared, shared], new Int16Array([-1, 2]));
      });`,
  },
];
