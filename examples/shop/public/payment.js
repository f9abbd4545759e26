addEventListener("message", async ({ data, ports: [shop] }) => {
  if (data !== "pay") return;
  const body = new URLSearchParams(new FormData(document.querySelector("form")));
  shop.postMessage(await (await fetch("/tokens", { method: "POST", body })).json());
});
