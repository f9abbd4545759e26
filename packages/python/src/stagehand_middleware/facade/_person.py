"""Answers what the worker asks of a person, through the caller's hooks."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Mapping

from ._bundle import message
from ._errors import StagehandFacadeInputError, input_error, message_of
from ._redact import Redactor
from ._replies import ApprovalAsk, PersonAsk, SecretAsk
from ._types import Handoff, Secret, Step
from ._waits import Signal, spawn


async def _result_of(call: Callable[[], object]) -> object:
    result = call()
    return await result if inspect.isawaitable(result) else result


class Person:
    def __init__(
        self,
        redact: Redactor,
        *,
        approve: Callable[[Step], object] | None,
        on_handoff: Callable[[Handoff], object] | None,
        secrets: Mapping[str, Secret] | None,
        limit_ms: int,
    ) -> None:
        self._redact = redact
        self._approve = approve
        self._on_handoff = on_handoff
        self._values = {name: secret.get("value") for name, secret in (secrets or {}).items()}
        self._limit_ms = limit_ms

    async def answer(self, ask: PersonAsk, stop: Signal) -> str:
        """When `stop` fires, the hook's task is cancelled."""
        stop.check()
        task = spawn(self._answer(ask))
        try:
            return await stop.race(task)
        except asyncio.CancelledError:
            # A hook that its owner cancelled has given no answer, and the call goes on.
            if not task.cancelled():
                raise
            raise self._refusal(ask, "it was cancelled") from None
        finally:
            task.cancel()

    async def _answer(self, ask: PersonAsk) -> str:
        try:
            if not isinstance(ask, ApprovalAsk):
                return await self._in_time(self._supply(ask))
            approve = self._approve or (lambda _: False)
            verdict = await _result_of(lambda: approve(ask.step))
        except Exception as error:
            reason = self._redact.diagnostic(message_of(error)).removesuffix(".")
            raise self._refusal(ask, reason) from None
        if verdict is True:
            return "hook"
        deny = verdict.get("deny") if isinstance(verdict, Mapping) else None
        raise StagehandFacadeInputError(deny if isinstance(deny, str) else "", "denied")

    async def _in_time(self, work: Awaitable[str]) -> str:
        try:
            async with asyncio.timeout(self._limit_ms / 1000) as limit:
                return await work
        except TimeoutError:
            if not limit.expired():
                raise
            raise TimeoutError(message("person_late", ms=self._limit_ms)) from None

    async def _supply(self, ask: PersonAsk) -> str:
        if isinstance(ask, SecretAsk):
            read = self._values.get(ask.name)
            value = await _result_of(read) if callable(read) else None
            if isinstance(value, str) and value:
                return value
            raise ValueError(message("secret_empty"))
        if isinstance(ask, ApprovalAsk) or (on_handoff := self._on_handoff) is None:
            raise ValueError(message("handoff_nobody"))
        await _result_of(lambda: on_handoff({"text": ask.text, "url": ask.url}))
        return ""

    @staticmethod
    def _refusal(ask: PersonAsk, reason: str) -> StagehandFacadeInputError:
        if isinstance(ask, ApprovalAsk):
            return StagehandFacadeInputError(message("approve_threw", reason=reason), "denied")
        if isinstance(ask, SecretAsk):
            return input_error("secret_failed", name=ask.name, reason=reason)
        return input_error("handoff_failed", reason=reason)
