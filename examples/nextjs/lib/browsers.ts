import { connectFacadePool, type FacadePool } from "@stagehand-facade/core/client";

let pool: FacadePool;

/** The service's pool. It connects on first use, because `next build` loads this module too. */
export async function browsers(): Promise<FacadePool> {
  return (pool ??= await connectFacadePool({
    url: process.env.FACADE_URL ?? "http://127.0.0.1:8787",
    token: process.env.FACADE_TOKEN ?? "",
  }));
}
