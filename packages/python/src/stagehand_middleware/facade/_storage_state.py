"""Saved logins, in Playwright's format."""

import json
import os
from pathlib import Path
from typing import Annotated, cast

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ._errors import StagehandFacadeInputError, errno_of, input_error
from ._files import PRIVATE, write_atomically
from ._types import StorageState

_EMPTY = "it is empty (delete it to start with no login)"


class _Loose(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)


class _Pair(_Loose):
    name: str
    value: str


class _Origin(_Loose):
    origin: Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9+.-]*:\S")]
    local_storage: list[_Pair] = Field([], alias="localStorage")


class _State(_Loose):
    # The worker names and skips a malformed cookie, so that it does not cost the others.
    cookies: list[object] = []
    origins: list[_Origin] = []


def state_error(path: object, verb: str, reason: str) -> StagehandFacadeInputError:
    return input_error("storage_state", path=path, verb=verb, reason=reason)


def parse_state(value: object) -> StorageState | str:
    """The state, or what is wrong with it. Never its text, which holds logins."""
    # Any other JSON file would pass for an empty state, and be replaced on close.
    if not isinstance(value, dict) or (value and not {"cookies", "origins"} & value.keys()):
        return 'it is not a Playwright storage state, an object with "cookies" and "origins"'
    wrong = "is missing or not in Playwright's format"
    try:
        _State.model_validate(value)
    except ValidationError as error:
        return f"{'.'.join(str(name) for name in error.errors()[0]['loc'])} {wrong}"
    state = cast("StorageState", {"cookies": [], "origins": [], **value})
    state["origins"] = [{"localStorage": [], **origin} for origin in state["origins"]]
    return state


def read_state(path: Path) -> StorageState | None:
    """`None` if there is no login yet."""
    try:
        data = path.read_bytes()
        # Given bytes, `json` knows byte-order marks, and the UTF-16 that PowerShell writes.
        state = parse_state(json.loads(data)) if data else _EMPTY
    except FileNotFoundError:
        return None
    except OSError as error:
        state = f"it cannot be read ({errno_of(error)})"
    except json.JSONDecodeError as error:
        state = f"it is not valid JSON at line {error.lineno} column {error.colno}"
    except UnicodeDecodeError:
        state = "it is not UTF-8 or UTF-16 text (it may be Windows-1252). Save it as UTF-8"
    except (ValueError, RecursionError):
        state = "it is not valid JSON"
    if isinstance(state, str):
        raise state_error(path, "loaded", state)
    return state


def write_state(path: Path, state: StorageState) -> None:
    data = f"{json.dumps(state, indent=2)}\n".encode()
    try:
        # The user named this path, so a link there is theirs to keep.
        write_atomically(Path(os.path.realpath(path)), data, mode=PRIVATE, flush=True)
    except OSError as error:
        raise state_error(path, "saved", errno_of(error)) from error
