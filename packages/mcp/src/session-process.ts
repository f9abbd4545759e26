/** The background process of one shell session. Its argument is the session's folder. */
import { createServer } from "node:http";
import { enableCompileCache } from "node:module";
import { SessionServer } from "./background/session-server.ts";
import { logFailure } from "./common/log.ts";
import { claim, forgetOldSessions } from "./session-folder/socket.ts";

enableCompileCache();

const [, , folder = ""] = process.argv;
const session = new SessionServer(folder);
// A command keeps its connection for as long as it likes, also while it is suspended.
const server = createServer(
  { keepAliveTimeout: 0 },
  (...exchange) => void session.serve(...exchange),
);
if (await claim(folder, server)) {
  // The command that started this process is waiting for that.
  if (process.connected) process.disconnect();
  forgetOldSessions(folder).catch(logFailure("removing old sessions"));
  await session.run();
}
process.exit();
