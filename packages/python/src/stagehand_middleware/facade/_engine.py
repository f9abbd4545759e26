"""Runs the bundle's `portable` script, so that the rules which both hosts need exist once."""

import json
import os
from functools import cache
from typing import Any

from quickjs import Function, JSException

from ._bundle import SOURCES

_CALL = "function call(name, text) { return JSON.stringify(portable[name](...JSON.parse(text))) }"


@cache
def _engine(process: int) -> Function:
    """An engine's thread does not survive a fork, so each process starts its own."""
    return Function("call", f"const portable = {SOURCES['portable']}; {_CALL}", own_executor=True)


def call_portable(name: str, *arguments: object) -> Any:
    """Calls an export of the script. Arguments and result cross as JSON."""
    try:
        result = _engine(os.getpid())(name, json.dumps(arguments), run_gc=False)
    except JSException as error:
        problem = str(error).partition("\n")[0]
        raise RuntimeError(f"The bundle's {name} failed: {problem}") from None
    return None if result is None else json.loads(result)
