import { KIND, SEEN, record } from "./helpers.js";

const mark = `onclick="this.textContent = 'hit'"`;
const clickAndRead = `
      await page.locator("#it").click();
      return await page.locator("#it").textContent();`;
const pad = `<body style="margin:0"><div id="pad" style="width:200px;height:100px"></div>`;

/** Layouts in which the element must be clicked all the same. */
const awkward = {
  "under a sticky header": `<header style="position:fixed;top:0;left:0;right:0;height:65vh;background:#ccc"></header><div style="height:2000px"></div><button id="it" ${mark}>Go</button><div style="height:2000px"></div>`,
  "with smooth scrolling": `<style>html{scroll-behavior:smooth}</style><div style="height:5000px"></div><button id="it" ${mark}>Go</button>`,
  "inside nested scrollers": `<div style="height:1500px"></div><div style="height:100px;width:200px;overflow:auto"><div style="height:900px"></div><div style="overflow:auto;white-space:nowrap"><span style="display:inline-block;width:2000px"></span><button id="it" ${mark}>Go</button></div></div>`,
  "clipped by its scroller": `<div style="height:60px;overflow:auto"><div style="height:50px"></div><button id="it" style="height:50px" ${mark}>Go</button></div>`,
  rotated: `<button id="it" style="margin:150px;width:200px;transform:rotate(45deg)" ${mark}>Go</button>`,
  "rotated and partly outside": `<button id="it" style="position:fixed;left:-130px;top:200px;width:300px;height:16px;transform:rotate(60deg)" ${mark}>Go</button>`,
  "wrapped over lines": `<p style="width:130px">Some words go <a id="it" ${mark}>over two</a> lines here</p>`,
  "taller than the viewport": `<div id="it" style="height:4000px" ${mark}>Go</div>`,
  "with display contents": `<div id="it" style="display:contents" ${mark}><span>Go</span></div>`,
  "that is an inline around a block": `<a id="it" ${mark}><div style="height:40px">Go</div></a>`,
  "with zero opacity": `<button id="it" style="opacity:0" ${mark}>Go</button>`,
  "under a layer that lets clicks through": `<button id="it" ${mark}>Go</button><div style="position:fixed;inset:0;pointer-events:none"></div>`,
  "that is an svg shape": `<svg width="100" height="100"><circle id="it" cx="50" cy="50" r="20" ${mark}></circle></svg>`,
  "in a zoomed page": `<body style="zoom:1.7"><div style="height:900px"></div><button id="it" ${mark}>Go</button>`,
  "in a right-to-left scroller": `<div dir="rtl" style="width:200px;overflow:auto;white-space:nowrap"><span style="display:inline-block;width:1500px"></span><button id="it" ${mark}>Go</button></div>`,
  "in a modal dialog": `<dialog id="d"><button id="it" ${mark}>Go</button></dialog><script>d.showModal()</script>`,
  "in skipped content": `<div style="height:4000px"></div><section style="content-visibility:auto;contain-intrinsic-size:10px"><div style="height:800px"></div><button id="it" ${mark}>Go</button></section>`,
  "that grows on hover": `<style>#it{transition:all .1s}#it:hover{padding:30px}</style><button id="it" ${mark}>Go</button>`,
  "that pulses in colour for ever": `<style>@keyframes p{to{color:red}}</style><button id="it" style="animation:p .2s infinite" ${mark}>Go</button>`,
  "of one pixel": `<div id="it" style="width:1px;height:1px;overflow:hidden" ${mark}>Go</div>`,
};

