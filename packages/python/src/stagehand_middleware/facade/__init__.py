"""One guarded browser for an AI agent, through three tools: run, snapshot and screenshot."""

from ._advertise import facade_instructions, facade_tools
from ._errors import (
    StagehandFacadeCleanupError,
    StagehandFacadeError,
    StagehandFacadeExecutionError,
    StagehandFacadeInputError,
    StagehandFacadeSessionLostError,
    StagehandFacadeTimeoutError,
)
from ._facade import StagehandFacadeTools
from ._types import (
    ActionsResult,
    CallResult,
    Content,
    RunReport,
    Screenshot,
    Secret,
    SessionLoss,
    StorageState,
    Timeouts,
    ToolDefinition,
)

__all__ = [
    "ActionsResult",
    "CallResult",
    "Content",
    "RunReport",
    "Screenshot",
    "Secret",
    "SessionLoss",
    "StagehandFacadeCleanupError",
    "StagehandFacadeError",
    "StagehandFacadeExecutionError",
    "StagehandFacadeInputError",
    "StagehandFacadeSessionLostError",
    "StagehandFacadeTimeoutError",
    "StagehandFacadeTools",
    "StorageState",
    "Timeouts",
    "ToolDefinition",
    "facade_instructions",
    "facade_tools",
]
