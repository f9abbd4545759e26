/** The background process of one shell session. Its argument is the session's folder. */
import { enableCompileCache } from "node:module";
import { net } from "./node.ts";
import { SessionServer } from "./session/server.ts";
import { claim } from "./session/socket.ts";

enableCompileCache();

const [, , folder = ""] = process.argv;
const session = new SessionServer(folder);
const server = net.createServer((socket) => session.serve(socket));
if (await claim(folder, server)) {
  // The command that started this process is waiting for that.
  if (process.connected) process.disconnect();
  await session.run();
}
process.exit();
