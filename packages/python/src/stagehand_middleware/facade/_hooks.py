"""Calls the caller's functions, which may be plain or async."""

import inspect
import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from ._waits import spawn

T = TypeVar("T")

logger = logging.getLogger("stagehand_middleware.facade")

_FAILED = "An observer of the facade failed."


async def call_hook(hook: Callable[..., object], *arguments: object) -> Any:
    result = hook(*arguments)
    return await result if inspect.isawaitable(result) else result


async def _watch(work: Awaitable[object]) -> None:
    try:
        await work
    except Exception:
        logger.exception(_FAILED)


def notify(observer: Callable[[T], object] | None, value: T) -> None:
    """Tells an observer. One that raises, or that never finishes, changes nothing."""
    try:
        result = observer(value) if observer else None
    except Exception:
        logger.exception(_FAILED)
    else:
        if inspect.isawaitable(result):
            spawn(_watch(result))
