"""Refuses bad input before anything is sent. The worker validates it again."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ._bundle import message
from ._engine import call_portable, parse_problem
from ._errors import StagehandFacadeInputError, syntax_error

# Only `,` or `}` can follow a method, and neither can follow a declaration. So code that closes
# the wrapper, to carry on outside it, fails in one of the two.
_WRAPPERS = (("async function run() {", "}"), ("({ async run() {", "} })"))

_IMPORT = re.compile(r"""[ \t]*import[\s"'*{]""")
# Only as the first statement: further down it may be text, or code for a page's own loader.
_REQUIRE = re.compile(r"(?:\s|//.*\n)*+(?:(?:const|let|var)\b[^=;]+=\s*)?require\s*\(")
_PROBLEM = re.compile(r"(?:<anonymous>:(\d+): )?(?:\w*Error: )?(.*)")


@dataclass(frozen=True)
class ToolCall:
    tool: str
    mode: Literal["code", "actions"] | None
    code: str | None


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


def parse_call(tool: object, arguments: object, *, allow_code: bool) -> ToolCall:
    parsed = call_portable("parseCall", tool, arguments, {"allowCode": allow_code})
    if "problem" in parsed:
        raise StagehandFacadeInputError(parsed["problem"], "invalid_input")
    name, code = parsed["call"]["tool"], parsed["call"]["input"].get("code")
    if name != "run":
        return ToolCall(name, None, None)
    return ToolCall(name, "actions" if code is None else "code", code)


def _modules_error() -> SyntaxError:
    return syntax_error(message("modules_unavailable"), "modules_unavailable")


def _explain(problem: str, code: str) -> SyntaxError:
    place, reason = found.groups() if (found := _PROBLEM.match(problem)) else (None, problem)
    lines = code.split("\n")
    line = int(place or 1) - 1
    if line > len(lines):
        # Past the last line, V8 names a token of the wrapper, which the model never wrote.
        reason = "a bracket or quote is left open or closed twice"
    elif line > 0:
        if _IMPORT.match(lines[line - 1]):
            return _modules_error()
        reason = f"{reason} (line {line})"
    return syntax_error(message("syntax_error", reason=reason), "syntax_error")


def check_syntax(code: str) -> None:
    for opening, closing in _WRAPPERS:
        if problem := parse_problem(f"{opening}\n{code}\n{closing}"):
            raise _explain(problem, code)
    if _REQUIRE.match(code):
        raise _modules_error()
