import { textToBase64 } from "../../../protocol/bytes.ts";
import type { stateCommands } from "../../../protocol/commands/network-state.ts";
import type { networkCommands } from "../../../protocol/commands/network.ts";
import { apiRequest } from "../../features/api-requests/api-request.ts";
import { Conditions } from "../../features/network/conditions.ts";
import { CookieJar } from "../../features/storage/cookies.ts";
import { Interception } from "../../features/network/interception.ts";
import { SavedState } from "../../features/storage/storage-state.ts";
import { Traffic } from "../../features/network/traffic.ts";
import { Routes } from "../network/routes.ts";
import { ShownRequests } from "../network/shown-requests.ts";
import { ShownDownloads } from "../network/topics.ts";
import type { Handlers, Run } from "../run.ts";

function cookiesOf(run: Run, context: string | undefined): CookieJar {
  return new CookieJar(run.browser, run.context(context));
}

export const networkHandlers: Handlers<typeof networkCommands & typeof stateCommands> = {
  "page.requests"({ page }, _progress, run) {
    const history = run.browser.feature(Traffic).history(run.tab(page));
    // As events, so that no later change to one of them can overtake its description.
    for (const exchange of history) run.part(ShownRequests).send(exchange);
    return history.map(({ id }) => id);
  },
  async "frame.response"({ frame, loaderId }, progress, run) {
    const exchange = run.browser.feature(Traffic).document(run.frame(frame), loaderId);
    await exchange?.until(progress, () => exchange.response ?? exchange.end);
    if (exchange) run.part(ShownRequests).send(exchange);
  },
  async "exchange.wait"({ id, for: wanted }, progress, run) {
    const exchange = run.part(ShownRequests).get(id);
    await exchange.until(progress, () => exchange[wanted] ?? exchange.end);
  },
  "exchange.headers"({ id, of }, progress, run) {
    const exchange = run.part(ShownRequests).get(id);
    return of === "request"
      ? exchange.requestHeaders(progress)
      : exchange.responseHeaders(progress);
  },
  async "exchange.body"({ id }, progress, run) {
    const exchange = run.part(ShownRequests).get(id);
    const body = await exchange.body(progress);
    if (body || !(await exchange.isRefetchable(progress))) return body;
    const again = { url: exchange.url, method: "GET", headers: [], options: {} };
    return (await apiRequest(progress, run.browser, exchange.frame.tab.context, again)).body;
  },
  "exchange.sizes": ({ id }, progress, run) => run.part(ShownRequests).get(id).sizes(progress),

  "route.intercept": (params, _progress, run) => run.part(Routes).intercept(params),
  "route.abort": (params, _progress, run) => run.part(Routes).abort(params),
  "route.continue": (params, _progress, run) => run.part(Routes).continue(params),
  "route.fulfill": (params, _progress, run) => run.part(Routes).fulfill(params),
  "api.fetch": (params, progress, run) =>
    apiRequest(progress, run.browser, run.context(params.context), params),

  "network.setHeaders": ({ headers, ...owner }, _progress, run) =>
    run.browser.feature(Conditions).setHeaders(headers, run.scope(owner)),
  "network.setOffline": ({ context, offline }, _progress, run) =>
    run.browser.feature(Conditions).setOffline(run.context(context), offline),
  "network.setCredentials": ({ context, credentials }, _progress, run) =>
    run.browser.feature(Interception).setCredentials(run.context(context), credentials),

  "download.failure": ({ id }, progress, run) => run.part(ShownDownloads).get(id).failure(progress),
  "download.read": ({ id }, progress, run) => run.part(ShownDownloads).get(id).read(progress),
  "download.path": ({ id }, progress, run) =>
    run.part(ShownDownloads).get(id).save(progress, run.call),
  "download.saveAs": ({ id, path }, progress, run) =>
    run.part(ShownDownloads).get(id).saveAs(progress, run.call, path),
  "download.cancel": ({ id }, _progress, run) => run.part(ShownDownloads).get(id).cancel(),
  async "download.delete"({ id }, progress, run) {
    const download = run.part(ShownDownloads).get(id);
    await download.failure(progress);
    download.discarded = true;
  },

  "cookies.get": ({ context, urls }, _progress, run) => cookiesOf(run, context).get(urls),
  "cookies.add": ({ context, cookies }, _progress, run) => cookiesOf(run, context).add(cookies),
  "cookies.remove": ({ context, cookies }, _progress, run) =>
    cookiesOf(run, context).remove(cookies),
  async "state.get"({ context, options: { path, indexedDB } }, progress, run) {
    const saved = new SavedState(run.browser, run.context(context));
    const state = await saved.read(progress, indexedDB ? "all" : "none");
    if (path !== undefined) {
      const base64 = textToBase64(JSON.stringify(state, undefined, 2));
      run.call.addArtifact({ path, format: "json", base64 });
    }
    return state;
  },
  "state.set": ({ context, state }, progress, run) =>
    new SavedState(run.browser, run.context(context)).replace(progress, state),
};
