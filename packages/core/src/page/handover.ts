/**
 * Passes elements from our world to the page's own through DOM events, which both worlds see.
 * Over the protocol, each element would cost two round trips.
 */

/** An offer that is not taken by then belonged to a call that has ended. */
const OFFER_MS = 30_000;

/** In our world. Gives their number. */
export function offer(token: string, elements: Element[]): number {
  const give = (request: Event): void => {
    for (const element of elements)
      element.dispatchEvent(new Event(`${token}:element`, { composed: true }));
    if (elements.every((element) => element.isConnected)) request.preventDefault();
  };
  window.addEventListener(token, give, { once: true, signal: AbortSignal.timeout(OFFER_MS) });
  return elements.length;
}

/**
 * In the page's world. Gives `undefined` if any of them has left the document, or if the page has
 * no scripts or has replaced the means of listening.
 */
export function take(token: string, count: number): EventTarget[] | undefined {
  const elements: EventTarget[] = [];
  const receive = (event: Event): void =>
    void (elements[elements.length] = event.composedPath()[0] as EventTarget);
  try {
    // A page's script may have declared its own `Event`.
    const request = document.createEvent("Event");
    request.initEvent(token, false, true);
    window.addEventListener(`${token}:element`, receive, true);
    const complete = !window.dispatchEvent(request);
    window.removeEventListener(`${token}:element`, receive, true);
    return complete && elements.length === count ? elements : undefined;
  } catch {
    return undefined;
  }
}
