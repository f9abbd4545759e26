import { expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { REACT } from "./support/react.ts";

const open = useBrowser();

const MOTIONS = {
  "a style sheet": `
    <style>
      @keyframes slide { to { margin-left: 600px } }
      button { animation: slide 30s linear }
    </style>`,
  "a script": `
    <script>
      requestAnimationFrame(function step(time) {
        document.querySelector("button").style.marginLeft = time / 50 + "px";
        requestAnimationFrame(step);
      });
    </script>`,
};

// Real Playwright can be fooled by late frames too, so these cannot be recorded cases.
test.each(Object.entries(MOTIONS))(
  "a button that %s moves is not clicked when frames come late",
  async (_, motion) => {
    const { tools } = await open(`<button>Go</button>${motion}`);
    const code = `
      const outcomes = new Set();
      for (const ms of [20, 40, 70, 110, 130, 20, 40, 70, 110, 130]) {
        const stall = page.evaluate((ms) => {
          for (const end = performance.now() + ms; performance.now() < end; );
        }, ms);
        outcomes.add(await page.click("button", { timeout: 250 }).then(() => "clicked", (error) => error.name));
        await stall;
      }
      return [...outcomes];`;
    expect(await tools.run(code)).toEqual(["TimeoutError"]);
  },
);

/** Each moves `go` for a while once `start` is clicked, and then calls `done`. */
const ANSWERS = {
  frames: `let left = 20; requestAnimationFrame(function step() { nudge(); if (--left) requestAnimationFrame(step); else done(); })`,
  timers: `let left = 60; (function step() { nudge(); if (--left) setTimeout(step, 4); else done(); })()`,
  "an interval": `let left = 60; const id = setInterval(() => { nudge(); if (!--left) clearInterval(id), done(); }, 4)`,
  messages: `const end = Date.now() + 300, { port1, port2 } = new MessageChannel();
    port1.onmessage = () => { nudge(0.05); if (Date.now() < end) port2.postMessage(0); else done(); }; port2.postMessage(0)`,
  "a transition": `go.style.transition = "margin-left 0.4s linear"; go.ontransitionend = done; nudge(200)`,
};

test.each(Object.entries(ANSWERS))(
  "a click that starts motion with %s holds up the next click, on a page that was at rest",
  async (_, answer) => {
    const { tools } = await open(`<button id=start>Start</button><p><button id=go>Go</button>
      <script>
        let moving = false, at = 0;
        const nudge = (px = 2) => (go.style.marginLeft = ((at += px) % 600) + "px");
        const done = () => (moving = false);
        start.onclick = () => { moving = true; ${answer} };
        go.onclick = () => (document.title = moving ? "early" : "late");
      </script>`);
    const code = `await page.hover("#start"); await page.waitForTimeout(300);
      await page.click("#start"); await page.click("#go"); return page.title()`;
    expect(await tools.run(code)).toBe("late");
  },
);

test("clicks that a page answers on the spot each land once, where the button now is", async () => {
  const row = (n: number) =>
    `<p><button onclick="log.append('${n}'); log.style.height = '${n * 30}px'">${n}</button>`;
  const { tools } = await open(`<div id=log></div>${[1, 2, 3, 4].map(row).join("")}`);
  const code = `await page.hover("button"); await page.waitForTimeout(300);
    for (const name of "41324132") await page.getByRole("button", { name }).click();
    return page.textContent("#log")`;
  expect(await tools.run(code)).toBe("41324132");
});

test("a click does not land on a step that React's transition is about to replace", async () => {
  const { tools } = await open(`${REACT}<div id=root></div><script>
    function Wizard() {
      const [step, setStep] = React.useState(0);
      const onClick = () => React.startTransition(() => setStep(step + 1));
      return React.createElement("button", { key: step, onClick }, "Leave step " + step);
    }
    ReactDOM.createRoot(root).render(React.createElement(Wizard));
  </script>`);
  const code = `await page.hover("button");
    for (let pair = 0; pair < 4; pair++) {
      await page.waitForTimeout(200);
      await page.click("button");
      await page.click("button");
    }
    await expect(page.locator("button")).toHaveText("Leave step 8");`;
  await expect(tools.run(code)).resolves.toBeUndefined();
});
