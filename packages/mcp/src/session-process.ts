/** The background process of one shell session. Its argument is the session's folder. */
import { enableCompileCache } from "node:module";
import { net } from "./common/node.ts";
import { SessionServer } from "./background/server.ts";
import { claim } from "./session-folder/socket.ts";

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
