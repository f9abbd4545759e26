import { fileURLToPath } from "node:url";
import {
  inputRequired,
  inputResponse,
  type InputRequiredResult,
  type McpServer,
  type Root,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { ignored } from "../common/log.ts";
import { capabilitiesOf, isStateless } from "./client.ts";

const ROOTS_MS = 5_000;

function firstFolder(roots: Root[]): string | undefined {
  for (const { uri } of roots) {
    const url = URL.parse(uri);
    if (url?.protocol === "file:" && !url.host) return fileURLToPath(url);
  }
  return undefined;
}

/** Learns the client's first root, once, before its first call. */
export class Roots {
  readonly #use: (folder: string) => void;
  #known: Promise<void> | undefined;

  constructor(use: (folder: string) => void) {
    this.#use = use;
  }

  /** For a client with a session, which can be asked as soon as it has shaken hands. */
  ask({ server }: McpServer): Promise<void> {
    if (!server.getClientCapabilities()?.roots) return Promise.resolve();
    return (this.#known ??= server
      .listRoots(undefined, { timeout: ROOTS_MS })
      .then(({ roots }) => this.#take(roots))
      // A client that fails to list its roots is served as one that has none.
      .catch(ignored("listing the client's roots")));
  }

  /** Gives the question for a client that can only be asked in a result. */
  async beforeCall(
    server: McpServer,
    context: ServerContext,
  ): Promise<InputRequiredResult | undefined> {
    if (!isStateless(context)) return await this.ask(server).then(() => undefined);
    if (this.#known || !capabilitiesOf(server, context).roots) return undefined;
    const { inputResponses } = context.mcpReq;
    if (!inputResponses)
      return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
    const response = inputResponse(inputResponses, "roots");
    this.#known = Promise.resolve();
    if (response.kind === "roots") this.#take(response.roots);
    return undefined;
  }

  #take(roots: Root[]): void {
    const folder = firstFolder(roots);
    if (folder) this.#use(folder);
  }
}
