export default [
  {
    name: "a wizard whose steps slide and validate",
    pages: {
      "/": `
        <style>@keyframes in { from { transform: translateX(300px) } } section { animation: in .12s }</style><main id="app"></main>
        <script>
          const data = {};
          const steps = ['<label>Email <input name="email"></label><p role="alert" hidden>Invalid email</p>', '<label><input type="radio" name="plan" value="basic">Basic</label><label><input type="radio" name="plan" value="pro">Pro</label>'];
          const show = (n) => {
            app.innerHTML = n < 2 ? "<section><form>" + steps[n] + "<button>Next</button></form></section>" : "<h1>" + data.email + " on " + data.plan + "</h1>";
            app.onsubmit = (e) => {
              e.preventDefault();
              Object.assign(data, Object.fromEntries(new FormData(e.target)));
              if (data.email.includes("@")) setTimeout(() => show(n + 1), 30); else app.querySelector("p").hidden = false;
            };
          };
          show(0);
        </script>`,
    },
    code: `
      const next = page.getByRole("button", { name: "Next" });
      await page.getByLabel("Email").fill("ada");
      await next.click();
      const complaint = await page.getByRole("alert").innerText();
      await page.getByLabel("Email").fill("ada@example.com");
      await next.click();
      await page.getByLabel("Pro").check();
      await next.click();
      return [complaint, await page.getByRole("heading").innerText()];`,
  },
  {
    name: "a combobox that closes on blur",
    pages: {
      "/": `
        <input role="combobox" aria-label="City" id="city"><ul role="listbox" id="list" hidden></ul>
        <script>
          let timer;
          city.oninput = () => { clearTimeout(timer); timer = setTimeout(async () => { list.innerHTML = (await (await fetch("/cities")).json()).filter((c) => c.startsWith(city.value)).map((c) => '<li role="option">' + c).join(""); list.hidden = false; }, 60); };
          city.onblur = () => setTimeout(() => (list.hidden = true), 150);
          list.onclick = (e) => (city.value = e.target.textContent);
        </script>`,
      "/cities": { body: ["Bergen", "Berlin", "Oslo"], delayMs: 30 },
    },
    code: `
      await page.getByRole("combobox").pressSequentially("Ber", { delay: 10 });
      await page.getByRole("option", { name: "Berlin" }).click();
      await page.getByRole("listbox").waitFor({ state: "hidden" });
      return await page.getByRole("combobox").inputValue();`,
  },
  {
    name: "a virtual list that recycles its rows",
    pages: {
      "/": `
        <div id="box" style="height:200px;overflow:auto;position:relative"><div style="height:4000px"></div></div><output id="out"></output>
        <script>
          const rows = Array.from({ length: 12 }, () => box.appendChild(document.createElement("button")));
          const draw = () => rows.forEach((row, n) => { const index = Math.floor(box.scrollTop / 40) + n; row.textContent = "Row " + index; row.style = "position:absolute;height:40px;top:" + index * 40 + "px"; });
          box.onscroll = draw; draw();
          box.onclick = (e) => (out.textContent = e.target.textContent);
        </script>`,
    },
    code: `
      const row = page.getByRole("button", { name: "Row 20", exact: true });
      while (!(await row.count())) await page.locator("#box").evaluate((e) => { e.scrollTop += 200; return new Promise((go) => requestAnimationFrame(() => setTimeout(go))); });
      await page.locator("#box").evaluate((e) => { e.scrollTop = 760; return new Promise((go) => requestAnimationFrame(() => setTimeout(go))); });
      await row.click();
      return await page.textContent("#out");`,
  },
  {
    name: "clicks that a frame later are rendered",
    pages: {
      "/": `<button id="more">More</button><output id="out">0</output><script>more.onclick = () => { const next = +out.textContent + 1; requestAnimationFrame(() => (out.textContent = next)); }</script>`,
    },
    code: `
      for (let n = 0; n < 6; n++) await page.click("#more");
      await page.waitForTimeout(100);
      return await page.textContent("#out");`,
  },
  {
    name: "delete rows until none is left",
    pages: {
      "/": `<table id="t">${["a", "b", "c", "d"].map((name) => `<tr><td>${name}<td><button onclick="if (confirm('Delete ${name}?')) this.closest('tr').remove()">Delete</button>`).join("")}</table>`,
    },
    code: `
      const asked = [];
      page.on("dialog", async (dialog) => { asked.push(dialog.message()); await dialog.accept(); });
      const buttons = page.getByRole("button", { name: "Delete" });
      while (await buttons.count()) await buttons.first().click();
      return asked;`,
  },
  {
    name: "a hover menu two levels deep",
    pages: {
      "/": `<style>ul ul { display: none; position: absolute; left: 100px; top: 0; margin: 0; padding: 0 } li { position: relative; width: 100px } li:hover > ul { display: block }</style><ul><li>Shop<ul><li>Books<li>Tea<ul><li><a href="/green">Green</a></ul></ul></ul>`,
      "/green": `<h1>Green tea</h1>`,
    },
    code: `
      await page.getByText("Shop").hover();
      await page.getByText("Tea").hover();
      await page.getByRole("link", { name: "Green" }).click();
      return await page.locator("h1").innerText();`,
  },
  {
    name: "a date picker, month by month",
    pages: {
      "/": `
        <input id="field" readonly aria-label="Date"><div id="cal" popover></div>
        <script>
          let month = 1;
          const draw = () => (cal.innerHTML = '<h2>Month ' + month + '</h2><button aria-label="Next month">›</button>' + Array.from({ length: 28 }, (_, d) => '<button role="gridcell">' + (d + 1) + '</button>').join(""));
          field.onclick = () => { draw(); cal.showPopover(); };
          cal.onclick = (e) => { if (e.target.role) { field.value = month + "/" + e.target.textContent; cal.hidePopover(); } else { month++; draw(); } };
        </script>`,
    },
    code: `
      await page.getByLabel("Date").click();
      while ((await page.getByRole("heading").textContent()) !== "Month 4") await page.getByLabel("Next month").click();
      await page.getByRole("gridcell", { name: "2", exact: true }).click();
      return [await page.getByLabel("Date").inputValue(), await page.locator("#cal").isVisible()];`,
  },
  {
    name: "sign in through another site and come back",
    pages: {
      "/": `<a href="/start">Sign in</a>`,
      "/start": { status: 302, headers: { location: "{{other}}/login" } },
      "/login": `<form method="post" action="/session"><input name="user" placeholder="User"><input type="password" placeholder="Password"><button>Go</button></form>`,
      "/session": `<body onload="document.forms[0].submit()"><form method="post" action="{{origin}}/callback"></form>`,
      "/callback": {
        status: 303,
        headers: { location: "/home", "set-cookie": "id=7" },
        delayMs: 40,
      },
      "/home": `<h1 id="h"></h1><script>h.textContent = document.cookie</script>`,
    },
    code: `
      await page.getByText("Sign in").click();
      await page.getByPlaceholder("User").fill("ada");
      await page.getByPlaceholder("Password").fill("pw");
      await page.keyboard.press("Enter");
      return [await page.locator("h1").textContent(), page.url()];`,
  },
  {
    name: "a select and a button that each reload the page",
    pages: {
      "/": `<form><select name="sort" onchange="this.form.submit()"><option>name<option>price</select><input name="q"><button>Find</button></form><p id="out"></p><script>out.textContent = location.search</script>`,
    },
    code: `
      await Promise.all([page.waitForNavigation(), page.selectOption("select", "price")]);
      const sorted = await page.textContent("#out");
      await page.fill("input", "a&b");
      await page.press("input", "Enter");
      await page.waitForLoadState();
      return [sorted, await page.textContent("#out")];`,
  },
  {
    name: "race two outcomes",
    pages: {
      "/": `<button onclick="setTimeout(() => document.body.insertAdjacentHTML('beforeend', '<p class=error>Declined</p>'), 50)">Pay</button>`,
    },
    code: `
      await page.click("button");
      return await Promise.race([
        page.waitForURL("**/thanks").then(() => "paid", () => "late"),
        page.locator(".ok").waitFor().then(() => "ok", () => "late"),
        page.waitForSelector(".error").then((found) => found.innerText()),
      ]);`,
  },
  {
    name: "a toast that shows only briefly",
    pages: {
      "/": `<button onclick="setTimeout(() => { t.hidden = false; setTimeout(() => (t.hidden = true), 700); }, 30)">Save</button><p id="t" role="status" hidden>Saved</p>`,
    },
    code: `await page.click("button"); const text = await page.getByRole("status").textContent(); await page.getByRole("status").waitFor({ state: "detached" }); return text;`,
  },
  {
    name: "lazy sections that load as they are scrolled to",
    pages: {
      "/": `${"<section style='height:1500px'></section>".repeat(3)}<script>document.querySelectorAll("section").forEach((s, n) => new IntersectionObserver(([e]) => { if (e.isIntersecting) s.innerHTML = "<h2>Part " + n + "</h2>"; }).observe(s))</script>`,
    },
    code: `
      const titles = [];
      for (const section of await page.locator("section").all()) {
        await section.scrollIntoViewIfNeeded();
        titles.push(await section.locator("h2").textContent());
      }
      await page.keyboard.press("Home");
      await page.waitForFunction(() => scrollY === 0);
      return titles;`,
  },
  {
    name: "edit in place, with a double click and Escape",
    pages: {
      "/": `<ul id="l"><li>Milk</li><li>Eggs</li></ul><script>
        l.ondblclick = ({ target: li }) => {
          const old = li.textContent;
          li.innerHTML = "<input>";
          const input = Object.assign(li.firstChild, { value: old, onkeydown: (e) => { if (/Enter|Escape/.test(e.key)) li.textContent = e.key === "Enter" ? input.value : old; } });
          input.select();
        };</script>`,
    },
    code: `
      await page.getByText("Milk").dblclick();
      await page.keyboard.type("Oat milk\\n");
      await page.getByText("Eggs").dblclick();
      await page.getByRole("textbox").fill("Ham");
      await page.getByRole("textbox").press("Escape");
      return await page.getByRole("listitem").allInnerTexts();`,
  },
  {
    name: "actions started together",
    pages: {
      "/": `<button onclick="this.textContent++">0</button><p style="height:40px"></p><input type="checkbox"><select><option>a<option>b</select>`,
    },
    code: `
      await Promise.all([page.click("button"), page.selectOption("select", "b"), page.locator("input").waitFor()]);
      return [await page.textContent("button"), await page.inputValue("select")];`,
  },
];
