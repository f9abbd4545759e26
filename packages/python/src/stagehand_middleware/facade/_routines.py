"""Routines. The bundle has all of their logic."""

from collections.abc import Mapping
from typing import Any, Literal

from ._engine import call_portable
from ._errors import StagehandFacadeInputError
from ._input import copy_input
from ._options import option_error
from ._types import Routine, RoutineInputs


def _unless_refused(answer: dict[str, Any], key: str) -> Any:
    if "problem" in answer:
        raise StagehandFacadeInputError(answer["problem"], "invalid_input")
    return answer[key]


def make_routine(recording: object, inputs: RoutineInputs | None) -> Routine:
    return _unless_refused(call_portable("makeRoutine", recording, copy_input(inputs)), "routine")


def checked_routines(given: object) -> dict[str, Routine]:
    if not isinstance(given, Mapping):
        raise option_error("routines", "must be a dictionary of routines by name")
    routines: dict[str, Routine] = copy_input(given)
    for name, routine in routines.items():
        if problem := call_portable("routineProblem", routine):
            raise option_error(f"routines.{name}", problem)
    return routines


def to_playwright(
    routine: Routine,
    *,
    module: Literal["playwright", "playwright-core", "@playwright/test"] = "playwright",
) -> str:
    """The source of a JavaScript module that does the routine's job in real Playwright."""
    answer = call_portable("playwrightScript", copy_input(routine), {"module": module})
    return _unless_refused(answer, "script")
