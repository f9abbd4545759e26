"""Notices a dead worker long before a batch's deadline would."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from stagehand import Stagehand

from ._bundle import message
from ._sdk import ask_browser, ask_worker, is_closed
from ._waits import spawn

T = TypeVar("T")

_SILENT_TICKS = 8
"""Silence is counted in ticks of a second, so that a host that was itself held up blames nobody."""
_SILENT_LINK_TICKS = 30
"""When the browser is silent too, the fault may be the network's, and may pass."""
_LIFE = 'globalThis[Symbol.for("stagehand-facade.life")] ??= Math.random()'
"""A worker that was stopped and started again gives another number."""


class Liveness:
    def __init__(self, stagehand: Stagehand) -> None:
        self._stagehand = stagehand
        self._life: object = None

    async def during(self, batch: Awaitable[T]) -> T:
        """Settles like `batch`, or raises `TimeoutError` as the SDK would at its deadline."""
        work = spawn(batch)
        look: asyncio.Future[bool] | None = None
        link: asyncio.Future[object] | None = None
        silent = 0
        try:
            while not (await asyncio.wait([work], timeout=1))[0]:
                if look is None or (look.done() and look.result()):
                    look, link, silent = spawn(self._is_alive()), None, 0
                    continue
                silent += 1
                link = link or spawn(ask_browser(self._stagehand))
                if look.done() or silent >= (_SILENT_TICKS if link.done() else _SILENT_LINK_TICKS):
                    raise TimeoutError(message("lost_worker"))
            return work.result()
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
        self._life = self._life or life
        return life == self._life
