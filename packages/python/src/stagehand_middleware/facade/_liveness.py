"""Tells a dead worker from one that is paused or starved."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from stagehand import Stagehand

from ._bundle import LIMITS, message
from ._sdk import ask_browser, ask_worker, is_closed
from ._waits import spawn

T = TypeVar("T")

_LIFE = 'globalThis[Symbol.for("stagehand-facade.life")] ??= Math.random()'
"""A worker that was stopped and started again gives another number."""


class WorkerGoneError(TimeoutError):
    """Unlike the SDK's own deadline, which a pause outlasts, this shows that it is gone."""


class Liveness:
    """Counts silence in ticks of a second, so that a host that was itself held up blames nobody."""

    def __init__(self, stagehand: Stagehand) -> None:
        self._stagehand = stagehand
        self._life: object = None
        self._most_ticks = LIMITS["silentBrowserSeconds"]
        self._ticks = self._browser_answers = 0
        """Both since the worker last answered, over any number of batches."""

    def hurry(self) -> None:
        """Whoever closes a facade cannot wait for a pause to end."""
        self._most_ticks = LIMITS["silentAtCloseSeconds"]

    async def during(self, batch: Awaitable[T]) -> T:
        """Settles like `batch`, or raises `WorkerGoneError`."""
        work = spawn(batch)
        look: asyncio.Future[bool] | None = None
        link: asyncio.Future[object] | None = None
        try:
            while not (await asyncio.wait([work], timeout=1))[0]:
                if look is None or (look.done() and look.result()):
                    look = spawn(self._is_alive())
                    continue
                self._ticks += 1
                if link is None or link.done():
                    self._browser_answers += link is not None
                    link = spawn(ask_browser(self._stagehand))
                stuck = self._browser_answers >= LIMITS["silentWorkerSeconds"]
                if look.done() or stuck or self._ticks >= self._most_ticks:
                    raise WorkerGoneError(message("lost_worker"))
            result = work.result()
            self._ticks = self._browser_answers = 0
            return result
        finally:
            for task in (work, look, link):
                if task:
                    task.cancel()

    async def _is_alive(self) -> bool:
        try:
            life = await ask_worker(self._stagehand, _LIFE)
        except Exception:
            # A connection that has closed fails the batch itself, with the better error.
            return is_closed(self._stagehand)
        self._ticks = self._browser_answers = 0
        self._life = self._life or life
        return life == self._life
