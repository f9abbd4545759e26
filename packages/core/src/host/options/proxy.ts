import { percentDecoded } from "../../contract/percent-decoded.ts";
import type { Login } from "../../protocol/wire.ts";
import type { LocalBrowser } from "./browser-options.ts";

/** As providers hand them out: `http://user:password@host:port`. */
const LOGIN_IN_SERVER = /^(\w+:\/\/)?([^:/]*):(.*)@(?=[^@]*$)/;

/** A proxy's address as Chromium takes it, and apart from that its login. */
export function splitProxy(proxy: NonNullable<LocalBrowser["proxy"]>): {
  server: string;
  login?: Login;
} {
  const [, , user = "", secret = ""] = LOGIN_IN_SERVER.exec(proxy.server) ?? [];
  const { username = percentDecoded(user), password = percentDecoded(secret) } = proxy;
  const server = proxy.server.replace(LOGIN_IN_SERVER, "$1").replace(/\/$/, "");
  return username || password ? { server, login: { username, password } } : { server };
}
