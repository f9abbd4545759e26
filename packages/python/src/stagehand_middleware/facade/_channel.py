"""Carries requests to the worker and replies back, and tells a failed batch from a lost browser."""

import asyncio
import json
import time
from collections.abc import Mapping
from uuid import uuid4

from stagehand import Stagehand

from ._bundle import LIMITS, SHA256, SOURCES, message
from ._debug import DebugLog
from ._errors import message_of
from ._liveness import Liveness, WorkerGoneError
from ._loss_tracker import LossTracker
from ._own_servers import own_servers
from ._replies import Frame, Missing, Outcome, Reply, malformed, parse_frame, parse_reply
from ._sdk import cause_of_closing, has_socket
from ._waits import Signal, within

_CONTROL_MS = 30_000
"""For batches that wait for nothing but the worker itself."""
_PROBE_MS = 10_000
_TRIES = 3
"""Of a batch that may have failed before its callback ran, and of a look at the tabs."""
_SETTLE_MS = 50
"""Time for Stagehand to notice that its active tab has closed."""
_REPLY_CHARS = 2 * LIMITS["allFilesBytes"]
"""Every file as base64, and a value or picture, with room to spare."""
_ESCAPED_BYTES = 8
"""The SDK nests text in three layers of JSON, so a quote or a backslash costs this much."""


def _frame_end(text: str, start: int) -> int:
    """Where the frame that starts at `start` ends. `text` is JSON in printable ASCII."""
    budget = LIMITS["frameBytes"]
    end = min(len(text), start + budget)
    while True:
        escaped = text.count('"', start, end) + text.count("\\", start, end)
        cost = end - start + escaped * (_ESCAPED_BYTES - 1)
        if cost <= budget:
            return end
        end = start + int((end - start) * budget * 0.98 / cost)


class Channel:
    def __init__(self, stagehand: Stagehand, loss_tracker: LossTracker, debug: DebugLog) -> None:
        self._debug = debug
        self._stagehand = stagehand
        self._loss_tracker = loss_tracker
        self.liveness = Liveness(stagehand)
        self._installed = False

    async def request(
        self,
        request: Mapping[str, object],
        timeout_ms: int = _CONTROL_MS,
        stop: Signal | None = None,
        abandon: Signal | None = None,
    ) -> Reply:
        """After `stop`, no more of the request is sent. After `abandon`, no more is read."""
        head = {"runtime": SHA256, "id": str(uuid4())}
        if isinstance(settings := request.get("settings"), Mapping):
            with self._debug.ignoring():
                request = {**request, "settings": {**settings, "ownServers": own_servers()}}
        text = json.dumps(request, separators=(",", ":"))
        frame: Missing | Frame = Frame(text="", more=False)
        start = 0
        while start < len(text) and isinstance(frame, Frame):
            end = _frame_end(text, start)
            piece = {**head, "offset": start, "text": text[start:end], "more": end < len(text)}
            frame = await self._dispatch(piece, timeout_ms, stop)
            if isinstance(frame, Missing) and start == 0:
                # A runtime that is not there has nothing to stop or to let go of.
                if request["op"] in ("cancel", "release"):
                    return Outcome()
                await self._install(stop)
                frame = await self._dispatch(piece, timeout_ms, stop)
            start = end

        pieces: list[str] = []
        size = 0
        while isinstance(frame, Frame):
            pieces.append(frame.text)
            size += len(frame.text.encode("utf-16-le", "surrogatepass")) // 2
            if not frame.more:
                reply = parse_reply("".join(pieces))
                for line in reply.debug:
                    self._debug.line(f"worker:{line.area}", line.text)
                return reply
            if not frame.text or size > _REPLY_CHARS:
                raise malformed("no end")
            frame = await self._dispatch({**head, "offset": size}, _CONTROL_MS, abandon)
        raise malformed("bad frame")

    async def _install(self, stop: Signal | None) -> None:
        scripts = {name: SOURCES[name] for name in ("worker", "page", "sandbox")}
        await self._batch("install", {"runtime": SHA256, **scripts}, _CONTROL_MS, stop)

    async def _dispatch(
        self, piece: Mapping[str, object], timeout_ms: int, stop: Signal | None
    ) -> Missing | Frame:
        result, first_error = await self._batch("dispatch", piece, timeout_ms, stop)
        frame = parse_frame(result)
        if isinstance(frame, Frame):
            self._installed = True
        elif first_error and self._installed:
            # The runtime that would know whether the first try ran is gone, so a third could
            # replay it.
            self._loss_tracker.lose(message("lost_worker"))
            raise first_error
        return frame

    async def _batch(
        self, name: str, payload: Mapping[str, object], timeout_ms: int, stop: Signal | None
    ) -> tuple[object, Exception | None]:
        """Gives the batch's result, and the error of its first try if that failed.

        A batch fails before its callback runs if there is no active tab, or if that tab is
        closing. Sending the same frame again is safe either way, because the worker handles an ID
        only once.
        """
        errors: list[Exception] = []
        while len(errors) < _TRIES:
            self._loss_tracker.signal.check()
            if stop:
                stop.check()
            started = time.monotonic()
            try:
                result = await self.liveness.during(
                    self._stagehand.experimental_batch(SOURCES[name], payload, timeout=timeout_ms)
                )
            except Exception as error:
                errors.append(error)
                self._debug.line("retry", f"batch {name} failed on try {len(errors)}: {error!r}")
            else:
                return result, errors[0] if errors else None
            # Two clocks measure this, and timers round down.
            timed_out = (time.monotonic() - started) * 1000 >= timeout_ms - _SETTLE_MS
            if cause := await self._recover(errors[-1]):
                self._loss_tracker.lose(cause)
            if cause or timed_out:
                break
        raise errors[0]

    async def _recover(self, error: Exception) -> str | None:
        """Leaves Stagehand with an active tab, or says why the browser is gone."""
        # An error from inside the worker is always an `RPCError`, so this is its silence.
        if isinstance(error, TimeoutError):
            # A pause outlasts any deadline, so where the worker is watched, that proves nothing.
            watched = has_socket(self._stagehand) and not isinstance(error, WorkerGoneError)
            return None if watched else message_of(error)
        for _ in range(_TRIES):
            if cause := cause_of_closing(self._stagehand, error):
                return cause
            await asyncio.sleep(_SETTLE_MS / 1000)
            self._loss_tracker.signal.check()
            # A look at the tabs can itself race with one that is closing.
            with self._debug.ignoring():
                return await within(_PROBE_MS, self._ensure_tab())
        return f"{message('lost_worker')}: {message_of(error)}"

    async def _ensure_tab(self) -> None:
        context = self._stagehand.browser.context
        if not await context.active_page():
            self._debug.line("recovery", "Stagehand has no active tab, so a blank one is opened")
            await context.set_active_page(await context.new_page("about:blank"))
