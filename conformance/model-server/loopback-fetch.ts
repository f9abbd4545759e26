// Loaded before a program, this has its `fetch` refuse every host but loopback.
const { fetch } = globalThis;

globalThis.fetch = async (input, init) => {
  const { protocol, hostname } = new URL(input instanceof Request ? input.url : input);
  if (protocol.startsWith("http") && !["127.0.0.1", "localhost", "[::1]"].includes(hostname)) {
    const message = `A request to ${hostname} was stopped, since this run is offline.`;
    console.error(message);
    throw new Error(message);
  }
  return await fetch(input, init);
};
