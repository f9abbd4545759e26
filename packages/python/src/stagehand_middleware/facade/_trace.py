"""One HTML page of a facade's calls. The bundle's own code renders it."""

import asyncio
import json
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from ._engine import call_portable
from ._errors import errno_of, message_of
from ._files import PRIVATE, open_unlinked, write_atomically
from ._hooks import logger
from ._record import Record, iso_time
from ._redact import Redactor

_PAGE_CHARS = 24_000_000
"""The page is held in memory, so it must not grow for ever."""


class TraceFile:
    def __init__(self, path: Path, redact: Redactor) -> None:
        self._path = path
        self._redact = redact
        self._rows: list[dict[str, Any]] = []
        self._since: datetime | None = None
        self._totals = {"calls": 0, "failures": 0, "browserMs": 0, "elapsedMs": 0}
        self._writing = asyncio.Lock()
        self._ends: tuple[int, int] | None = None
        """Where the entries and the file end. `None` if the file must be written whole."""
        self._warned = False

    async def add(self, record: Record) -> None:
        """Never raises: a trace that cannot be written must not fail the call it describes."""
        async with self._writing:
            try:
                await asyncio.to_thread(self._add, record)
            except Exception as error:
                if not self._warned:
                    reason = errno_of(error) if isinstance(error, OSError) else message_of(error)
                    logger.warning("%s was not written: %s", self._path, reason)
                self._warned = True

    def _add(self, record: Record) -> None:
        since = self._since = self._since or record.started_at
        waited_ms = round((record.started_at - since).total_seconds() * 1000)
        self._totals["calls"] += 1
        self._totals["failures"] += record.error is not None
        self._totals["browserMs"] += record.duration_ms
        self._totals["elapsedMs"] = max(0, waited_ms + record.duration_ms)
        self._rows.append(call_portable("traceRow", self._plain(record), self._totals["calls"]))
        self._shrink()
        totals = {**self._totals, "since": iso_time(since)}
        rows = [row["summary"] for row in self._rows]
        self._write(call_portable("traceSummary", totals, rows).encode(errors="replace"))

    def _write(self, summary: bytes) -> None:
        ends, self._ends, size = self._ends, None, 0
        if ends:
            with suppress(OSError), open(self._path, "r+b", opener=open_unlinked) as file:
                if file.seek(0, os.SEEK_END) == ends[1]:
                    file.seek(file.truncate(ends[0]))
                    file.write(self._rows[-1]["source"].encode(errors="replace") + summary)
                    file.flush()
                    size = file.tell()
        if not size:
            entries = call_portable("traceStart") + "".join(row["source"] for row in self._rows)
            page = entries.encode(errors="replace") + summary
            write_atomically(self._path, page, mode=PRIVATE)
            size = len(page)
        self._ends = (size - len(summary), size)

    def _plain(self, record: Record) -> dict[str, object]:
        hide = self._redact.secrets
        outcome = record.outcome.model_dump(
            by_alias=True, exclude_none=True, include={"content", "trace"}
        )
        if "trace" not in outcome:
            # The worker never saw this call, so it has not redacted its input.
            given = json.dumps(record.arguments, ensure_ascii=False, separators=(",", ":"))
            outcome["trace"] = {"input": hide(given)}
        if record.outcome.value is not None:
            outcome["value"] = record.outcome.value
        return {
            "call": {"resultFor": record.result_for, "tool": hide(str(record.tool))},
            "startedAt": iso_time(record.started_at),
            "durationMs": record.duration_ms,
            "outcome": outcome,
            "reported": record.error is record.worker_error,
            "files": [hide(path) for path in record.files],
            **({"mode": record.mode} if record.mode else {}),
            **({"error": record.shown_error} if record.shown_error else {}),
        }

    def _shrink(self) -> None:
        """The oldest pictures go first, then the oldest calls, until many more calls will fit."""
        size = sum(len(row["source"]) for row in self._rows)
        if size <= _PAGE_CHARS:
            return
        self._ends, goal = None, 0.75 * _PAGE_CHARS
        for row in self._rows[:-1]:
            if size <= goal:
                return
            size -= len(row["source"]) - len(row["bare"])
            row["source"] = row["bare"]
        while size > goal:
            size -= len(self._rows.pop(0)["source"])
