const attachment = (name, body) => ({
  headers: { "content-type": "text/plain", "content-disposition": `attachment; ${name}` },
  body,
});
const take = `
  const take = async (act) => {
    const [download] = await Promise.all([page.waitForEvent("download"), act()]);
    const chunks = [];
    for await (const chunk of await download.createReadStream()) chunks.push(chunk);
    return [download.suggestedFilename(), Buffer.concat(chunks).toString(), await download.failure(), download.page() === page];
  };`;
const click = `${take} return [await take(() => page.click("#go")), page.url()];`;

export default [
  {
    name: "an attachment with an encoded name, after a redirect",
    pages: {
      "/": `<a id="go" href="/hop">Get</a>`,
      "/hop": { status: 302, headers: { location: "{{other}}/file" } },
      "/file": attachment("filename*=UTF-8''r%C3%A9sum%C3%A9.txt", "héllo"),
    },
    code: click,
  },
  {
    name: "a link with the download attribute",
    pages: { "/": `<a id="go" href="/page" download="copy.html">Get</a>`, "/page": `<p>Page</p>` },
    code: click,
  },
  {
    name: "a type that the browser cannot show",
    pages: {
      "/": `<a id="go" href="/rows.csv">Get</a>`,
      "/rows.csv": { headers: { "content-type": "text/csv" }, body: "a,b\n1,2\n" },
    },
    code: click,
  },
  {
    name: "the response to a posted form",
    pages: {
      "/": `<form method="post" action="/export"><input name="q" value="7"><button id="go">Get</button></form>`,
      "/export": {
        echo: true,
        headers: { "content-disposition": "attachment; filename=echo.json" },
      },
    },
    code: `${take}
      const [name, text] = await take(() => page.click("#go"));
      return [name, JSON.parse(text).method, JSON.parse(text).body];`,
  },
  {
    name: "a blob that is revoked at once, under a strict policy",
    pages: {
      "/": {
        headers: { "content-security-policy": "default-src 'none'; script-src 'unsafe-inline'" },
        body: `<button id="go">Get</button><script>
          go.onclick = () => {
            const link = document.createElement("a");
            link.href = URL.createObjectURL(new Blob(["made, here"], { type: "text/csv" }));
            link.download = "made.csv";
            link.click();
            URL.revokeObjectURL(link.href);
          };</script>`,
      },
    },
    code: click,
  },
  {
    name: "a data address",
    pages: {
      "/": `<a id="go" href="data:text/plain;base64,aW5saW5l" download="inline.txt">Get</a>`,
    },
    code: click,
  },
  {
    name: "from a link that opens a tab",
    pages: {
      "/": `<a id="go" href="/file" target="_blank">Get</a>`,
      "/file": attachment("filename=tab.txt", "from a tab"),
    },
    code: click,
  },
  {
    name: "from a cross-site frame",
    pages: {
      "/": `<iframe src="{{other}}/frame"></iframe>`,
      "/frame": `<a href="/file">Get</a>`,
      "/file": attachment("filename=frame.txt", "from a frame"),
    },
    code: `${take} return take(() => page.frameLocator("iframe").locator("a").click());`,
  },
  {
    name: "goto says that a download is starting",
    pages: { "/": `<p>Home</p>`, "/file": attachment("filename=empty.txt", "") },
    code: `${take}
      let message;
      const taken = await take(() => page.goto("{{origin}}/file").catch((e) => (message = e.message.split("\\n")[0])));
      return [taken, message, page.url()];`,
  },
  {
    name: "an attachment that a route made up",
    pages: { "/": `<a id="go" href="/made">Get</a>` },
    code: `
      await page.route("**/made", (route) => route.fulfill({ headers: { "content-disposition": "attachment; filename=made.txt" }, body: "routed" }));
      ${click}`,
  },
  {
    name: "stream events, a late cancel, and delete",
    pages: {
      "/": `<a id="go" href="/file">Get</a>`,
      "/file": attachment("filename=a.txt", "text"),
    },
    code: `
      const [download] = await Promise.all([context.waitForEvent("download"), page.click("#go")]);
      const stream = await download.createReadStream();
      let text = "";
      await new Promise((resolve, reject) => stream.on("data", (chunk) => (text += chunk)).on("end", resolve).on("error", reject));
      await download.cancel();
      const failure = await download.failure();
      await download.delete();
      return [text, failure, download.url()];`,
  },
];
