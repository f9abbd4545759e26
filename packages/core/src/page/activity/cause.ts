import { WATCH_EVENTS } from "../../protocol/page-watch.ts";

/** Call it before an input that sends no trusted event, so that what the page then starts is waited for. */
export function announceInput(): void {
  const event = document.createEvent("Event");
  event.initEvent(WATCH_EVENTS.cause);
  window.dispatchEvent(event);
}
