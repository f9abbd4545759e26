import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

function findNginx(): string {
  const folders = [...(process.env["PATH"] ?? "").split(delimiter), "/usr/sbin"];
  const nginx = folders.map((folder) => join(folder, "nginx")).find(existsSync);
  if (!nginx) throw new Error("This test needs nginx. Install it with apt or brew.");
  return nginx;
}

async function freePort(): Promise<number> {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

/** Real nginx with the configuration that we ship, in front of the services at these addresses. */
export async function startNginx(services: string[]): Promise<{ url: string } & AsyncDisposable> {
  const program = findNginx();
  const folder = mkdtempSync(join(tmpdir(), "facade-nginx-"));
  const address = `127.0.0.1:${await freePort()}`;
  const shipped = readFileSync(new URL("../../deploy/nginx.conf", import.meta.url), "utf8")
    .replace("listen 8080", `listen ${address}`)
    .replaceAll(/service-(\d):8787/g, (_, number) => new URL(services[number - 1] ?? "").host);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${paths.join(" ")}\n${shipped} }`,
  );
  const nginx = spawn(program, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  const ended = once(nginx, "close");
  return {
    url: `http://${address}`,
    async [Symbol.asyncDispose]() {
      nginx.kill();
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
