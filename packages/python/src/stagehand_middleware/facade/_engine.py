"""An embedded V8, so that input is judged by core's own code and the browser's own parser."""

import atexit
import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from py_mini_racer import JSEvalException, JSParseException, MiniRacer, init_mini_racer

from ._bundle import SOURCES

_COLLECT_AFTER_BYTES = 4_000_000
_SCRIPT_BYTES = 2_000
"""About what V8 keeps for a script, apart from its text."""
_V8_FLAGS = ("--single-threaded", "--no-memory-protection-keys")
"""On a CPU with protection keys, only the thread that starts V8, and threads that it starts, could
use V8. Any other would end the process with a segmentation fault."""


class _Engine:
    def __init__(self) -> None:
        init_mini_racer(flags=_V8_FLAGS, ignore_duplicate_init=True)
        # Made in the caller's thread, it would be tied to that thread's event loop.
        with ThreadPoolExecutor(1) as elsewhere:
            self._v8 = elsewhere.submit(MiniRacer).result()
        self._garbage = 0
        self.evaluate(f"const portable = {SOURCES['portable']};")

    def evaluate(self, script: str) -> object:
        # V8 caches every script that it compiles, until it is told that memory matters.
        if self._garbage > _COLLECT_AFTER_BYTES:
            self._garbage = 0
            self._v8.low_memory_notification()
        self._garbage += len(script) + _SCRIPT_BYTES
        return self._v8.eval(script)

    def close(self) -> None:
        self._v8.close()


_engines: dict[int, _Engine] = {}
_starting = threading.Lock()


def _engine() -> _Engine:
    # An engine's threads do not survive a fork, so each process starts its own.
    process = os.getpid()
    if process not in _engines:
        with _starting:
            if process not in _engines:
                _engines[process] = _Engine()
    return _engines[process]


@atexit.register
def _stop() -> None:
    if engine := _engines.pop(os.getpid(), None):
        engine.close()


def call_portable(name: str, *arguments: object) -> Any:
    """Calls an export of the bundle's `portable` script. Arguments and result cross as JSON."""
    text = json.dumps(json.dumps(arguments))
    try:
        result = _engine().evaluate(f"JSON.stringify(portable.{name}(...JSON.parse({text})))")
    except JSEvalException as error:
        # The lines after the first quote the source, and so the arguments.
        problem = str(error).partition("\n")[0]
    else:
        return json.loads(str(result))
    raise RuntimeError(f"The bundle's {name} failed: {problem}")


def parse_problem(script: str) -> str | None:
    """What V8 says of a script that does not parse. None of the script runs."""
    engine = _engine()
    try:
        # Declaring `undefined` parses, then fails before any statement runs or any name is bound.
        engine.evaluate(f"let undefined; {script}".encode(errors="replace").decode())
    except JSParseException as error:
        return str(error)
    except JSEvalException:
        pass
    return None
