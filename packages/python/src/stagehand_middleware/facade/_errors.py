"""The errors that the facade raises. Each has a stable `code`."""

import errno

from ._bundle import message
from ._types import SessionLoss


class StagehandFacadeError(Exception):
    """The base of the facade's own errors."""

    def __init__(self, text: str, code: str = "internal", completed: int | None = None) -> None:
        super().__init__(text)
        self.code = code
        """Stable, and the same as in TypeScript."""
        self.completed = completed
        """How many actions of a list, or steps of a routine, completed. The next one failed."""


class StagehandFacadeInputError(StagehandFacadeError):
    """The input, an option, a path or a reply broke the contract, or the facade is closed."""


class StagehandFacadeExecutionError(StagehandFacadeError):
    """The code or an action threw."""

    name: str = "Error"
    """The JavaScript name of what it threw."""
    stack: str | None = None
    """The JavaScript stack of what it threw."""
    expected: str | None = None
    """With the code `replay_diverged`: what the routine expected, in words."""
    found: str | None = None
    """And what the page had."""


class StagehandFacadeTimeoutError(StagehandFacadeError, TimeoutError):
    """A run or a capture missed its deadline. The next call can work."""


class StagehandFacadeSessionLostError(StagehandFacadeError):
    """The browser is gone, and no further call can work."""

    loss: SessionLoss


class StagehandFacadeCleanupError(StagehandFacadeError):
    """Closing failed."""


def input_error(code: str, /, **values: object) -> StagehandFacadeInputError:
    return StagehandFacadeInputError(message(code, **values), code)


def lost_error(loss: SessionLoss) -> StagehandFacadeSessionLostError:
    text = message("session_lost", cause=loss["cause"])
    error = StagehandFacadeSessionLostError(text, "session_lost")
    error.loss = loss.copy()
    return error


def aborted_error() -> StagehandFacadeError:
    """Observers see it. The caller, whose task was cancelled, sees `CancelledError`."""
    return StagehandFacadeError(message("aborted"), "aborted")


def syntax_error(text: str, code: str) -> SyntaxError:
    error = SyntaxError(text)
    vars(error)["code"] = code
    return error


def code_of(error: Exception) -> str:
    if isinstance(error, StagehandFacadeError | SyntaxError):
        return str(getattr(error, "code", "syntax_error"))
    return "cleanup_failed" if isinstance(error, ExceptionGroup) else "batch_failed"


def message_of(error: BaseException) -> str:
    if isinstance(error, BaseExceptionGroup):
        return "\n".join(message_of(each) for each in error.exceptions)
    return str(error) or type(error).__name__


def errno_of(error: OSError) -> str:
    """A system error's name, such as `ENOENT`. Unlike its message, it holds no path of the host."""
    return errno.errorcode.get(error.errno or 0, message_of(error))
