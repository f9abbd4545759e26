"""The public face of the host."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, overload

from stagehand import Stagehand

from . import _options as options
from ._advertise import facade_instructions, facade_tools
from ._call_runner import CallRunner
from ._debug import DebugLog
from ._errors import StagehandFacadeInputError, input_error
from ._files import quoted
from ._loss_tracker import LossTracker
from ._observer import Observer
from ._person import Person
from ._record import Record
from ._redact import Redactor
from ._routines import checked_routines, make_routine
from ._session import Session
from ._trace import TraceFile
from ._types import (
    ActionsResult,
    CallResult,
    Handoff,
    HttpCredentials,
    ReplayResult,
    Routine,
    RoutineInputs,
    RunReport,
    Screenshot,
    Secret,
    SessionLoss,
    Step,
    StorageState,
    StorageStateStore,
    Timeouts,
    ToolDefinition,
    Verdict,
)
from ._uploads import UploadFolder

OnStep = Callable[[Step], object]


class StagehandFacadeTools:
    """One browser behind three tools. Calls run one at a time, in order.

    Cancelling the task that awaits a call stops the call, and one still queued is never sent.
    """

    def __init__(
        self,
        stagehand: Stagehand,
        *,
        artifact_root: str | PathLike[str] | None = None,
        show_paths: bool = False,
        upload_root: str | PathLike[str] | None = None,
        private_paths: Sequence[str | PathLike[str]] = (),
        timeouts: Timeouts | None = None,
        keeper_page: bool = False,
        latch_session_loss: bool = False,
        quiet_wait: bool | None = False,
        allow_code: bool = True,
        allowed_domains: Sequence[str] | None = None,
        blocked_domains: Sequence[str] | None = None,
        allow_private: bool | None = None,
        secrets: Mapping[str, Secret] | None = None,
        storage_state: str | PathLike[str] | StorageState | StorageStateStore | None = None,
        cdp_url: str | None = None,
        max_image_base64_bytes: int | None = None,
        max_download_bytes: int | None = None,
        http_credentials: HttpCredentials | None = None,
        trace: str | PathLike[str] | None = None,
        record: bool = False,
        routines: Mapping[str, Routine] | None = None,
        approve: Callable[[Step], Verdict | Awaitable[Verdict]] | None = None,
        on_handoff: Callable[[Handoff], object] | None = None,
        on_close_requested: Callable[[], object] | None = None,
        on_session_lost: Callable[[SessionLoss], object] | None = None,
        on_run_report: Callable[[RunReport], object] | None = None,
    ) -> None:
        """Over the caller's Stagehand, which stays theirs to close. Nothing is sent yet.

        Args:
            artifact_root: The only folder that run code and downloads write to. By default the
                current directory.
            show_paths: Shows the model a file's absolute path, for an agent that can read the disk.
            upload_root: The only folder that uploads by path read from. Without it they are
                refused.
            private_paths: Files and folders that are never uploaded, besides hidden ones, the
                `storage_state` file and the trace.
            keeper_page: Holds the browser open with a tab that the model does not see.
            latch_session_loss: Once the browser is gone, every call raises
                `StagehandFacadeSessionLostError` and sends nothing. Without it, the SDK's own
                errors propagate.
            quiet_wait: Experimental. A long `page.waitForTimeout` ends once the page is quiet.
            allow_code: `False` leaves only actions on snapshot IDs, and navigation.
            allow_private: Whether loopback and private networks are open. By default they are until
                a public page has loaded, and then only those that were opened before.
            storage_state: A file or a store, from which the login is loaded and to which it is
                saved soon after each call and on close. Or a state to start from.
            cdp_url: The browser's WebSocket endpoint as seen from inside the browser.
            max_image_base64_bytes: The most base64 in one image that `call` returns.
            max_download_bytes: The largest download or upload. 1 GiB by default.
            trace: The path of an HTML page that records every call.
            record: Notes every step, so that `routine()` can give the job for replaying.
            routines: Routines that the model may call by name, as an action.
            approve: Asked before every step that can change something. Anything but `True` ends
                the call with the code `denied`, and `{"deny": reason}` tells the model why.
            on_handoff: Called when the model asks a person for help, and returns once they are
                done. Setting it tells the model that it can ask.
            on_close_requested: Called, instead of closing the browser, after run code has called
                `browser.close()`. Like the other hooks, it may be plain or async.
            on_session_lost: Called once, when loss is latched.
            on_run_report: Called after every call of any tool.
        """
        if not callable(getattr(stagehand, "experimental_batch", None)):
            problem = (
                "StagehandFacadeTools needs a Stagehand, "
                "from `await Stagehand.create(browser=browser)`."
            )
            raise StagehandFacadeInputError(problem, "invalid_option")
        settings = options.settings_of(
            timeouts=timeouts,
            keeper_page=keeper_page,
            quiet_wait=False if quiet_wait is None else quiet_wait,
            allow_code=allow_code,
            allowed_domains=allowed_domains,
            blocked_domains=blocked_domains,
            allow_private=allow_private,
            secrets=secrets,
            cdp_url=cdp_url,
            max_image_base64_bytes=max_image_base64_bytes,
            max_download_bytes=max_download_bytes,
            http_credentials=http_credentials,
        )
        options.check_hooks(
            approve=approve,
            on_handoff=on_handoff,
            on_close_requested=on_close_requested,
            on_session_lost=on_session_lost,
            on_run_report=on_run_report,
        )
        self._handoff = on_handoff is not None
        if approve is not None:
            settings["approve"] = True
        if self._handoff:
            settings["handoff"] = True
        if options.flag("record", record):
            settings["record"] = True
        self._routines = checked_routines({} if routines is None else routines)
        self._allow_code = allow_code
        self._show_paths = options.flag("show_paths", show_paths)
        self._secrets: dict[str, Secret] = settings.get("secrets", {})
        redact = Redactor(self._secrets, settings.get("httpCredentials"))
        debug = DebugLog(redact.diagnostic)
        self._loss_tracker = LossTracker(
            stagehand,
            redact,
            enabled=options.flag("latch_session_loss", latch_session_loss),
            on_session_lost=on_session_lost,
        )
        trace_path = options.path("trace", trace)
        login = options.login(storage_state)
        self._login_path = login if isinstance(login, Path) else None
        private = [*options.paths("private_paths", private_paths), trace_path, login]
        uploads = UploadFolder(
            options.path("upload_root", upload_root),
            settings["maxDownloadBytes"],
            [path for path in private if isinstance(path, Path)],
        )
        self._runner = CallRunner(
            Session(stagehand, settings, login, self._loss_tracker, redact, debug),
            redact,
            Observer(on_run_report, TraceFile(trace_path, redact) if trace_path else None, debug),
            Person(
                redact,
                approve=approve,
                on_handoff=on_handoff,
                secrets=secrets,
                limit_ms=settings["timeouts"]["handoffMs"],
            ),
            artifact_root=options.path("artifact_root", artifact_root) or Path.cwd(),
            uploads=uploads,
            routines=self._routines,
            on_close_requested=on_close_requested,
        )

    @property
    def session_loss(self) -> SessionLoss | None:
        """`None` until loss is latched."""
        loss = self._loss_tracker.loss
        return loss.copy() if loss else None

    @overload
    async def run(self, code: str, *, on_step: OnStep | None = None) -> Any: ...

    @overload
    async def run(
        self, *, actions: Sequence[Mapping[str, Any]], on_step: OnStep | None = None
    ) -> ActionsResult: ...

    async def run(
        self,
        code: str | None = None,
        *,
        actions: Sequence[Mapping[str, Any]] | None = None,
        on_step: OnStep | None = None,
    ) -> Any:
        """Runs Playwright code, the body of an async function, and gives the value it returns.

        Or performs actions on snapshot IDs, in order, and stops at the first that fails.
        """
        return await self._value("run", on_step, code=code, actions=actions)

    async def snapshot(
        self,
        *,
        scope: str | None = None,
        find: str | None = None,
        interactive: bool | None = None,
        diff: bool | None = None,
        cursor: str | None = None,
        file: str | None = None,
        include_iframes: bool | None = None,
        max_chars: int | None = None,
    ) -> str:
        """The page as an outline with IDs, or the text of the download `file`."""
        return await self._value(
            "snapshot",
            scope=scope,
            find=find,
            interactive=interactive,
            diff=diff,
            cursor=cursor,
            file=file,
            includeIframes=include_iframes,
            maxChars=max_chars,
        )

    async def screenshot(
        self,
        *,
        id: str | None = None,
        file: str | None = None,
        full_page: bool | None = None,
        labels: bool | None = None,
        type: Literal["png", "jpeg"] | None = None,
        quality: float | None = None,
    ) -> Screenshot:
        """A picture of the page, an element or the download `file`. `labels` draws IDs on it."""
        if isinstance(quality, float) and 0 <= quality <= 100:
            quality = round(quality)
        return await self._value(
            "screenshot",
            id=id,
            file=file,
            fullPage=full_page,
            labels=labels,
            type=type,
            quality=quality,
        )

    async def routine(self, *, inputs: RoutineInputs | None = None) -> Routine:
        """The job that this facade has done, as JSON that `replay` does again.

        It needs the option `record`, or a replay that diverged: it then gives the mended routine.
        `inputs` names the values of this job that will differ in a replay.
        """
        recording = await self._value("run", recording=True)
        try:
            return make_routine(recording, inputs)
        except StagehandFacadeInputError as error:
            raise self._runner.redacted(error) from None

    async def replay(
        self,
        routine: Routine,
        *,
        inputs: RoutineInputs | None = None,
        on_step: OnStep | None = None,
    ) -> ReplayResult:
        """Does a routine's job with no model, and without `inputs` as it was recorded.

        Where the page differs, it raises an error with the code `replay_diverged`.
        """
        record = await self._record("run", on_step, {"replay": routine, "inputs": inputs})
        done = record.outcome.value
        return {
            "completed": done["completed"],
            "value": done.get("value"),
            "files": record.named_files,
        }

    async def call(
        self, name: str, arguments: object = None, *, on_step: OnStep | None = None
    ) -> CallResult:
        """For a model's tool call. It takes the arguments as they came, and never raises.

        Only the cancelling of the caller's own task passes through. `on_step` is told of each
        step as it begins.
        """
        record = await self._runner.perform("model", name, arguments, on_step)
        error = record.shown_error
        terminal = error is not None and (self._runner.over or error["code"] == "session_lost")
        result: CallResult = {
            "content": record.content(),
            "isError": error is not None,
            "terminal": terminal,
            "files": record.named_files,
        }
        if error:
            result["code"] = error["code"]
        for part in result["content"]:
            if part["type"] == "text" and not self._show_paths:
                part["text"] = self._runner.file_names.hide_paths(part["text"])
                if result.get("code") == "storage_state" and self._login_path:
                    part["text"] = part["text"].replace(
                        str(self._login_path), self._login_path.name
                    )
        return result

    def get_file(self, name: str) -> Path:
        """Where one of a result's `files` is."""
        if path := self._runner.file_names.path_of(name):
            return Path(path)
        raise input_error("unknown_file", name=quoted(name))

    def tool_definitions(self) -> list[ToolDefinition]:
        """`facade_tools()` for this facade's options."""
        return facade_tools(
            allow_code=self._allow_code,
            secrets=self._secrets,
            handoff=self._handoff,
            routines=self._routines,
        )

    def instructions(self) -> str:
        """`facade_instructions()` for this facade's options."""
        return facade_instructions(
            allow_code=self._allow_code,
            secrets=self._secrets,
            handoff=self._handoff,
            routines=self._routines,
        )

    async def save_storage_state(self, path: str | PathLike[str] | None = None) -> StorageState:
        """Gives the cookies and local storage, and saves them to `path` or to `storage_state`."""
        return await self._runner.save_state(options.path("path", path))

    async def close(self) -> None:
        """Stops the running call and saves the `storage_state` file. Later calls fail.

        The caller's Stagehand stays open. Closing again does nothing.
        """
        await self._runner.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _value(self, tool: str, on_step: OnStep | None = None, /, **given: object) -> Any:
        arguments = {name: value for name, value in given.items() if value is not None}
        return (await self._record(tool, on_step, arguments)).outcome.value

    async def _record(self, tool: str, on_step: OnStep | None, arguments: object) -> Record:
        record = await self._runner.perform("api", tool, arguments, on_step)
        if record.error is not None:
            raise record.error
        return record
