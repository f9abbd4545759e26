import type { Browser } from "../../browser/model.ts";
import type { Context } from "../../browser/context.ts";
import type { CdpSession } from "../../kernel/cdp.ts";
import { ignore, messageOf } from "../../kernel/errors.ts";
import type { Progress } from "../../kernel/progress.ts";
import { evaluateIn, openHiddenPage, refuseUpgrade } from "../hidden-pages/hidden-page.ts";

/** Each origin costs a navigation, so a long list is shared among pages. */
const ORIGINS_PER_PAGE = 8;
const MAX_PAGES = 4;

const EMPTY_DOCUMENT = {
  responseCode: 200,
  responseHeaders: [
    { name: "content-type", value: "text/html" },
    { name: "cache-control", value: "no-store" },
  ],
  body: "",
};

function isAllowed({ policy }: Browser, origin: string): boolean {
  try {
    policy.checkUrl(origin);
    return true;
  } catch {
    return false;
  }
}

async function answerEverything(session: CdpSession, wanted: () => string): Promise<void> {
  session.on("Fetch.requestPaused", (event) => {
    if (refuseUpgrade(session, event, wanted())) return;
    session.post("Fetch.fulfillRequest", { requestId: event.requestId, ...EMPTY_DOCUMENT });
  });
  await Promise.all([
    session.send("Network.enable", {}),
    // The origin's service worker would otherwise answer first, and might ask its server.
    session.send("Network.setBypassServiceWorker", { bypass: true }),
    session.send("Fetch.enable", {}),
  ]);
}

/** Runs `task` in an empty, made-up document of each origin that the policy allows. */
export async function visitOrigins(
  progress: Progress,
  { browser, context }: { browser: Browser; context: Context },
  origins: Iterable<string>,
  task: (session: CdpSession, origin: string) => Promise<void>,
): Promise<void> {
  const queue = [...origins].filter((origin) => isAllowed(browser, origin));
  const work = async (): Promise<void> => {
    const opening = openHiddenPage(browser, "about:blank", context.id);
    try {
      const { session } = await progress.race(opening);
      let origin = "";
      await progress.race(answerEverything(session, () => origin));
      while ((origin = queue.shift() ?? "")) {
        const { errorText } = await progress.race(session.send("Page.navigate", { url: origin }));
        // The browser may refuse an origin, or insist on its https twin.
        if (errorText || (await progress.race(evaluateIn(session, "origin"))) !== origin) continue;
        const failed = `The storage of ${origin} failed`;
        await progress.race(
          task(session, origin).catch((error: unknown) => {
            throw new Error(`${failed}: ${messageOf(error)}`);
          }),
        );
      }
    } finally {
      opening.then((page) => page.close(), ignore);
    }
  };
  const pages = Math.min(MAX_PAGES, Math.ceil(queue.length / ORIGINS_PER_PAGE));
  await Promise.all(Array.from({ length: pages }, work));
}
