"""The copy of core's bundle: all the JavaScript, tool definitions, messages and limits."""

import hashlib
import json
import re
from copy import deepcopy
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

_VERSION = 2
_REMEDY = "Install the package again or, in a checkout, run `pnpm run sync:python`."


class StagehandFacadeBundleError(ImportError):
    """The package's copy of the bundle is missing, of another version, or fails its hash."""


def load(file: Traversable) -> dict[str, Any]:
    try:
        bundle = json.loads(file.read_bytes())
        version, claimed = bundle["version"], bundle["sha256"]
        hashed = {"contract": bundle["contract"], "sources": bundle["sources"]}
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise StagehandFacadeBundleError(f"{file} is missing or is no bundle. {_REMEDY}") from error
    if version != _VERSION:
        raise StagehandFacadeBundleError(
            f"{file} is a bundle of version {version}, and this host reads only version "
            f"{_VERSION}. A host and its bundle ship together. {_REMEDY}"
        )
    canonical = json.dumps(hashed, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    # JavaScript writes a lone surrogate as an escape, and so does this error handler.
    if hashlib.sha256(canonical.encode(errors="backslashreplace")).hexdigest() != claimed:
        raise StagehandFacadeBundleError(f"{file} does not match its sha256. {_REMEDY}")
    return bundle


_bundle = load(files("stagehand_middleware.facade") / "_bundle.json")

SHA256: str = _bundle["sha256"]
VERSION: str = _bundle["packageVersion"]
SOURCES: dict[str, str] = _bundle["sources"]
CONTRACT: dict[str, Any] = _bundle["contract"]
LIMITS: dict[str, int] = CONTRACT["limits"]
DEFAULTS: dict[str, Any] = CONTRACT["defaults"]


def facade_bundle() -> dict[str, Any]:
    """A copy of the bundle, whose hash has been verified."""
    return deepcopy(_bundle)


@cache
def pdf_reader() -> dict[str, str]:
    """The PDF reader's pieces by name, which the worker asks for when it first meets a PDF."""
    return json.loads((files("stagehand_middleware.facade") / "_pdf_reader.json").read_bytes())


def fill(template: str, /, **values: object) -> str:
    return re.sub(r"\{(\w+)\}", lambda mark: str(values.get(mark[1], mark[0])), template)


def message(key: str, /, **values: object) -> str:
    return fill(CONTRACT["messages"][key], **values)
