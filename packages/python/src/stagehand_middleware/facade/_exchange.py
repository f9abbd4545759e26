"""Sends one tool call and waits for its outcome, for a bounded time."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any, Literal, cast

from ._asks import Answerer
from ._bundle import LIMITS, message
from ._channel import Channel
from ._errors import StagehandFacadeError, StagehandFacadeTimeoutError, aborted_error
from ._hooks import notify
from ._person import Person
from ._replies import Asking, Outcome, PersonAsk, StepsAsk
from ._types import Step
from ._waits import Signal, spawn


class Exchange:
    def __init__(
        self,
        request: Mapping[str, Any],
        channel: Channel,
        answerer: Answerer,
        person: Person,
        on_step: Callable[[Step], object] | None,
    ) -> None:
        self._request = request
        self._channel = channel
        self._answerer = answerer
        self._person = person
        self._on_step = on_step
        self._is_run = request["tool"] == "run"
        self._ms: int = request["settings"]["timeouts"]["runMs" if self._is_run else "captureMs"]
        self._stopping = Signal()
        self._abandoning = Signal()
        self._timers: list[asyncio.TimerHandle] = []

    async def run(self, stop: Signal, lost: Signal) -> Outcome:
        """`stop` cancels the call, and waits a while for its own reply. `lost` ends it at once."""
        stop.check()
        if not self._is_run:
            late = message("capture_timeout", tool=self._request["tool"], ms=self._ms)
            error = StagehandFacadeTimeoutError(late, "capture_timeout")
            self._give_up_after(self._ms + LIMITS["captureGraceMs"], error)
        try:
            with lost.listen(self._give_up), stop.listen(self._abort):
                return await self._abandoning.race(self._converse())
        except Exception as error:
            # The callback outlives its batch, so whatever went wrong, the code may be running.
            self._cancel("aborted", error)
            failure = lost.reason or self._stopping.reason or error
        except asyncio.CancelledError:
            self._give_up(aborted_error())
            raise
        finally:
            for timer in self._timers:
                timer.cancel()
        raise failure

    async def _converse(self) -> Outcome:
        timeout_ms = self._ms + LIMITS["batchGraceMs"]
        abandon = self._abandoning
        reply = await self._channel.request(self._request, timeout_ms, self._stopping, abandon)
        while isinstance(reply, Asking):
            abandon.check()
            answer: dict[str, object] = {"op": "answer", "callId": self._request["callId"]}
            try:
                if isinstance(reply.ask, StepsAsk):
                    for step in reply.ask.steps:
                        notify(self._on_step, cast("Step", step))
                elif isinstance(reply.ask, PersonAsk):
                    answer["value"] = await self._person.answer(reply.ask, self._stopping)
                else:
                    answer["value"] = await asyncio.to_thread(self._answerer.answer, reply.ask)
            except StagehandFacadeError as error:
                answer["error"] = {"code": error.code, "message": str(error)}
            # A cancelled call is answered too: its outcome is the answer's reply.
            reply = await self._channel.request(answer, timeout_ms, abandon, abandon)
        return reply

    def _cancel(self, reason: Literal["aborted", "deadline"], error: Exception) -> None:
        if self._stopping.reason is None:
            self._stopping.fire(error)
            cancel = {"op": "cancel", "callId": self._request["callId"], "reason": reason}
            spawn(self._channel.request(cancel))

    def _abort(self, error: Exception) -> None:
        self._cancel("aborted", error)
        self._give_up_after(LIMITS["cancelMs"], error)

    def _give_up(self, error: Exception) -> None:
        self._cancel("deadline", error)
        self._abandoning.fire(error)

    def _give_up_after(self, ms: int, error: Exception) -> None:
        self._timers.append(asyncio.get_running_loop().call_later(ms / 1000, self._give_up, error))
