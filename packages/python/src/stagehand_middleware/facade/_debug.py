"""`DEBUG=stagehand-facade:*` prints what the host and the worker do, on stderr."""

import os
import re
import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager
from datetime import UTC, datetime
from fnmatch import fnmatchcase

_LINE_CHARS = 2_000


class DebugLog:
    def __init__(self, redact: Callable[[str], str]) -> None:
        self._redact = redact
        self._patterns = os.environ.get("DEBUG", "").replace(",", " ").split()
        self.on = any(name == "*" or name.startswith("stagehand") for name in self._patterns)

    def line(self, area: str, text: object) -> None:
        if self.on and self._shows(name := f"stagehand-facade:{area}"):
            # A page's text must not start a line of its own, or drive the terminal.
            shown = re.sub(r"[\0-\x1f\x7f-\x9f]+", " ", self._redact(str(text))[:_LINE_CHARS])
            print(datetime.now(UTC).isoformat(), name, shown, file=sys.stderr)

    @contextmanager
    def ignoring(self) -> Generator[None]:
        """Swallows an error, and leaves a line about it."""
        try:
            yield
        except Exception as error:
            self.line("ignored", repr(error))

    def _shows(self, name: str) -> bool:
        matching = [each for each in self._patterns if fnmatchcase(name, each.removeprefix("-"))]
        return bool(matching) and not any(each.startswith("-") for each in matching)
