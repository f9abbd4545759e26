"""What became of one call."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal, cast

from ._bundle import message
from ._replies import Outcome
from ._types import Content, Mode, ReportedError, ResultFile, Step

ResultFor = Literal["api", "model"]


def iso_time(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


@dataclass
class Record:
    result_for: ResultFor
    tool: str
    on_step: Callable[[Step], object] | None = None
    arguments: object = None
    """Set once they are known to be JSON."""
    started_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    duration_ms: int = 0
    valid: bool = False
    mode: Mode | None = None
    """Set for a `run` whose input was valid."""
    outcome: Outcome = field(default_factory=Outcome)
    error: Exception | None = None
    worker_error: Exception | None = None
    """The error for the worker's own failure, which `outcome.content` already describes."""
    shown_error: ReportedError | None = None
    """`error` as a model or an observer may see it: redacted, and in our own words."""
    files: list[str] = field(default_factory=list)
    named_files: list[ResultFile] = field(default_factory=list)

    def content(self) -> list[Content]:
        """What the model is shown: the worker's words, unless it had none or the host failed."""
        parts = self.outcome.content
        if self.shown_error and not (parts and self.error is self.worker_error):
            return [{"type": "text", "text": message("failure", **self.shown_error)}]
        return [cast("Content", part.model_dump(by_alias=True)) for part in parts]
