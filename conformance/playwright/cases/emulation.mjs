import { FAILS, KIND } from "./helpers.js";

const home = { "/": `<p>Home</p>` };
const ticking = {
  "/": `<p id="out"></p>`,
  "/timer": `<p id="out">0</p><script>setInterval(() => out.textContent++, 1000)</script>`,
};

export default [
  {
    name: "setViewportSize",
    pages: {
      "/": `<style>@media (max-width: 500px) { nav { display: none } }</style><nav>Menu</nav><script>onresize = () => (document.title = innerWidth)</script>`,
    },
    code: `
      await page.setViewportSize({ width: 400, height: 300 });
      const out = [page.viewportSize(), await page.isVisible("nav"), await page.title()];
      await page.goto("{{other}}/");
      return [...out, await page.evaluate(() => [innerWidth, innerHeight, screen.width, devicePixelRatio])];`,
  },
  {
    name: "emulateMedia adds up and resets",
    pages: { "/": `<iframe src="{{other}}/inner"></iframe>`, "/inner": `<p>Inner</p>` },
    code: `
      const read = (frame) => frame.evaluate(() => ["print", "(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)", "(forced-colors: active)", "(prefers-contrast: more)"].map((query) => +matchMedia(query).matches).join(""));
      await page.emulateMedia({ colorScheme: "dark" });
      await page.emulateMedia({ media: "print", reducedMotion: "reduce" });
      const out = [await read(page)];
      await page.reload();
      out.push(await read(page.frames()[1]));
      await page.emulateMedia({ media: null, colorScheme: "light", forcedColors: "active", contrast: "more" });
      return [...out, await read(page)];`,
  },
  {
    name: "geolocation and permissions",
    pages: home,
    code: `${FAILS}
      const state = () => page.evaluate(async () => (await navigator.permissions.query({ name: "geolocation" })).state);
      await context.grantPermissions(["geolocation"], { origin: "{{origin}}" });
      await context.grantPermissions(["notifications"], { origin: "{{origin}}" });
      await context.setGeolocation({ latitude: 59.9, longitude: 10.7 });
      const out = [await state(), await page.evaluate(() => new Promise((done) => navigator.geolocation.getCurrentPosition(({ coords }) => done([coords.latitude, coords.longitude, coords.accuracy]))))];
      await context.clearPermissions();
      await context.setGeolocation(null);
      return [...out, await state(), await fails(() => context.grantPermissions(["flying"])), await context.setGeolocation({ latitude: 200, longitude: 0 }).catch((error) => /latitude/.test(error.message))];`,
  },
  {
    name: "the clipboard, once it is granted",
    pages: {
      "/": `<button onclick="navigator.clipboard.writeText('copied').then(() => (this.id = 'done'))">Copy</button>`,
    },
    code: `
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      await page.click("button");
      await page.waitForSelector("#done");
      const text = await page.evaluate(() => navigator.clipboard.readText());
      await context.clearPermissions();
      return text;`,
  },
  {
    name: "web storage",
    pages: home,
    code: `
      await page.localStorage.setItem("a", "1");
      await page.localStorage.setItem("b", "2");
      await page.localStorage.removeItem("b");
      await page.sessionStorage.setItem("s", "3");
      const out = [await page.localStorage.items(), await page.localStorage.getItem("b"), await page.evaluate(() => sessionStorage.s)];
      await page.sessionStorage.clear();
      return [...out, await page.sessionStorage.items()];`,
  },
  {
    name: "requestGC frees what nothing holds",
    pages: home,
    code: `
      await page.evaluate(() => void (window.ref = new WeakRef({})));
      await page.requestGC();
      return [await page.evaluate(() => ref.deref() === undefined), page.video(), context.backgroundPages(), browser.browserType().name(), browser.isConnected()];`,
  },
  {
    name: "a fixed time",
    pages: home,
    code: `
      await page.clock.setFixedTime(new Date("2031-02-03T04:05:06Z"));
      const now = () => page.evaluate(() => new Promise((done) => setTimeout(() => done(new Date().toISOString()), 10)));
      const out = [await now()];
      await page.reload();
      out.push(await now());
      await context.clock.setSystemTime("2040-01-01T00:00:00Z");
      return [...out, (await now()).slice(0, 16)];`,
  },
  {
    name: "a clock that is paused and moved on",
    pages: ticking,
    code: `
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(60_000);
      await page.goto("{{origin}}/timer");
      const read = () => page.evaluate(() => [out.textContent, Date.now()]);
      await page.clock.runFor(3000);
      const seen = [await read()];
      await page.clock.fastForward("01:00");
      await page.click("p");
      seen.push(await read());
      await page.clock.resume();
      await page.waitForFunction(() => Date.now() > 123_000);
      return [seen, await page.clock.runFor("soon").catch(${KIND})];`,
  },
];
