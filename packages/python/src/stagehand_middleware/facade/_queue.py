"""Turns, one at a time, in order of arrival."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager

from ._waits import Signal


class Queue:
    def __init__(self) -> None:
        self._turns: list[asyncio.Future[None]] = []

    @asynccontextmanager
    async def turn(self, stop: Signal) -> AsyncGenerator[None]:
        """One whose signal fires while it waits leaves at once, and never starts."""
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._turns.append(turn)
        try:
            self._start_first()
            if not turn.done():
                await stop.race(turn)
            stop.check()
            yield
        finally:
            turn.cancel()
            self._turns.remove(turn)
            self._start_first()

    def _start_first(self) -> None:
        if self._turns and not self._turns[0].done():
            self._turns[0].set_result(None)
