"""Gives each call its span, its report and its entry in the trace."""

import json
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import asynccontextmanager

from opentelemetry import trace as telemetry

from ._bundle import CONTRACT, VERSION
from ._debug import DebugLog
from ._errors import StagehandFacadeError
from ._hooks import notify
from ._record import Record, iso_time
from ._trace import TraceFile
from ._types import RunReport

_TOOLS = [tool["name"] for tool in CONTRACT["tools"]]


def _report_of(record: Record) -> RunReport:
    report: RunReport = {
        "tool": record.tool,
        "ok": record.error is None,
        "startedAt": iso_time(record.started_at),
        "durationMs": record.duration_ms,
        "files": list(record.files),
        "closeRequested": record.outcome.close_requested,
    }
    if record.mode:
        report["mode"] = record.mode
    if record.shown_error:
        report["error"] = record.shown_error.copy()
    if isinstance(record.error, StagehandFacadeError) and record.error.completed is not None:
        report["completed"] = record.error.completed
    return report


class Observer:
    def __init__(
        self,
        on_run_report: Callable[[RunReport], object] | None,
        trace: TraceFile | None,
        debug: DebugLog,
    ) -> None:
        self._debug = debug
        self.trace = trace
        self._on_run_report = on_run_report

    @asynccontextmanager
    async def watch(self, record: Record) -> AsyncGenerator[None]:
        started = time.monotonic()
        # A span holds nothing that a model or a page wrote.
        tool = record.tool if record.tool in _TOOLS else "unknown"
        tracer = telemetry.get_tracer("stagehand-facade", VERSION)
        with tracer.start_as_current_span(f"stagehand_facade.{tool}") as span:
            yield
            record.duration_ms = round((time.monotonic() - started) * 1000)
            span.set_attribute("stagehand_facade.tool", tool)
            if record.mode:
                span.set_attribute("stagehand_facade.mode", record.mode)
            if record.shown_error:
                span.set_attribute("error.type", record.shown_error["code"])
                span.set_status(telemetry.StatusCode.ERROR)
        if self._debug.on:
            given = json.dumps(record.arguments, ensure_ascii=False)
            ending = record.shown_error["code"] if record.shown_error else "ok"
            self._debug.line("call", f"{tool} took {record.duration_ms} ms: {ending}: {given}")
        if record.valid:
            notify(self._on_run_report, _report_of(record))
        if self.trace:
            await self.trace.add(record)
