import type { Protocol } from "devtools-protocol";
import type { Login } from "../../../protocol/wire.ts";
import type { CdpSession } from "../../kernel/cdp.ts";

/** How many challenges are remembered as having been answered. */
const REMEMBERED = 100;

/** Answers the demands of servers and proxies for a password. */
export class Challenges {
  #answered: string[] = [];

  /** Without a login, or when it was wrong, the page gets its 401 or 407. */
  answer(
    session: CdpSession,
    { requestId, authChallenge }: Protocol.Fetch.AuthRequiredEvent,
    logins: { server?: Login; proxy?: Login },
  ): void {
    const fromProxy = authChallenge.source === "Proxy";
    const login = fromProxy ? logins.proxy : logins.server;
    // One request can meet a proxy's challenge and then a server's. The same one twice is a refusal.
    const key = `${requestId} ${authChallenge.source} ${authChallenge.origin}`;
    const refused = this.#answered.includes(key);
    this.#answered = [...this.#answered.slice(-REMEMBERED), key];

    let authChallengeResponse: Protocol.Fetch.AuthChallengeResponse = { response: "CancelAuth" };
    if (login && !refused) {
      const { username, password } = login;
      authChallengeResponse = { response: "ProvideCredentials", username, password };
    } else if (fromProxy && !login) {
      // Whoever set this proxy, such as a provider's extension, has its password.
      authChallengeResponse = { response: "Default" };
    }
    session.post("Fetch.continueWithAuth", { requestId, authChallengeResponse });
  }
}
