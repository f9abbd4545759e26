import { withBrowser } from "../../../lib/user";

/** Waits for news in the user's live view, and says which question it shows, if any. */
export const GET = withBrowser(async ({ url, signal }, browser) => {
  const after = { state: Number(new URL(url).searchParams.get("seen")) || 0, frame: 0 };
  const { seen, state } = await browser.view.next(after, { frames: false, signal });
  return Response.json({ seen: seen.state, question: state && (state.question?.id ?? null) });
});
