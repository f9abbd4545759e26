const home = { "/": `<p>Home</p>`, "/echo": { echo: true } };

export default [
  {
    name: "a cookie's fields and their defaults",
    pages: home,
    code: `
      const expires = Math.floor(Date.now() / 1000) + 3600;
      await context.addCookies([
        { name: "a", value: "1", url: "{{origin}}/shop/basket" },
        { name: "b", value: "2", domain: ".shop.test", path: "/", expires, httpOnly: true, secure: true, sameSite: "None" },
      ]);
      const cookies = (await context.cookies()).sort((x, y) => x.name.localeCompare(y.name));
      return cookies.map((cookie) => ({ ...cookie, expires: cookie.expires === expires || cookie.expires }));`,
  },
  {
    name: "cookies by address",
    pages: home,
    code: `
      await context.addCookies([
        { name: "wide", value: "1", domain: ".shop.test", path: "/" },
        { name: "deep", value: "1", domain: "shop.test", path: "/admin" },
        { name: "safe", value: "1", url: "https://shop.test/" },
        { name: "far", value: "1", url: "http://other.test/" },
      ]);
      const names = async (urls) => (await context.cookies(urls)).map(({ name }) => name).sort();
      return [await names("http://shop.test/"), await names("https://shop.test/admin/x"), await names(["http://www.shop.test", "http://other.test"]), await names([])];`,
  },
  {
    name: "clearCookies by name, domain and path",
    pages: home,
    code: `
      const left = [];
      for (const filter of [{ name: "a" }, { name: /^[ab]$/, domain: "one.test" }, { domain: /two/ }, { path: "/x" }]) {
        await context.addCookies([["a", "one.test", "/"], ["b", "one.test", "/x"], ["a", ".two.test", "/"]].map(([name, domain, path]) => ({ name, value: "1", domain, path })));
        await context.clearCookies(filter);
        left.push((await context.cookies()).map(({ name, domain }) => name + " " + domain).sort());
      }
      return left;`,
  },
  {
    name: "bad cookies are refused",
    pages: home,
    code: `
      const problems = [];
      for (const rest of [{}, { domain: "a.test" }, { url: "http://a.test", path: "/" }, { url: "about:blank" }, { url: "http://a.test", expires: -5 }])
        problems.push(await context.addCookies([{ name: "n", value: "v", ...rest }]).catch((e) => e.message));
      return problems;`,
  },
  {
    name: "storageState has origins that were left",
    pages: home,
    code: `
      await page.evaluate(() => { localStorage.setItem("getItem", "é"); document.cookie = "c=1"; });
      await page.goto("{{other}}/");
      await page.evaluate(() => localStorage.setItem("b", "2"));
      const { cookies, origins } = await context.storageState();
      const ours = origins.filter(({ origin }) => ["{{origin}}", "{{other}}"].includes(origin));
      return [cookies, ours.sort((x, y) => x.origin.localeCompare(y.origin)), context.pages().length];`,
  },
  {
    name: "setStorageState replaces cookies and local storage",
    pages: { "/": "" },
    code: `
      await page.evaluate(() => { document.cookie = "old=1"; localStorage.old = 1; });
      await context.setStorageState({ cookies: [{ name: "new", value: "2", url: "{{origin}}" }], origins: [{ origin: "{{origin}}", localStorage: [{ name: "new", value: "2" }] }] });
      await page.reload();
      return page.evaluate(() => [document.cookie, { ...localStorage }]);`,
  },
  {
    name: "setHTTPCredentials answers a challenge",
    pages: { "/": "", "/private": { login: "ada:secret", body: "Inside" } },
    code: `
      await context.setHTTPCredentials({ username: "ada", password: "secret" });
      const response = await page.goto("{{origin}}/private");
      await context.setHTTPCredentials(null);
      return [response.status(), await page.textContent("body")];`,
  },
];
