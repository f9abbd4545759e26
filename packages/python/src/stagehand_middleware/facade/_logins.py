"""One facade's login: where it comes from, and when and how it is saved."""

import asyncio
from collections.abc import Awaitable, Callable
from copy import deepcopy
from pathlib import Path

from ._bundle import LIMITS
from ._engine import call_portable
from ._errors import code_of
from ._hooks import logger
from ._login_stores import AppStore, FileStore
from ._storage_state import state_error, write_state
from ._types import StorageState, StorageStateStore
from ._waits import spawn

_DELAY = LIMITS["saveLoginAfterMs"] / 1000
_MOST_DELAYS = 10
"""Calls that follow each other closely put a save off, to at most this many times its delay."""


class Logins:
    def __init__(
        self,
        option: Path | StorageState | StorageStateStore | None,
        read: Callable[[], Awaitable[StorageState]],
        describe: Callable[[Exception], str],
    ) -> None:
        self._read = read
        self._describe = describe
        self._store: FileStore | AppStore | None = None
        self._before: StorageState | None = None
        """What this browser had when it last loaded or saved."""
        if isinstance(option, Path):
            self._store = FileStore(option)
        elif isinstance(option, StorageStateStore):
            self._store = AppStore(option)
        else:
            self._before = option
        self.name = self._store.name if self._store else "the option storage_state"
        self._saving = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._latest = 0.0
        self._closing = False
        self._last_problem = ""

    async def load(self) -> StorageState | None:
        if self._store:
            self._before = await self._store.load()
        return self._before

    async def save(self, path: Path | None = None) -> StorageState:
        """Saves to the store, or else to `path`, and gives what the browser has."""
        async with self._saving:
            state = await self._read()
            if path and str(path) != self.name:
                await asyncio.to_thread(write_state, path, state)
            elif self._store:
                await self._merge(self._store, state)
            return state

    def save_soon(self) -> None:
        """For after anything that may have changed the login. No call waits for it."""
        if not self._store or self._closing:
            return
        loop = asyncio.get_running_loop()
        if self._timer:
            self._timer.cancel()
        else:
            self._latest = loop.time() + _MOST_DELAYS * _DELAY
        when = min(loop.time() + _DELAY, self._latest)
        self._timer = loop.call_at(when, lambda: spawn(self._save_unasked()))

    async def close(self) -> None:
        """The last save."""
        self._closing = True
        if self._timer:
            self._timer.cancel()
        if self._store:
            await self.save()

    def unsaved(self, error: Exception) -> Exception:
        if code_of(error) == "storage_state":
            return error
        return state_error(self.name, "saved", self._describe(error))

    async def _save_unasked(self) -> None:
        self._timer = None
        problem = ""
        try:
            await self.save()
        except Exception as error:
            if (problem := self._describe(self.unsaved(error))) != self._last_problem:
                logger.warning("%s.", problem)
        self._last_problem = problem

    async def _merge(self, store: FileStore | AppStore, state: StorageState) -> None:
        async with store.exclusively():
            stored = await store.load()
            merged = state
            if stored is not None and stored != self._before:
                arguments = (self._before, state, stored)
                merged = await asyncio.to_thread(call_portable, "mergeLogins", *arguments)
            if merged != stored:
                await store.save(merged)
        self._before = deepcopy(state)
