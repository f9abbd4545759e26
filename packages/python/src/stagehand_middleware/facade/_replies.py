"""The shapes of what the worker sends, as core's `protocol/wire.ts` declares them."""

import json
import re
from typing import Annotated, Any, Literal, NoReturn, TypeVar, cast

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic.alias_generators import to_camel

from ._bundle import LIMITS
from ._errors import (
    StagehandFacadeError,
    StagehandFacadeExecutionError,
    StagehandFacadeInputError,
    StagehandFacadeTimeoutError,
    input_error,
    syntax_error,
)
from ._input import ToolCall
from ._types import Step

T = TypeVar("T")

_BASE64 = re.compile(r"[A-Za-z0-9+/]*+={0,2}")


def _check_base64(text: str) -> str:
    if len(text) % 4 or not _BASE64.fullmatch(text):
        raise ValueError("not base64")
    return text


def decoded_bytes(base64: str) -> int:
    """The size of the data, without decoding it."""
    return len(base64) * 3 // 4 - base64[-2:].count("=")


Base64 = Annotated[str, AfterValidator(_check_base64)]
Count = Annotated[int, Field(ge=0)]


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True, alias_generator=to_camel)


class Missing(_Shape):
    """The runtime is not installed, and nothing was done."""

    missing: Literal[True]


class Frame(_Shape):
    text: str
    more: bool


class UploadAsk(_Shape):
    purpose: Literal["upload"] = Field(alias="for")
    path: str
    offset: Count


class FileAsk(_Shape):
    purpose: Literal["file"] = Field(alias="for")
    path: str


class PdfReaderAsk(_Shape):
    purpose: Literal["pdfReader"] = Field(alias="for")
    name: str


class DownloadPartAsk(_Shape):
    purpose: Literal["downloadPart"] = Field(alias="for")
    id: Annotated[str, Field(pattern=r"^[0-9a-fA-F-]{36}$")]
    name: str
    offset: Count
    base64: Base64
    last: bool


class ApprovalAsk(_Shape):
    purpose: Literal["approval"] = Field(alias="for")
    fields: dict[str, Any] = Field(alias="step")

    @property
    def step(self) -> Step:
        return cast("Step", self.fields)


class StepsAsk(_Shape):
    purpose: Literal["steps"] = Field(alias="for")
    steps: list[dict[str, Any]]


class SecretAsk(_Shape):
    purpose: Literal["secret"] = Field(alias="for")
    name: str


class HandoffAsk(_Shape):
    purpose: Literal["handoff"] = Field(alias="for")
    text: str
    url: str


PersonAsk = ApprovalAsk | SecretAsk | HandoffAsk


class _DebugLine(_Shape):
    area: str
    text: str


class _Reply(_Shape):
    debug: list[_DebugLine] = []


class Asking(_Reply):
    kind: Literal["ask"]
    ask: UploadAsk | FileAsk | PdfReaderAsk | DownloadPartAsk | StepsAsk | PersonAsk


class Artifact(_Shape):
    path: str
    format: Literal["png", "jpeg", "webp", "pdf", "json", "any"]
    base64: Base64
    copy_of: str | None = None


class Failure(_Shape):
    kind: Literal["input", "syntax", "execution", "timeout", "aborted", "lost"]
    code: str
    message: str
    name: str | None = None
    stack: str | None = None
    completed: Count | None = None
    expected: str | None = None
    found: str | None = None


class _Picture(_Shape):
    data: Base64
    mime_type: Literal["image/png", "image/jpeg"]


class _ImagePart(_Picture):
    type: Literal["image"]


class _TextPart(_Shape):
    type: Literal["text"]
    text: str


class _ActionsResult(_Shape):
    completed: Count
    url: str


class _Trace(_Shape):
    input: str
    url: str
    title: str
    notices: list[str]
    steps: list[dict[str, Any]] = []
    picture: Base64 | None = None


class Outcome(_Reply):
    kind: Literal["outcome"] = "outcome"
    value: Any = None
    failure: Failure | None = None
    content: list[_TextPart | _ImagePart] = []
    artifacts: list[Artifact] = []
    warnings: list[str] = []
    close_requested: bool = False
    trace: _Trace | None = None


Reply = Outcome | Asking

_FRAME: TypeAdapter[Missing | Frame] = TypeAdapter(Missing | Frame)
_REPLY: TypeAdapter[Reply] = TypeAdapter(Annotated[Reply, Field(discriminator="kind")])
_PICTURE = TypeAdapter(_Picture)
_ACTIONS_RESULT = TypeAdapter(_ActionsResult)


def malformed(reason: str) -> StagehandFacadeInputError:
    return input_error("malformed_reply", reason=reason)


def _parse(shape: TypeAdapter[T], value: object, name: str) -> T:
    try:
        return shape.validate_python(value)
    except ValidationError:
        raise malformed(f"bad {name}") from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def parse_frame(value: object) -> Missing | Frame:
    return _parse(_FRAME, value, "frame")


def parse_reply(text: str) -> Reply:
    try:
        value = json.loads(text, parse_constant=_refuse_constant)
    except (ValueError, RecursionError):
        raise malformed("not JSON") from None
    try:
        return _REPLY.validate_python(value)
    except ValidationError as error:
        # The location starts with the reply's kind, unless the kind is what is wrong.
        place = error.errors()[0]["loc"][1:]
        name = place[0] if place else "kind" if isinstance(value, dict) else "reply"
        raise malformed(f"bad {name}") from None


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise input_error("value_too_large", bytes=size, limit=limit)


def check_outcome(outcome: Outcome, call: ToolCall, result_for: str) -> None:
    """Checks that an outcome answers this call, and measures its value again."""
    value = outcome.value
    if outcome.failure:
        return
    if result_for == "model":
        if not outcome.content:
            raise malformed("bad content")
    elif call.tool == "snapshot":
        if not isinstance(value, str):
            raise malformed("bad value")
    elif call.tool == "screenshot":
        _check_size(decoded_bytes(_parse(_PICTURE, value, "value").data), LIMITS["fileBytes"])
    elif call.mode == "actions":
        _parse(_ACTIONS_RESULT, value, "value")
    elif call.mode != "code":
        if not isinstance(value, dict):
            raise malformed("bad value")
    else:
        compact = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        _check_size(len(compact.encode(errors="backslashreplace")), LIMITS["valueBytes"])


def error_of(failure: Failure) -> Exception:
    """The error for a failure that the worker reported."""
    details = (failure.message, failure.code, failure.completed)
    if failure.kind == "syntax":
        return syntax_error(failure.message, failure.code)
    if failure.kind == "input":
        return StagehandFacadeInputError(*details)
    if failure.kind == "timeout":
        return StagehandFacadeTimeoutError(*details)
    if failure.kind == "aborted":
        return StagehandFacadeError(*details)
    error = StagehandFacadeExecutionError(*details)
    error.name, error.stack = failure.name or error.name, failure.stack
    error.expected, error.found = failure.expected, failure.found
    if failure.stack:
        error.add_note(f"In JavaScript: {failure.stack}")
    return error
