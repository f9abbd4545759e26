"""Repairs a model's input, and refuses bad input before anything is sent."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, get_args

from ._engine import call_portable
from ._errors import StagehandFacadeInputError, syntax_error
from ._types import Mode


@dataclass(frozen=True)
class ToolCall:
    tool: str
    mode: Mode | None
    code: str | None
    input: dict[str, Any]


def _as_dict(value: object) -> dict[object, object]:
    if isinstance(value, Mapping):
        return dict(value.items())
    raise TypeError


def copy_input(value: object) -> Any:
    """The input as plain JSON, so that a caller's later edits cannot change a queued call."""
    try:
        return json.loads(json.dumps(value, allow_nan=False, default=_as_dict))
    except (TypeError, ValueError, RecursionError):
        problem = "The input is not JSON. Send the tool's arguments as a plain object."
        raise StagehandFacadeInputError(problem, "invalid_input") from None


def parse_call(tool: object, arguments: object, *, allow_code: bool, from_model: bool) -> ToolCall:
    parsed = call_portable("parseCall", tool, arguments, {"allowCode": allow_code}, from_model)
    if "problem" in parsed:
        raise StagehandFacadeInputError(parsed["problem"], "invalid_input")
    name, given = parsed["call"]["tool"], parsed["call"]["input"]
    code = given.get("code")
    if name != "run":
        return ToolCall(name, None, None, given)
    return ToolCall(name, next(mode for mode in get_args(Mode) if mode in given), code, given)


def check_syntax(code: str) -> None:
    if problem := call_portable("syntaxProblem", code):
        raise syntax_error(problem["message"], problem["code"])
