"""The places of a login: a file, or the app's own store."""

import asyncio
import os
import time
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager, suppress
from copy import deepcopy
from pathlib import Path

from ._errors import errno_of, message_of
from ._hooks import call_hook
from ._storage_state import parse_state, read_state, state_error, write_state
from ._types import StorageState, StorageStateStore
from ._waits import within

_KEY = "default"
_STORE_MS = 30_000
_STALE_LOCK_SECONDS = 10
"""A lock that is older than this was left by a process that died."""


def _try_lock(lock: Path) -> bool:
    lock.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock.mkdir()
    except FileExistsError:
        with suppress(FileNotFoundError):
            if abs(time.time() - lock.stat().st_mtime) > _STALE_LOCK_SECONDS:
                lock.rmdir()
        return False
    return True


class FileStore:
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._path = path

    async def load(self) -> StorageState | None:
        return await asyncio.to_thread(read_state, self._path)

    async def save(self, state: StorageState) -> None:
        await asyncio.to_thread(write_state, self._path, state)

    @asynccontextmanager
    async def exclusively(self) -> AsyncGenerator[None]:
        """The lock is the TypeScript host's too, so the two can share a file."""
        target = await asyncio.to_thread(lambda: Path(os.path.realpath(self._path)))
        lock = target.with_name(f".{target.name}.lock")
        try:
            while True:
                if _try_lock(lock):
                    break
                await asyncio.sleep(0.02)
        except OSError as error:
            raise state_error(self.name, "saved", errno_of(error)) from error
        try:
            yield
        finally:
            with suppress(FileNotFoundError):
                lock.rmdir()


class AppStore:
    name = f'the storage_state of "{_KEY}"'

    def __init__(self, store: StorageStateStore) -> None:
        self._store = store

    async def load(self) -> StorageState | None:
        try:
            value = await within(_STORE_MS, call_hook(self._store.load, _KEY))
        except Exception as error:
            # The model reads the message, and the app's error was not written for it.
            raise state_error(self.name, "loaded", "the store's load failed") from error
        state = None if value is None else parse_state(value)
        if isinstance(state, str):
            raise state_error(self.name, "loaded", state)
        return state

    async def save(self, state: StorageState) -> None:
        try:
            await within(_STORE_MS, call_hook(self._store.save, _KEY, deepcopy(state)))
        except Exception as error:
            raise state_error(self.name, "saved", message_of(error).removesuffix(".")) from error

    @asynccontextmanager
    async def exclusively(self) -> AsyncGenerator[None]:
        yield
