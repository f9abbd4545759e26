import type { Facade } from "@stagehand-facade/core/client";
import { cookies } from "next/headers";
import { browsers } from "./browsers";

export const USERS = ["buyer-1", "buyer-2"];

/** A stand-in that believes a cookie. Put your own sign-in here: a user's ID opens their browser. */
export async function signedInUser(): Promise<string | undefined> {
  const claimed = (await cookies()).get("user")?.value;
  return USERS.find((user) => user === claimed);
}

/** A route that is given the browser of whoever is signed in. */
export function withBrowser(
  route: (request: Request, browser: Facade) => Promise<Response>,
): (request: Request) => Promise<Response> {
  return async (request) => {
    const user = await signedInUser();
    if (!user) return new Response("Sign in first.", { status: 401 });
    return route(request, (await browsers()).for(user));
  };
}
