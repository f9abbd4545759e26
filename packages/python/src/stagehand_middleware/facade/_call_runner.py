"""Takes every call of one facade through the queue, the deadlines, the checks and the files."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from ._artifacts import ArtifactFolder
from ._asks import Answerer
from ._bundle import LIMITS, message
from ._errors import (
    StagehandFacadeCleanupError,
    StagehandFacadeInputError,
    aborted_error,
    code_of,
    input_error,
    message_of,
    syntax_error,
)
from ._exchange import Exchange
from ._file_names import FileNames
from ._hooks import call_hook
from ._input import ToolCall, check_syntax, copy_input, parse_call
from ._observer import Observer
from ._person import Person
from ._queue import Queue
from ._record import Record, ResultFor
from ._redact import Redactor
from ._replies import Outcome, check_outcome, error_of
from ._session import Session
from ._types import Routine, Step, StorageState
from ._uploads import UploadFolder
from ._waits import Signal, spawn, within

T = TypeVar("T")

_CLOSE_HOOK_MS = 30_000


async def _stoppable(work: Callable[[Signal], Awaitable[T]]) -> T:
    """Turns the cancelling of the caller's task into a signal, and lets the work wind down.

    The work has a task of its own, so it keeps its turn until the worker has stopped, however
    often the caller is cancelled.
    """
    stop = Signal()
    task = spawn(work(stop))
    try:
        await asyncio.wait([task])
    except asyncio.CancelledError:
        stop.fire(aborted_error())
        await asyncio.wait([task])
        raise
    return task.result()


class CallRunner:
    def __init__(
        self,
        session: Session,
        redact: Redactor,
        observer: Observer,
        person: Person,
        *,
        artifact_root: Path,
        uploads: UploadFolder,
        routines: dict[str, Routine],
        on_close_requested: Callable[[], object] | None,
    ) -> None:
        self.session = session
        self._loss_tracker = session.loss_tracker
        self._redact = redact
        self._observer = observer
        self._person = person
        self._artifacts = ArtifactFolder(artifact_root, session.settings["maxDownloadBytes"])
        self.file_names = FileNames(artifact_root)
        self._uploads = uploads
        self._routines = routines
        self._on_close_requested = on_close_requested
        self._queue = Queue()
        self._closing = Signal()
        self._closed = False
        self._missed_captures = 0
        self._exchanging: asyncio.Future[Outcome] | None = None
        self._ending: asyncio.Future[None] | None = None

    @property
    def over(self) -> bool:
        """No further call can work."""
        return self._closed or self._loss_tracker.loss is not None

    async def perform(
        self,
        result_for: ResultFor,
        tool: str,
        arguments: object,
        on_step: Callable[[Step], object] | None = None,
    ) -> Record:
        """Raises only cancellation: a failure is the record's `error`."""
        record = Record(result_for, tool, on_step)
        await _stoppable(lambda stop: self._perform(record, arguments, stop))
        return record

    async def save_state(self, path: Path | None) -> StorageState:
        async def save(stop: Signal) -> StorageState:
            async with self._turn(stop):
                return await stop.race(self.session.logins.save(path))

        if path:
            self._uploads.hide(path)
        return await _stoppable(save)

    async def close(self) -> None:
        """Stops the running call, fails the queued ones, and lets go of the browser."""
        self._closed = True
        self._closing.fire(input_error("closed"))
        # Only the first to ask is told of a failure, so `async with` does not report it twice.
        if self._ending:
            await asyncio.wait([self._ending])
        else:
            await self._end(close_browser=False)

    async def _perform(self, record: Record, arguments: object, stop: Signal) -> None:
        async with self._observer.watch(record):
            try:
                self._refuse_if_over()
                call = self._parse(record, arguments)
                async with self._turn(stop):
                    await self._send(call, record, stop)
            except Exception as error:
                record.error = error
            self._explain(record)
            record.named_files = self.file_names.describe(record.files)

    @asynccontextmanager
    async def _turn(self, stop: Signal) -> AsyncGenerator[None]:
        self._refuse_if_over()
        with self._loss_tracker.signal.listen(stop.fire), self._closing.listen(stop.fire):
            async with self._queue.turn(stop):
                self._refuse_if_over()
                if not (starting := self.session.start()).done():
                    await stop.race(starting)
                yield

    def _refuse_if_over(self) -> None:
        self._loss_tracker.signal.check()
        if self._closed:
            raise input_error("closed")

    def _parse(self, record: Record, arguments: object) -> ToolCall:
        record.tool, record.arguments = copy_input([record.tool, arguments])
        allow_code = self.session.settings["allowCode"]
        call = parse_call(
            record.tool,
            record.arguments,
            allow_code=allow_code,
            from_model=record.result_for == "model",
        )
        record.valid, record.mode = True, call.mode
        if call.code is not None:
            check_syntax(call.code)
        return call

    async def _send(self, call: ToolCall, record: Record, stop: Signal) -> None:
        self._loss_tracker.tool = call.tool
        calls_routine = any(each["op"] == "routine" for each in call.input.get("actions", []))
        request = {
            "op": "tool",
            "settings": self.session.settings,
            "callId": str(uuid4()),
            "resultFor": record.result_for,
            "tool": record.tool,
            "input": call.input,
            **({"routines": self._routines} if calls_routine else {}),
            **({"steps": True} if record.on_step else {}),
            **({"trace": True} if self._observer.trace else {}),
        }
        answerer = Answerer(self._artifacts.downloads, self._uploads, record.files, self.file_names)
        exchange = Exchange(request, self.session.channel, answerer, self._person, record.on_step)
        self._exchanging = spawn(exchange.run(stop, self._loss_tracker.signal))
        try:
            outcome = await self._exchanging
        except Exception as error:
            self._count_capture(call, code_of(error))
            raise
        finally:
            self._exchanging = None
            self.session.logins.save_soon()

        self.session.refuse_if_lost(outcome)
        check_outcome(outcome, call, record.result_for)
        self._count_capture(call, outcome.failure.code if outcome.failure else None)
        record.outcome = outcome
        if outcome.failure:
            record.error = record.worker_error = error_of(outcome.failure)
        await self._apply_effects(record)

    async def _apply_effects(self, record: Record) -> None:
        try:
            if artifacts := record.outcome.artifacts:
                await asyncio.to_thread(self._artifacts.write, artifacts, record.files)
        except StagehandFacadeInputError as error:
            record.error = record.error or self.redacted(error)
        if not record.outcome.close_requested or self._closed:
            return
        try:
            await self._close_as_requested()
        except StagehandFacadeCleanupError as error:
            if record.error is None:
                raise
            both = [record.error, error]
            raise ExceptionGroup("The run failed, and so did closing.", both) from None

    async def _close_as_requested(self) -> None:
        self._closed = True
        if self._on_close_requested is None:
            await self._end(close_browser=True)
        else:
            hook = self._on_close_requested
            # The hook may well close the browser, after which the login could not be saved.
            await self._let_go(lambda: within(_CLOSE_HOOK_MS, call_hook(hook)))

    async def _end(self, *, close_browser: bool) -> None:
        self._ending = spawn(self._let_go(self.session.close_browser if close_browser else None))
        await asyncio.shield(self._ending)

    async def _let_go(self, afterwards: Callable[[], Awaitable[None]] | None) -> None:
        if self._exchanging:
            await asyncio.wait([self._exchanging])
        try:
            try:
                await self.session.detach(self._artifacts.downloads)
            finally:
                self._artifacts.downloads.close()
                if afterwards:
                    await afterwards()
        except StagehandFacadeCleanupError:
            raise
        except Exception as error:
            if code_of(error) == "storage_state":
                raise StagehandFacadeCleanupError(str(error), "storage_state") from None
            reason = self._redact.diagnostic(message_of(error))
            # An error that had something to hide would show it wherever ours is logged.
            cause = error if reason == message_of(error) else None
            text = message("cleanup_failed", reason=reason)
            raise StagehandFacadeCleanupError(text, "cleanup_failed") from cause

    def _count_capture(self, call: ToolCall, failure_code: str | None) -> None:
        if failure_code is None:
            self._missed_captures = 0
        elif call.tool != "run" and failure_code == "capture_timeout":
            self._missed_captures += 1
            if self._missed_captures >= LIMITS["captureDeadlines"]:
                self._loss_tracker.lose(message("lost_captures", count=self._missed_captures))

    def redacted(self, error: Exception) -> Exception:
        """The host's own messages quote input and paths, which the worker has not redacted."""
        text = self._redact.secrets(str(error))
        if text == str(error):
            return error
        if isinstance(error, SyntaxError):
            return syntax_error(text, code_of(error))
        if isinstance(error, StagehandFacadeInputError):
            return StagehandFacadeInputError(text, error.code, error.completed)
        return error

    def _explain(self, record: Record) -> None:
        if record.error is None:
            return
        if record.error is not record.worker_error:
            record.error = self.redacted(record.error)
        code, text = code_of(record.error), message_of(record.error)
        if code == "batch_failed" and (loss := self._loss_tracker.shown_by(record.error)):
            # Even with no latch, a model must not be told to carry on with a dead browser.
            code, text = "session_lost", message("session_lost", cause=loss["cause"])
        elif code == "batch_failed":
            text = message("batch_failed", reason=self._redact.diagnostic(text))
        record.shown_error = {"code": code, "message": text}
