"""One guarded browser for an AI agent, through three tools: run, snapshot and screenshot."""

from ._advertise import facade_instructions, facade_tools
from ._bundle import StagehandFacadeBundleError, facade_bundle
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
    Handoff,
    HttpCredentials,
    ResultFile,
    RunReport,
    Screenshot,
    Secret,
    SessionLoss,
    Step,
    StorageState,
    StorageStateStore,
    Timeouts,
    ToolDefinition,
    ToolSet,
    Verdict,
)

__all__ = [
    "ActionsResult",
    "CallResult",
    "Content",
    "Handoff",
    "HttpCredentials",
    "ResultFile",
    "RunReport",
    "Screenshot",
    "Secret",
    "SessionLoss",
    "StagehandFacadeBundleError",
    "StagehandFacadeCleanupError",
    "StagehandFacadeError",
    "StagehandFacadeExecutionError",
    "StagehandFacadeInputError",
    "StagehandFacadeSessionLostError",
    "StagehandFacadeTimeoutError",
    "StagehandFacadeTools",
    "Step",
    "StorageState",
    "StorageStateStore",
    "Timeouts",
    "ToolDefinition",
    "ToolSet",
    "Verdict",
    "facade_bundle",
    "facade_instructions",
    "facade_tools",
]
