"""A facade's hold on its browser: start-up, the saved login, and letting go."""

import asyncio
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from uuid import uuid4

from stagehand import Stagehand

from ._bundle import LIMITS
from ._channel import Channel
from ._debug import DebugLog
from ._downloads import DownloadFolder
from ._errors import StagehandFacadeError, code_of, lost_error, message_of
from ._hooks import logger
from ._logins import Logins
from ._loss_tracker import LossTracker
from ._redact import Redactor
from ._replies import Asking, DownloadPartAsk, Outcome, error_of, malformed
from ._sdk import endpoint_of, is_closed
from ._storage_state import parse_state, state_error
from ._types import StorageState, StorageStateStore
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
        storage_state: Path | StorageState | StorageStateStore | None,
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
        self.logins = Logins(storage_state, self._read_login, self._reason)
        self._warned: set[str] = set()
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

    async def _read_login(self) -> StorageState:
        state = parse_state(await self._request({"op": "saveState", "settings": self.settings}))
        if isinstance(state, str):
            raise malformed("bad value")
        return state

    async def detach(self, downloads: DownloadFolder) -> None:
        """Saves the login and the downloads, and lets go. Only the first to ask hears a failure."""
        if self._detaching:
            await asyncio.wait([self._detaching])
        else:
            self._detaching = spawn(self._detach(downloads))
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
        self._warn(reply)
        return reply.value

    def _warn(self, outcome: Outcome) -> None:
        """A login is read after most calls, and what it lacks is said once."""
        for warning in outcome.warnings:
            if warning not in self._warned:
                logger.warning("%s", self._redact.diagnostic(warning))
            self._warned.add(warning)

    async def _start(self) -> None:
        try:
            state = await self.logins.load()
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
            await self._request({"op": "loadState", "settings": self.settings, "state": state})
        except Exception as error:
            await self._release()
            self.loss_tracker.signal.check()
            if code_of(error) in ("batch_failed", "session_lost"):
                raise
            raise state_error(self.logins.name, "loaded", self._reason(error)) from None

    def _reason(self, error: Exception) -> str:
        return self._redact.diagnostic(message_of(error)).removesuffix(".")

    async def _detach(self, downloads: DownloadFolder) -> None:
        if self._starting:
            await asyncio.wait([self._starting])
        # Only a session that started, and so loaded the file, and is still alive, may replace it.
        if not self._starting or self.loss_tracker.loss:
            return
        self.channel.liveness.hurry()
        try:
            await self.logins.close()
        except Exception as error:
            if self.loss_tracker.signal.reason is None:
                raise self.logins.unsaved(error) from None
            logger.warning("%s", self.logins.unsaved(error))
        finally:
            await self._release(downloads)

    async def _release(self, downloads: DownloadFolder | None = None) -> None:
        # A caller may have closed their Stagehand first, which is no loss to report.
        if is_closed(self._stagehand):
            return
        release = {"op": "release", "facade": self.settings["facade"]}
        left = None
        with self._debug.ignoring():
            left = await within(_RELEASE_MS, self._request(release))
        if left == "downloads" and downloads:
            try:
                await self._save_downloads({**release, "callId": str(uuid4())}, downloads)
            except Exception as error:
                logger.warning(
                    "Downloads may not have been saved on closing: %s", self._reason(error)
                )

    async def _save_downloads(self, release: dict[str, Any], downloads: DownloadFolder) -> None:
        reply = await self.channel.request(release, LIMITS["closingDownloadsMs"] + _SETUP_MS)
        while isinstance(reply, Asking):
            if not isinstance(reply.ask, DownloadPartAsk):
                raise malformed("bad ask")
            answer: dict[str, object] = {"op": "answer", "callId": release["callId"]}
            try:
                answer["value"] = await asyncio.to_thread(downloads.save_part, reply.ask)
            except StagehandFacadeError as error:
                answer["error"] = {"code": error.code, "message": str(error)}
            reply = await self.channel.request(answer)
        if reply.failure:
            raise error_of(reply.failure)
        self._warn(reply)
