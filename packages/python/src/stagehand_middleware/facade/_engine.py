"""An embedded V8, so that input is judged by core's own code and the browser's own parser."""

import atexit
import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from py_mini_racer import JSEvalException, JSParseException, MiniRacer

from ._bundle import SOURCES

_engines: dict[int, MiniRacer] = {}
_starting = threading.Lock()


def _engine() -> MiniRacer:
    # An engine's threads do not survive a fork, so each process starts its own.
    process = os.getpid()
    if process not in _engines:
        with _starting:
            if process not in _engines:
                # Made in the caller's thread, it would be tied to that thread's event loop.
                with ThreadPoolExecutor(1) as elsewhere:
                    engine = elsewhere.submit(MiniRacer).result()
                engine.eval(f"const portable = {SOURCES['portable']};")
                _engines[process] = engine
    return _engines[process]


@atexit.register
def _stop() -> None:
    if engine := _engines.pop(os.getpid(), None):
        engine.close()


def call_portable(name: str, *arguments: object) -> Any:
    """Calls an export of the bundle's `portable` script. Arguments and result cross as JSON."""
    text = json.dumps(json.dumps(arguments))
    try:
        result = _engine().eval(f"JSON.stringify(portable.{name}(...JSON.parse({text})))")
    except JSEvalException as error:
        # The lines after the first quote the source, and so the arguments.
        problem = str(error).partition("\n")[0]
    else:
        return json.loads(str(result))
    raise RuntimeError(f"The bundle's {name} failed: {problem}")


def parse_problem(script: str) -> str | None:
    """What V8 says of a script that does not parse. None of the script runs."""
    # Declaring `undefined` parses, then fails before any statement runs or any name is bound.
    text = f"let undefined; {script}".encode(errors="replace").decode()
    try:
        _engine().eval(text)
    except JSParseException as error:
        return str(error)
    except JSEvalException:
        pass
    return None
