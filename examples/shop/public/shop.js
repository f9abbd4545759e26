// With keepalive, a request outlives a page that is left at once.
async function post(path, form) {
  const body = new URLSearchParams(form);
  return (await fetch(path, { method: "POST", body, keepalive: true })).json();
}

function tokenFrom(frame) {
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow.postMessage("pay", new URL(frame.src).origin, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

document.addEventListener("click", async ({ target }) => {
  if (target.matches(".cookies button")) {
    target.parentElement.remove();
    await post("/api/cookies");
  } else if (target.dataset.sku) {
    const { name, count } = await post("/api/basket", { sku: target.dataset.sku });
    document.querySelector("#count").textContent = count;
    document.querySelector("#toast").textContent = `${name} is in your basket.`;
  }
});

document.querySelector("#checkout")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const button = form.querySelector("button");
  button.disabled = true;
  const paid = await tokenFrom(form.querySelector("iframe"));
  const fields = { ...Object.fromEntries(new FormData(form)), token: paid.token };
  const { next, error } = paid.error ? paid : await post("/api/checkout", fields);
  if (next) return location.assign(next);
  form.querySelector("[role=alert]").textContent = error;
  button.disabled = false;
});

const late = document.querySelector("[data-search]");
if (late) {
  const response = await fetch(`/api/search?q=${encodeURIComponent(late.dataset.search)}`);
  late.innerHTML = await response.text();
  late.removeAttribute("aria-busy");
}
