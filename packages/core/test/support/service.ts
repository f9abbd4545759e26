import { POOL_BRAND } from "../../src/host/pool/pool-types.ts";
import { connectFacadePool, facadeHandler, type Facade } from "../../src/index.ts";

export const token = "made-up-token-0123456789";

/** The same facade as a client sees it, through the service's real routes and with no socket. */
export async function throughService(facade: Facade): Promise<Facade> {
  const pool: any = {
    [POOL_BRAND]: true,
    for: () => facade,
    get: async () => facade,
    toolDefinitions: () => facade.toolDefinitions(),
    instructions: () => facade.instructions(),
  };
  const handler = facadeHandler(pool, { token });
  const fetch = (url: string, init: RequestInit) => handler(new Request(url, init));
  return (await connectFacadePool({ url: "http://service.test", token, fetch })).for("key");
}
