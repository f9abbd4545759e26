"""What the model is told."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, get_args

from ._bundle import CONTRACT, fill
from ._engine import call_portable
from ._errors import StagehandFacadeInputError
from ._types import Routine, Secret, ToolDefinition, ToolSet


def _advertised(tool_set: ToolSet, allow_code: bool) -> dict[str, Any]:
    if tool_set not in get_args(ToolSet):
        problem = f"The tool set must be one of: {', '.join(get_args(ToolSet))}."
        raise StagehandFacadeInputError(problem, "invalid_option")
    return CONTRACT if allow_code else CONTRACT["withoutCode"]


def _with_notes(
    text: str,
    secrets: Mapping[str, Secret] | None,
    handoff: bool,
    routines: Mapping[str, Routine] | None,
) -> str:
    notes = [fill(CONTRACT["secretsNote"], names=", ".join(secrets))] if secrets else []
    notes += [CONTRACT["handoffNote"]] if handoff else []
    if routines:
        listed = call_portable("listRoutines", dict(routines))
        notes.append(fill(CONTRACT["routinesNote"], list=listed))
    return "\n".join([text, *notes])


def facade_tools(
    tool_set: ToolSet = "playwright",
    *,
    allow_code: bool = True,
    secrets: Mapping[str, Secret] | None = None,
    handoff: bool = False,
    routines: Mapping[str, Routine] | None = None,
) -> list[ToolDefinition]:
    """The three tools, as the entries of an MCP `tools/list`. Of secrets, only names are shown."""
    # Frameworks edit schemas in place.
    tools: list[ToolDefinition] = deepcopy(_advertised(tool_set, allow_code)["tools"])
    for tool in tools:
        if tool["name"] == "run":
            tool["description"] = _with_notes(tool["description"], secrets, handoff, routines)
            action = tool["inputSchema"]["properties"]["actions"]["items"]
            action["properties"]["op"]["enum"] += ["handoff"] if handoff else []
            action["properties"]["op"]["enum"] += ["routine"] if routines else []
    return tools


def facade_instructions(
    tool_set: ToolSet = "playwright",
    *,
    allow_code: bool = True,
    secrets: Mapping[str, Secret] | None = None,
    handoff: bool = False,
    routines: Mapping[str, Routine] | None = None,
) -> str:
    """Text for the system prompt."""
    return _with_notes(
        _advertised(tool_set, allow_code)["instructions"], secrets, handoff, routines
    )
