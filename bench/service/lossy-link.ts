import { createHash } from "node:crypto";
import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";

export interface LossyLink {
  url: string;
  dropped: number;
  close(): void;
}

/** Passes connections on to `port`, and breaks one in place of this share of the pieces that come back. */
export async function lossyLink(port: number, share: number): Promise<LossyLink> {
  let pieces = 0;
  const chance = (): number =>
    createHash("sha256").update(String(pieces++)).digest().readUInt32BE() / 2 ** 32;
  const server = createServer({ noDelay: true }, (client) => {
    const service = connect({ port, host: "127.0.0.1", noDelay: true });
    const cut = (): void => {
      client.destroy();
      service.destroy();
    };
    for (const socket of [client, service]) socket.on("error", cut).on("close", cut);
    client.pipe(service);
    service.on("data", (piece) => {
      if (chance() >= share) return void client.write(piece);
      link.dropped += 1;
      cut();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const link = { url, dropped: 0, close: () => void server.close() };
  return link;
}
