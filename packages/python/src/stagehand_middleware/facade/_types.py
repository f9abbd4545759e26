"""Public shapes. Results are plain dictionaries, with the keys that they have in TypeScript."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Literal, NotRequired, Protocol, TypedDict, runtime_checkable

ToolSet = Literal["playwright", "legacy", "explicitSnapshotActions"]
"""stagehand-middleware's names for its wordings of the tools. Here all three give the same."""


class Timeouts(TypedDict, total=False):
    """In milliseconds: one run, one capture, one wait for an element, and one navigation."""

    run_ms: int
    capture_ms: int
    element_ms: int
    navigation_ms: int
    handoff_ms: int


class Secret(TypedDict):
    """The model writes `%NAME%`, and the value is entered only on these domains."""

    value: NotRequired[str | Callable[[], str | Awaitable[str]]]
    """A function is called each time that the secret is entered."""
    totp: NotRequired[str]
    """In place of `value`: a base32 key or an `otpauth:` address, for one-time codes."""
    domains: Sequence[str]


class HttpCredentials(TypedDict):
    """For HTTP authentication. They are sent to this origin alone, and redacted like a secret."""

    username: str
    password: str
    origin: str


class StorageState(TypedDict):
    """Cookies and local storage, in Playwright's format."""

    cookies: list[dict[str, Any]]
    origins: list[dict[str, Any]]


@runtime_checkable
class StorageStateStore(Protocol):
    """Keeps a login in a place of your own. `key` is `"default"`. Either method may be async."""

    def load(self, key: str, /) -> StorageState | Awaitable[StorageState | None] | None: ...

    def save(self, key: str, state: StorageState, /) -> object: ...


class ToolDefinition(TypedDict):
    """An entry of an MCP `tools/list`."""

    name: str
    description: str
    inputSchema: dict[str, Any]


class TextContent(TypedDict):
    type: Literal["text"]
    text: str


class ImageContent(TypedDict):
    type: Literal["image"]
    data: str
    mimeType: str


Content = TextContent | ImageContent


class ResultFile(TypedDict):
    """A file that `get_file` gives by its name. `size` is in bytes."""

    name: str
    mediaType: str
    size: int


class CallResult(TypedDict):
    """What the model is shown. `terminal` means that it failed, and no further call can work."""

    content: list[Content]
    isError: bool
    terminal: bool
    code: NotRequired[str]
    """Why it failed."""
    files: list[ResultFile]


class ActionsResult(TypedDict):
    completed: int
    url: str


Routine = dict[str, Any]
"""A job that can be done again with no model. It is plain JSON, for a file or a database."""

RoutineInputs = Mapping[str, str | float]

Mode = Literal["code", "actions", "replay", "recording"]


class ReplayResult(TypedDict):
    """`value` is the last that the routine's code returned."""

    completed: int
    value: Any
    files: list[ResultFile]


class Screenshot(TypedDict):
    """`data` is base64."""

    data: str
    mimeType: Literal["image/png", "image/jpeg"]


class SessionLoss(TypedDict):
    """The first cause, redacted; the tool that ran last; and when, in ISO 8601."""

    cause: str
    tool: str
    at: str
    provider: NotRequired[str]
    sessionId: NotRequired[str]


class ReportedError(TypedDict):
    code: str
    message: str


class RunReport(TypedDict):
    """`durationMs` includes time in the queue. `files` are absolute, and include downloads."""

    tool: str
    mode: NotRequired[Mode]
    """Only for a `run`."""
    ok: bool
    startedAt: str
    durationMs: int
    error: NotRequired[ReportedError]
    completed: NotRequired[int]
    files: list[str]
    closeRequested: bool


class _Element(TypedDict):
    role: str
    name: str


class Step(TypedDict):
    """Something that the agent is about to do. Secrets appear as their placeholders."""

    kind: str
    """An action's name, or `script` or `request`."""
    url: str
    element: NotRequired[_Element]
    value: NotRequired[str]
    code: NotRequired[str]
    dialog: NotRequired[Literal["accept"]]


class _Denial(TypedDict):
    deny: str


Verdict = bool | _Denial


class Handoff(TypedDict):
    text: str
    """What the model asks the person to do."""
    url: str
    """The page that it is on."""