export default [
  ...Object.entries(awkward).map(([name, html]) => ({
    name: `click an element ${name}`,
    pages: { "/": html },
    code: clickAndRead,
  })),
  {
    name: "the events of a click, in order",
    pages: {
      "/": `<button style="margin:50px">Go</button>${record("pointerdown mousedown focus pointerup mouseup click auxclick contextmenu dblclick", "[e.type, e.button, e.buttons, e.detail].join()")}`,
    },
    code: `
      const button = page.getByRole("button");
      await button.click();
      await button.dblclick();
      await button.click({ button: "middle" });
      await button.click({ clickCount: 3, delay: 5 });
      ${SEEN}`,
  },
  {
    name: "a position counts from inside the border",
    pages: {
      "/": `<div id="it" style="margin:30px;border:8px solid;padding:5px;width:2500px;height:2500px"></div>${record("click", "[e.offsetX, e.offsetY]")}`,
    },
    code: `
      await page.click("#it", { position: { x: 20, y: 10 } });
      await page.click("#it", { position: { x: 2400, y: 2300 } });
      await page.click("#it", { position: { x: 0, y: 0 } });
      ${SEEN}`,
  },
  {
    name: "a position far inside a scroller",
    pages: {
      "/": `<div style="width:200px;height:200px;overflow:auto"><div id="it" style="width:600px;height:600px"></div></div>${record("click", "[e.target.id, e.offsetX, e.offsetY]")}`,
    },
    code: `await page.click("#it", { position: { x: 550, y: 20 }, timeout: 2000 }); ${SEEN}`,
  },
  {
    name: "trial checks and does not click",
    pages: { "/": `<input type="checkbox">${record("click mousedown")}` },
    code: `
      await page.locator("input").click({ trial: true });
      await page.locator("input").check({ trial: true });
      return [await page.isChecked("input"), await page.evaluate(() => seen.includes("click"))];`,
  },
  {
    name: "force clicks whatever is on top",
    pages: {
      "/": `<button id="it">Go</button><div id="cover" style="position:fixed;inset:0"></div>${record("click", "e.target.id")}`,
    },
    code: `await page.click("#it", { force: true }); ${SEEN}`,
  },
  {
    name: "click waits for a script's animation",
    pages: {
      "/": `
        <button id="start">Start</button><button id="it" style="position:absolute;top:60px;left:0">Go</button>
        <script>
          start.onclick = () => {
            let x = 0;
            const step = () => { it.style.left = (x += 10) + "px"; if (x < 200) requestAnimationFrame(step); };
            step();
          };
          it.onclick = () => (it.textContent = it.style.left);
        </script>`,
    },
    code: `await page.click("#start"); ${clickAndRead}`,
  },
  {
    name: "an element that never rests times out",
    pages: {
      "/": `<style>@keyframes m{to{margin-left:300px}}</style><button style="animation:m 1s linear infinite">Go</button>`,
    },
    code: `return await page.click("button", { timeout: 400 }).then(() => "clicked", ${KIND});`,
  },
  {
    name: "click a node that is replaced on hover",
    pages: {
      "/": `
        <div id="host" style="margin:80px"><button id="it">Go</button></div>
        <script>it.onmouseover = () => (host.innerHTML = \`<button id="it" ${mark}>New</button>\`);</script>`,
    },
    code: clickAndRead,
  },
  {
    name: "click a button that removes itself on mousedown",
    pages: { "/": `<button onmousedown="this.remove()">Go</button>${record("mousedown click")}` },
    code: `await page.click("button", { timeout: 2000 }); ${SEEN}`,
  },
  {
    name: "disabled by a fieldset or by aria",
    pages: {
      "/": `<fieldset disabled><legend><button>Legend</button></legend><button>Inner</button></fieldset><div role="button" aria-disabled="true">Aria</div><button disabled><span>Child</span></button><div disabled>Plain</div>`,
    },
    code: `
      const out = [];
      for (const text of ["Legend", "Inner", "Aria", "Child", "Plain"]) out.push(await page.getByText(text).isEnabled());
      return [out, await page.getByText("Aria").click({ timeout: 150 }).catch(${KIND})];`,
  },
  {
    name: "hover enters and leaves",
    pages: {
      "/": `<div style="height:40px"></div><p id="a">A</p><p id="b">B</p>${record("mouseenter mouseleave", "e.type + (e.target.id ?? '')")}`,
    },
    code: `
      await page.hover("#a");
      await page.evaluate(() => (seen.length = 0));
      await page.hover("#b");
      await page.mouse.move(20, 20);
      return (await page.evaluate(() => seen)).filter((each) => /[ab]$/.test(each));`,
  },
  {
    name: "mouse.move in steps",
    pages: { "/": pad + record("mousemove", "[e.clientX, e.clientY, e.buttons]") },
    code: `
      await page.mouse.move(10, 10);
      await page.evaluate(() => (seen.length = 0));
      await page.mouse.move(50, 30, { steps: 4 });
      await page.mouse.down();
      await page.mouse.move(70, 30, { steps: 2 });
      await page.mouse.up();
      ${SEEN}`,
  },
  {
    name: "mouse buttons and held keys",
    pages: {
      "/":
        pad +
        record(
          "click dblclick contextmenu",
          "[e.type, e.clientX, e.shiftKey, e.altKey, e.ctrlKey].join()",
        ),
    },
    code: `
      await page.keyboard.down("Shift");
      await page.mouse.click(20, 20);
      await page.click("#pad", { modifiers: ["Alt", "ControlOrMeta"] });
      await page.click("#pad");
      await page.keyboard.up("Shift");
      await page.mouse.dblclick(30.6, 20);
      await page.mouse.click(40, 20, { button: "right" });
      ${SEEN}`,
  },
  {
    name: "the wheel scrolls what is under the mouse",
    pages: {
      "/": `<div id="list" style="height:100px;width:200px;overflow:auto"><div style="height:900px;width:900px"></div></div>${record("wheel", "[e.deltaX, e.deltaY]")}`,
    },
    code: `
      await page.hover("#list");
      await page.mouse.wheel(30, 200);
      await page.waitForFunction(() => list.scrollTop === 200);
      return await page.evaluate(() => [seen, list.scrollLeft, scrollY]);`,
  },
  {
    name: "dragTo with a library on pointer events",
    pages: {
      "/": `
        <ul id="list" style="user-select:none"><li>A</li><li>B</li><li>C</li></ul>
        <script>
          let held, moves;
          list.onpointerdown = (e) => { held = e.target; moves = 0; held.setPointerCapture(e.pointerId); };
          list.onpointermove = () => moves++;
          list.onpointerup = (e) => { document.elementFromPoint(e.clientX, e.clientY).after(held); window.counted = moves; };
        </script>`,
    },
    code: `
      await page.getByText("A").dragTo(page.getByText("C"), { steps: 5 });
      return [await page.locator("li").allTextContents(), await page.evaluate(() => counted)];`,
  },
  {
    name: "dragTo while a ghost follows the pointer",
    pages: {
      "/": `
        <div id="card" style="width:80px;height:40px;user-select:none">Card</div><div id="bin" style="margin-top:90px;height:80px"></div>
        <script>
          card.onmousedown = () => {
            card.style.position = "fixed";
            onmousemove = (e) => Object.assign(card.style, { left: e.clientX - 40 + "px", top: e.clientY - 20 + "px" });
            onmouseup = (e) => { onmousemove = null; bin.textContent = document.elementsFromPoint(e.clientX, e.clientY).includes(bin); };
          };
        </script>`,
    },
    code: `await page.dragAndDrop("#card", "#bin", { timeout: 2000 }); return await page.textContent("#bin");`,
  },
  {
    name: "the events of a native drag",
    pages: {
      "/": `
        <div id="from" draggable="true" ondragstart="event.dataTransfer.setData('text/plain', 'cargo')">From</div>
        <div id="to" style="margin-top:1500px;height:60px" ondragover="event.preventDefault()" ondrop="this.textContent = event.dataTransfer.getData('text/plain')"></div>
        ${record("mousedown mouseup dragstart dragenter dragover drop dragend", "e.type + ' ' + e.target.id")}`,
    },
    code: `
      await page.evaluate(() => (to.style.marginTop = "50px"));
      await page.dragAndDrop("#from", "#to", { sourcePosition: { x: 5, y: 5 }, targetPosition: { x: 9, y: 9 } });
      return [await page.textContent("#to"), await page.evaluate(() => seen)];`,
  },
  {
    name: "a native drag by hand, and Escape",
    pages: {
      "/": `<div id="from" draggable="true">From</div><div id="to" style="height:60px" ondragover="event.preventDefault()"></div>${record("dragstart drop dragend mouseup")}`,
    },
    code: `
      for (const escape of [false, true]) {
        await page.hover("#from");
        await page.mouse.down();
        await page.hover("#to");
        await page.hover("#to");
        if (escape) await page.keyboard.press("Escape");
        await page.mouse.up();
      }
      ${SEEN}`,
  },
  {
    name: "drag a range slider and select text with the mouse",
    pages: {
      "/": `<input type="range" style="width:216px;margin:0" value="0"><p style="font:20px monospace">alpha beta</p>`,
    },
    code: `
      const box = await page.locator("input").boundingBox();
      await page.mouse.move(box.x + 8, box.y + 8);
      await page.mouse.down();
      await page.mouse.move(box.x + 158, box.y + 8, { steps: 3 });
      await page.mouse.up();
      await page.locator("p").dblclick({ position: { x: 10, y: 10 } });
      return [await page.inputValue("input"), await page.evaluate(() => String(getSelection()))];`,
  },
  {
    name: "drop files and data",
    pages: {
      "/": `
        <div id="zone" style="height:80px" ondragover="event.preventDefault()"></div><p id="deaf">No</p>
        ${record("dragenter dragover drop dragleave", "e.type + ' ' + e.target.id")}
        <script>
          zone.ondrop = async (e) => {
            e.preventDefault();
            const [file] = e.dataTransfer.files, link = e.dataTransfer.getData("text/uri-list");
            zone.textContent = [link, file.name, file.type, e.offsetX, await file.text()].join();
          };
        </script>`,
    },
    code: `
      const files = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("héllo") };
      await page.locator("#zone").drop({ files, data: { "text/uri-list": "https://example.com/" } }, { position: { x: 7, y: 7 } });
      const refused = await page.locator("#deaf").drop({ data: { "text/plain": "x" } }).catch((error) => /did not accept/.test(error.message));
      return [await page.locator("#zone:not(:empty)").textContent(), refused, await page.evaluate(() => seen)];`,
  },
  {
    name: "scrollIntoViewIfNeeded centres once",
    pages: {
      "/": `<div id="box" style="height:200px;overflow:auto"><div style="height:1000px"></div><p id="it" style="height:20px;margin:0">It</p><div style="height:1000px"></div></div>`,
    },
    code: `
      await page.locator("#it").scrollIntoViewIfNeeded();
      const first = await page.evaluate(() => box.scrollTop);
      await page.evaluate(() => (box.scrollTop += 30));
      await page.locator("#it").scrollIntoViewIfNeeded();
      return [first, await page.evaluate(() => box.scrollTop)];`,
  },
  {
    name: "dispatchEvent with details and handles",
    pages: {
      "/": `<button hidden>Go</button>${record("click keydown drop ping input", "[e.constructor.name, e.isTrusted, e.bubbles, e.key, e.clientX, e.detail, e.dataTransfer?.getData('a')]")}`,
    },
    code: `
      const button = page.locator("button");
      await button.dispatchEvent("click", { clientX: 4 });
      await button.dispatchEvent("keydown", { key: "q", bubbles: false });
      const dataTransfer = await page.evaluateHandle(() => { const d = new DataTransfer(); d.setData("a", "b"); return d; });
      await page.dispatchEvent("button", "drop", { dataTransfer });
      await button.dispatchEvent("ping", { detail: 3 });
      await button.dispatchEvent("input");
      ${SEEN}`,
  },
  {
    name: "scrolling to an element with display: contents",
    pages: {
      "/": `<div style="height:2000px"></div><div id="box" style="width:200px;height:200px;overflow:auto"><div style="height:1500px"></div><button style="display:contents" onclick="window.hit = true">Text</button><div style="height:1500px"></div></div><div style="height:2000px"></div>`,
    },
    code: `
      await page.locator("button").scrollIntoViewIfNeeded();
      const shown = await page.$eval("button", (button) => {
        const range = new Range();
        range.selectNodeContents(button);
        const { x, y } = range.getBoundingClientRect();
        return document.elementsFromPoint(x + 2, y + 2).includes(box) && box.scrollTop > 1000;
      });
      await page.evaluate(() => { scrollTo(0, 0); box.scrollTop = 0; });
      await page.click("button");
      return [shown, await page.evaluate(() => hit)];`,
  },
  {
    name: "dblclick does not wait for the navigation that it starts",
    pages: { "/": `<button ondblclick="location = '/held'">Go</button>`, "/held": "<p>There</p>" },
    code: `
      const held = Promise.withResolvers();
      await page.route("**/held", held.resolve);
      await page.dblclick("button", { timeout: 8000 });
      await (await held.promise).continue();
      return page.textContent("p");`,
  },
  {
    name: "tapping",
    hasTouch: true,
    pages: {
      "/": `<button style="width:200px;height:100px">Go</button>${record("touchstart touchend click")}`,
    },
    code: `
      await page.tap("button");
      await page.touchscreen.tap(50, 50);
      await (await page.$("button")).tap();
      await page.waitForFunction(() => seen.length === 9);
      ${SEEN}`,
  },
];
