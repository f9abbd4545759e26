"""Remembers that the browser is gone, where the caller asked for that."""

from collections.abc import Callable
from datetime import UTC, datetime

from stagehand import Stagehand

from ._errors import lost_error
from ._hooks import notify
from ._record import iso_time
from ._redact import Redactor
from ._sdk import cause_of_closing, identity_of
from ._types import SessionLoss
from ._waits import Signal


class LossTracker:
    def __init__(
        self,
        stagehand: Stagehand,
        redact: Redactor,
        *,
        enabled: bool,
        on_session_lost: Callable[[SessionLoss], object] | None,
    ) -> None:
        self.signal = Signal()
        self.loss: SessionLoss | None = None
        self.tool = "run"
        """The tool that is running, or that ran last."""
        self._stagehand = stagehand
        self._redact = redact
        self._enabled = enabled
        self._on_session_lost = on_session_lost

    def describe(self, cause: str) -> SessionLoss:
        loss: SessionLoss = {
            "cause": self._redact.diagnostic(cause),
            "tool": self.tool,
            "at": iso_time(datetime.now(UTC)),
        }
        provider, session_id = identity_of(self._stagehand)
        if isinstance(provider, str):
            loss["provider"] = provider
        if isinstance(session_id, str):
            loss["sessionId"] = session_id
        return loss

    def shown_by(self, error: Exception) -> SessionLoss | None:
        """The loss that an error of the SDK stands for, if its connection has closed for good."""
        cause = cause_of_closing(self._stagehand, error)
        return self.describe(cause) if cause else None

    def lose(self, cause: str) -> None:
        """Latches loss and raises the error of its first cause. Does nothing if switched off."""
        if self._enabled and self.loss is None:
            self.loss = self.describe(cause)
            self.signal.fire(lost_error(self.loss))
            notify(self._on_session_lost, self.loss.copy())
        self.signal.check()
