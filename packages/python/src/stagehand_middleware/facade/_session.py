"""A facade's hold on its browser: start-up, the saved login, and letting go."""

import asyncio
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from stagehand import Stagehand

from ._channel import Channel
from ._debug import DebugLog
from ._errors import code_of, lost_error, message_of
from ._hooks import logger
from ._loss_tracker import LossTracker
from ._redact import Redactor
from ._replies import Outcome, error_of, malformed
from ._sdk import endpoint_of, is_closed
from ._storage_state import parse_state, read_state, state_error, write_state
from ._types import StorageState
from ._waits import spawn, within

_SETUP_MS = 60_000
"""For loading or saving a login, which visit pages."""
_RELEASE_MS = 5_000
"""Letting go is a courtesy to the next facade, and must not hold up closing."""
_CLOSE_MS = 15_000


class Session:
    def __init__(
        self,
        stagehand: Stagehand,
        settings: dict[str, Any],
        storage_state: Path | StorageState | None,
        loss_tracker: LossTracker,
        redact: Redactor,
        debug: DebugLog,
    ) -> None:
        self._debug = debug
        self.settings = {**settings, "debug": True} if debug.on else settings
        self.loss_tracker = loss_tracker
        self.channel = Channel(stagehand, loss_tracker, debug)
        self._stagehand = stagehand
        self._redact = redact
        self._state_path = storage_state if isinstance(storage_state, Path) else None
        self._given_state = None if isinstance(storage_state, Path) else storage_state
        self._starting: asyncio.Future[None] | None = None
        self._detaching: asyncio.Future[None] | None = None

    def start(self) -> asyncio.Future[None]:
        """Starts on first use. A start that failed is tried again by the next call."""
        if self._starting is None:
            self._starting = spawn(self._start())
        return self._starting

    def refuse_if_lost(self, outcome: Outcome) -> None:
        """The worker's word that its own connection has closed is loss, latched or not."""
        if outcome.failure and outcome.failure.kind == "lost":
            self.loss_tracker.lose(outcome.failure.message)
            raise lost_error(self.loss_tracker.describe(outcome.failure.message))

    async def save_state(self, path: Path | None = None) -> StorageState:
        state = parse_state(await self._request({"op": "saveState", "settings": self.settings}))
        if isinstance(state, str):
            raise malformed("bad value")
        if target := path or self._state_path:
            await asyncio.to_thread(write_state, target, state)
        return state

    async def detach(self) -> None:
        """Saves the login and lets go of the worker. Only the first to ask is told of a failure."""
        if self._detaching:
            await asyncio.wait([self._detaching])
        else:
            self._detaching = spawn(self._detach())
            await asyncio.shield(self._detaching)

    async def close_browser(self) -> None:
        """The browser is closed even if Stagehand is not, and the first error is reported."""
        try:
            await within(_CLOSE_MS, self._stagehand.close())
        except Exception:
            with self._debug.ignoring():
                await within(_CLOSE_MS, self._stagehand.browser.close())
            raise
        await within(_CLOSE_MS, self._stagehand.browser.close())

    async def _request(self, request: Mapping[str, object]) -> object:
        """Sends a request that is no tool call, and gives its value."""
        reply = await self.loss_tracker.signal.race(self.channel.request(request, _SETUP_MS))
        if not isinstance(reply, Outcome):
            raise malformed("bad kind")
        self.refuse_if_lost(reply)
        if reply.failure:
            raise error_of(reply.failure)
        return reply.value

    async def _start(self) -> None:
        try:
            state = self._given_state
            if self._state_path:
                state = await asyncio.to_thread(read_state, self._state_path)
            if not self.settings.get("cdpUrl"):
                self.settings["cdpUrl"] = endpoint_of(self._stagehand)
                self.settings["seekDirect"] = True
            if state:
                await self._load(state)
        except BaseException:
            self._starting = None
            raise

    async def _load(self, state: StorageState) -> None:
        try:
            request = {"op": "loadState", "settings": self.settings, "state": state}
            if isinstance(warning := await self._request(request), str):
                logger.warning("%s", warning)
        except Exception as error:
            await self._release()
            self.loss_tracker.signal.check()
            if code_of(error) in ("batch_failed", "session_lost"):
                raise
            source = self._state_path or "the option storage_state"
            raise state_error(source, "loaded", self._reason(error)) from None

    def _reason(self, error: Exception) -> str:
        return self._redact.diagnostic(message_of(error)).removesuffix(".")

    async def _detach(self) -> None:
        if self._starting:
            await asyncio.wait([self._starting])
        # Only a session that started, and so loaded the file, and is still alive, may replace it.
        if not self._starting or self.loss_tracker.loss:
            return
        try:
            if self._state_path:
                await self.save_state()
        except Exception as error:
            if self.loss_tracker.signal.reason is not None:
                return
            if code_of(error) == "storage_state":
                raise
            raise state_error(self._state_path, "saved", self._reason(error)) from None
        finally:
            await self._release()

    async def _release(self) -> None:
        # A caller may have closed their Stagehand first, which is no loss to report.
        if not is_closed(self._stagehand):
            release = {"op": "release", "facade": self.settings["facade"]}
            with self._debug.ignoring():
                await within(_RELEASE_MS, self._request(release))
