"""Waits that end early while the work carries on, which cancelling a task cannot express."""

import asyncio
from collections.abc import Awaitable, Callable, Generator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

# The event loop holds its tasks only weakly.
_running: set[asyncio.Future[Any]] = set()


def _forget(task: asyncio.Future[Any]) -> None:
    _running.discard(task)
    if not task.cancelled():
        task.exception()


def spawn(work: Awaitable[T]) -> asyncio.Future[T]:
    """Starts work whose result, or failure, may never be asked for."""
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_forget)
    return task


async def within(ms: float, work: Awaitable[T]) -> T:
    task = spawn(work)
    await asyncio.wait([task], timeout=ms / 1000)
    if not task.done():
        raise TimeoutError(f"no answer in {ms:g} ms")
    return task.result()


class Signal:
    """Fires once, with the error that those who wait on it then raise."""

    def __init__(self) -> None:
        self.reason: Exception | None = None
        self._listeners: list[Callable[[Exception], object]] = []

    def fire(self, reason: Exception) -> None:
        if self.reason is None:
            self.reason = reason
            for listener in tuple(self._listeners):
                listener(reason)

    def check(self) -> None:
        if self.reason is not None:
            # Raising one error again and again would grow its traceback without end.
            raise self.reason.with_traceback(None)

    @contextmanager
    def listen(self, listener: Callable[[Exception], object]) -> Generator[None]:
        if self.reason is not None:
            listener(self.reason)
        self._listeners.append(listener)
        try:
            yield
        finally:
            self._listeners.remove(listener)

    async def race(self, work: Awaitable[T]) -> T:
        """Settles like `work`, or raises the reason first."""
        task = spawn(work)
        fired = asyncio.get_running_loop().create_future()
        with self.listen(fired.set_result):
            await asyncio.wait([task, fired], return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            self.check()
        return task.result()
