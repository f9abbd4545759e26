import { CRASH } from "./helpers.js";

const passes = `
      const passes = (check) => Promise.resolve().then(check).then(() => true, ({ message }) => ${CRASH}.test(message) && message);
      const quick = expect.configure({ timeout: 300 });`;
const shop = {
  "/": `
    <title> The  shop </title>
    <h1 id="top" class="big red" data-n="1" style="color:rgb(1,2,3)">  Hello
      <span hidden>secret</span>World </h1>
    <ul><li class="a">One</li><li class="a b">Two</li><li>Three</li></ul>
    <input id="name" value="Ada" aria-label="Name" aria-describedby="top" autofocus><input id="box" type="checkbox" checked><input id="off" disabled>
    <select multiple><option selected>a<option>b<option selected>c</select><p id="void"></p><p id="far" style="margin-top:3000px">Far</p>`,
};

export default [
  {
    name: "state matchers",
    slow: true,
    pages: shop,
    code: `${passes}
      await page.focus("#name");
      const rows = [["toBeVisible"], ["toBeVisible", { visible: false }], ["toBeHidden"], ["toBeAttached"], ["toBeAttached", { attached: false }], ["toBeEnabled"], ["toBeDisabled"], ["toBeEditable"], ["toBeEditable", { editable: false }], ["toBeEmpty"], ["toBeFocused"], ["toBeChecked"], ["toBeChecked", { checked: false }]];
      return await Promise.all(["#name", "#box", "#off", "#none"].map(async (id) => (await Promise.all(rows.flatMap(([name, options]) => {
        const assertion = expect(page.locator(id));
        return [assertion, assertion.not].map((each) => passes(() => each[name]({ timeout: 900, ...options })));
      }))).map(Number).join("")));`,
  },
  {
    name: "text matchers",
    pages: shop,
    code: `${passes}
      const [h1, li] = [quick(page.locator("h1")), quick(page.locator("li"))];
      return await Promise.all([
        () => h1.toHaveText("Hello secretWorld"), () => h1.toHaveText("Hello World", { useInnerText: true }), () => h1.toHaveText("hello"), () => h1.toHaveText(/hello/, { ignoreCase: true }),
        () => h1.toContainText("WORLD", { ignoreCase: true }), () => h1.not.toContainText("Bye"), () => li.toHaveText(["One", /T/, "Three"]), () => li.toHaveText(["One"]),
        () => li.toContainText(["On", "ree"]), () => li.toContainText(["ree", "On"]), () => li.toHaveText("One"), () => li.toHaveCount(3), () => li.not.toHaveCount(3),
        () => quick(page.locator("dd")).toHaveCount(0), () => quick(page.locator("dd")).toHaveText([]), () => quick(page.locator("dd")).not.toHaveText("x"),
      ].map(passes));`,
  },
  {
    name: "attribute, style and value matchers",
    pages: shop,
    code: `${passes}
      const at = (selector) => quick(page.locator(selector));
      await page.$eval("h1", (e) => (e.own = { list: [1] }));
      return await Promise.all([
        () => at("h1").toHaveAttribute("data-n"), () => at("h1").toHaveAttribute("data-n", "2"), () => at("h1").not.toHaveAttribute("lang"), () => at("h1").toHaveAttribute("class", /BIG/, { ignoreCase: true }),
        () => at("h1").toHaveClass("big"), () => at("h1").toHaveClass(/big/), () => at("h1").toContainClass("red big"), () => at("li").toHaveClass(["a", "a b", ""]), () => at("h1").toHaveId("top"),
        () => at("h1").toHaveCSS("color", "rgb(1, 2, 3)"), () => at("h1").toHaveRole("heading"), () => at("h1").toHaveJSProperty("own", { list: [1] }), () => at("#box").toHaveJSProperty("checked", false),
        () => at("#name").toHaveValue(/^A/), () => at("#name").toHaveValue(""), () => at("select").toHaveValues(["a", /c/]), () => at("#name").toHaveAccessibleName("Name"),
        () => at("#name").toHaveAccessibleDescription("Hello World"), () => at("h1").toBeInViewport({ ratio: 1, timeout: 2000 }), () => at("#far").toBeInViewport(),
      ].map(passes));`,
  },
  {
    name: "page and response matchers",
    pages: shop,
    code: `${passes}
      return await Promise.all([
        () => quick(page).toHaveTitle("The shop"), () => quick(page).toHaveTitle(/cart/), () => quick(page).toHaveURL("{{origin}}/"), () => quick(page).toHaveURL("{{origin}}"), () => quick(page).toHaveURL(/HTTP/, { ignoreCase: true }),
        () => quick(page).toHaveURL((url) => url.pathname === "/"), () => quick(page).toHaveURL("**/"), () => quick(page).not.toHaveURL(/cart/), () => quick(page).toBeVisible(), () => quick("text").toHaveText("text"),
        async () => expect(await page.request.get("{{origin}}/")).toBeOK(), async () => expect(await page.request.get("{{origin}}/none")).toBeOK(),
      ].map(passes));`,
  },
  {
    name: "matchers wait, also across a navigation and in frames",
    pages: {
      "/": `<button onclick="setTimeout(() => (location = '/next'), 60)">Go</button>`,
      "/next": `<title>Next</title><iframe src="{{other}}/inner"></iframe>`,
      "/inner": `<p>Wait</p><script>setTimeout(() => (document.querySelector("p").textContent = "Ready"), 80)</script>`,
    },
    code: `
      await page.click("button");
      await expect(page.frameLocator("iframe").locator("p")).toHaveText("Ready");
      await expect(page).toHaveURL(/next$/);
      await expect(page).toHaveTitle("Next");
      await expect(page.locator("button")).toBeHidden();
      return page.url();`,
  },
  {
    name: "a failure says what was expected and received",
    pages: shop,
    code: `
      const error = await expect(page.locator("#far"), "my note").toHaveText("Near", { timeout: 300 }).catch((thrown) => thrown);
      const missing = await expect(page.locator("#none")).toBeVisible({ timeout: 300 }).catch((thrown) => thrown);
      const text = error.message.replace(/\\u001b\\[\\d+m/g, "");
      return [error.name, ...["my note", "toHaveText", "locator('#far')", 'Expected: "Near"', 'Received: "Far"', "300ms"].map((part) => text.includes(part)), missing.message.includes("element(s) not found")];`,
  },
  {
    name: "poll and toPass",
    pages: shop,
    code: `${passes}
      let [a, b] = [0, 0];
      await expect.poll(async () => ++a, { intervals: [10] }).toBeGreaterThan(2);
      await expect(async () => expect(++b).toBe(3)).toPass({ intervals: [10] });
      return [a, b, await passes(() => expect.poll(() => 1, { timeout: 100 }).not.toBe(1)), await passes(() => expect(() => { throw new Error(); }).toPass({ timeout: 100 }))];`,
  },
  {
    name: "value matchers",
    pages: shop,
    code: `${passes}
      class Box { n = 1; }
      const loop = () => { const o = {}; o.o = o; return o; };
      const boom = () => { throw new TypeError("bad input"); };
      const rows = [
        [NaN, "toBe", NaN], [0, "toBe", -0], [{}, "toBe", {}], [{ a: undefined, b: [1] }, "toEqual", { b: [1] }], [{ a: undefined }, "toStrictEqual", {}], [new Box(), "toEqual", { n: 1 }], [new Box(), "toStrictEqual", { n: 1 }],
        [[1], "toEqual", [1, undefined]], [[], "toEqual", {}], [new Set([1, [2]]), "toEqual", new Set([[2], 1])], [new Map([[1, 2]]), "toEqual", new Map([[1, 3]])], [new Date(1), "toEqual", new Date(2)], [loop(), "toEqual", loop()], [Buffer.from("a"), "toEqual", Buffer.from("a")],
        [{ a: { b: 1, c: 2 } }, "toMatchObject", { a: { b: 1 } }], [[{ a: 1, b: 2 }], "toMatchObject", [{ a: 1 }]], [{ a: [1, 2] }, "toMatchObject", { a: [1] }], [0.1 + 0.2, "toBeCloseTo", 0.3], [2, "toBeGreaterThan", 1], ["2", "toBeGreaterThan", 1], [1, "toBeLessThanOrEqual", 1],
        ["abc", "toContain", "bc"], [[{}], "toContain", {}], [[{}], "toContainEqual", {}], [new Set([1]), "toContain", 1], [null, "toContain", "a"], ["abc", "toHaveLength", 3], ["abc", "toMatch", /^b/], ["a.c", "toMatch", "."],
        [{ a: [{ b: 1 }] }, "toHaveProperty", "a[0].b", 1], [{ a: 1 }, "toHaveProperty", "b"], [[], "toBeInstanceOf", Array], ["", "toBeFalsy"], [null, "toBeDefined"], [null, "toBeNull"], [boom, "toThrow", "bad"], [boom, "toThrow", RangeError], [() => 1, "toThrow"],
        [{ id: 1, tags: ["x", "y"] }, "toEqual", { id: expect.any(Number), tags: expect.arrayContaining(["y"]) }], [{ a: "text", b: 1 }, "toEqual", expect.objectContaining({ a: expect.stringMatching(/^t/) })],
        [null, "toEqual", expect.anything()], ["abc", "toEqual", expect.not.stringContaining("z")], [[1.001], "toEqual", expect.arrayOf(expect.closeTo(1))],
      ];
      const results = [];
      for (const [value, name, ...args] of rows) results.push(name + +(await passes(() => expect(value)[name](...args))) + +(await passes(() => expect(value).not[name](...args))));
      return [results, await Promise.all([() => expect(page.title()).resolves.toContain("shop"), () => expect(Promise.reject(new Error("no"))).rejects.toThrow("no"), () => expect(page.title()).rejects.toThrow()].map(passes))];`,
  },
  {
    name: "equality of values that have no properties",
    pages: shop,
    code: `${passes}
      const makers = [(n) => new URLSearchParams({ n }), (n) => new Headers({ n }), (n) => Object(n), (n) => Object(String(n)), (n) => Object(n > 1), (n) => new URL("http://a/" + n),
        (n) => new Error(String(n)), (n) => new Uint8Array([n]), (n) => new Uint8Array([n]).buffer, (n) => new Set([{ n }]), (n) => [n].values(), (n) => ({ [Symbol.for("key")]: n })];
      const results = [];
      for (const make of makers) {
        let row = "";
        for (const name of ["toEqual", "toStrictEqual", "toMatchObject"])
          for (const other of [1, 2]) row += +(await passes(() => expect({ it: make(1) })[name]({ it: make(other) })));
        results.push(row);
      }
      return results;`,
  },
  {
    name: "matchers given a wrong kind of argument",
    pages: shop,
    code: `${passes}
      const h1 = page.locator("h1");
      const rows = [
        [1, "toBeGreaterThan", "0"], [1, "toBeLessThan"], [1, "toBeCloseTo", "1"], [[], "toHaveLength", "0"], [[], "toHaveLength", -1], [5, "toHaveLength", 1], ["1", "toMatch", 1], ["1", "toContain", 1], [undefined, "toContainEqual", 1],
        [{}, "toMatchObject", "a"], [{}, "toBeInstanceOf", "Object"], [null, "toHaveProperty", "a"], [{}, "toHaveProperty", 1], [{}, "toHaveProperty", []], [null, "toBeNull", null], [1, "toBeTruthy", 1], [() => {}, "toThrow", 5], [1, "toThrow"],
        [h1, "toHaveText", 5], [h1, "toContainText"], [h1, "toHaveCount", "1"], [h1, "toHaveId", ["top"]], [h1, "toContainClass", /big/], [h1, "toHaveRole", /heading/], [h1, "toHaveCSS", "color", 5],
        [page, "toHaveURL", 5], [page, "toHaveURL", {}], [page, "toHaveTitle", 5],
      ];
      const verdicts = await Promise.all(rows.map(async ([value, name, ...args]) =>
        [name, await passes(() => quick(value)[name](...args)), await passes(() => quick(value).not[name](...args))].join(" ")));
      return [verdicts, await Promise.all([
        () => expect("1").not.toEqual(expect.stringContaining(1)), () => expect(1).not.toEqual(expect.any()), () => expect([]).not.toEqual(expect.arrayContaining("a")), () => expect({}).not.toEqual(expect.objectContaining(1)),
        () => expect(1).not.toEqual(expect.closeTo("2")), () => expect.poll(1).toBe(1), () => expect(1).resolves.toBe(1), () => expect.poll(async () => 1).resolves.toBe(1),
      ].map(passes))];`,
  },
  {
    name: "toMatchAriaSnapshot",
    pages: {
      "/": `<h1>Orders 12</h1><ul><li><a href="/one">One</a></li><li>Two</li></ul><input type="checkbox" aria-label="Paid" checked><button onclick="setTimeout(() => (this.textContent = 'Done'), 50)">Go</button>`,
    },
    code: `${passes}
      const [body, list] = [page.locator("body"), page.locator("ul")];
      const verdicts = await Promise.all([
        () => quick(page).toMatchAriaSnapshot(\`
          - heading /Orders \\\\d+/ [level=1]

          - list:
            - listitem: Two
        \`),
        async () => quick(body).toMatchAriaSnapshot(await body.ariaSnapshot()), () => quick(body).toMatchAriaSnapshot("- checkbox [checked=false]"), () => quick(body).not.toMatchAriaSnapshot("- table"),
        () => quick(list).toMatchAriaSnapshot("- link:\\n  - /url: /one"), () => quick(list).toMatchAriaSnapshot("- list:\\n  - /children: equal\\n  - listitem: Two"),
        () => quick(body).not.toMatchAriaSnapshot("heading: no list"), () => quick(page.locator("dd")).toMatchAriaSnapshot("- list"),
      ].map(passes));
      await page.click("button");
      await expect(body).toMatchAriaSnapshot('- button "Done"');
      const { message } = await quick(list).toMatchAriaSnapshot("- listitem: Three").catch((error) => error);
      return [verdicts, ["Three", "Two"].map((part) => message.includes(part))];`,
  },
  {
    name: "soft assertions that hold",
    pages: shop,
    code: `
      expect.soft(1, "note").toBe(1);
      await expect.soft(page.locator("li")).toHaveCount(3);
      await expect.soft.poll(() => 2).toBe(2);
      expect.configure({ soft: true })([1]).toEqual([expect.any(Number)]);
      return "held";`,
  },
];
