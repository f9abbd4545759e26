import { isFacadeError } from "@stagehand-facade/core/client";
import { withBrowser } from "../../../lib/user";

const nameIn = ({ url }: Request): string => new URL(url).searchParams.get("name") ?? "";

/** Streams a file to the user's browser, whose `upload` then finds it by name. */
export const PUT = withBrowser(async (request, browser) => {
  const stream = (): ReadableStream<Uint8Array> => request.body ?? new Blob().stream();
  return Response.json(await browser.addFile({ name: nameIn(request), stream }));
});

/** Streams one of the user's own downloads. */
export const GET = withBrowser(async (request, browser) => {
  try {
    return await browser.serveFile(nameIn(request));
  } catch (error) {
    if (!isFacadeError(error) || error.code !== "unknown_file") throw error;
    return new Response("You have no such file.", { status: 404 });
  }
});
