"""Checks a facade's options, and turns them into the settings that every request carries."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from uuid import uuid4

from ._bundle import DEFAULTS, LIMITS
from ._engine import call_portable
from ._errors import StagehandFacadeInputError
from ._input import copy_input
from ._storage_state import parse_state
from ._types import StorageState, StorageStateStore

_TIMEOUTS = {
    "run_ms": ("runMs",),
    "capture_ms": ("captureMs",),
    "element_ms": ("elementMs", "actionMs"),
    "navigation_ms": ("navigationMs",),
    "handoff_ms": ("handoffMs",),
}
_SMALLEST_IMAGE = 1_000


def option_error(name: str, problem: str) -> StagehandFacadeInputError:
    """Never quotes the value, which may be a secret in the wrong place."""
    return StagehandFacadeInputError(f"The option {name} {problem}.", "invalid_option")


def flag(name: str, value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise option_error(name, "must be True or False")


def path(name: str, value: object) -> Path | None:
    if value is None:
        return None
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if isinstance(text, str) and text and "\0" not in text:
        return Path(os.path.abspath(text))
    raise option_error(name, "must be a path")


def paths(name: str, values: object) -> list[Path | None]:
    if not isinstance(values, list | tuple):
        raise option_error(name, "must be a list of paths")
    return [path(name, value) for value in values]


def login(value: object) -> Path | StorageState | StorageStateStore | None:
    if isinstance(value, StorageStateStore):
        return value
    if not isinstance(value, Mapping):
        return path("storage_state", value)
    try:
        state = parse_state(copy_input(value))
    except StagehandFacadeInputError:
        state = "it is not JSON"
    if isinstance(state, str):
        raise option_error("storage_state", f"is wrong: {state}")
    return state


def check_hooks(**hooks: object) -> None:
    for name, hook in hooks.items():
        if hook is not None and not callable(hook):
            raise option_error(name, "must be a function")


def _whole(name: str, value: object, least: int, most: int, unit: str = "") -> int:
    if isinstance(value, int) and not isinstance(value, bool) and least <= value <= most:
        return value
    raise option_error(name, f"must be a whole number{unit} from {least} to {most}")


def _text(name: str, value: object) -> str:
    if isinstance(value, str) and value:
        return value
    raise option_error(name, "must be a string that is not empty")


def _group(name: str, value: object, keys: Sequence[str]) -> dict[str, object]:
    if not isinstance(value, Mapping):
        raise option_error(name, f"must be a dictionary of {', '.join(keys)}")
    for key in value:
        if key not in keys:
            raise option_error(f"{name}.{key}", f"does not exist. Use one of: {', '.join(keys)}")
    return {str(key): item for key, item in value.items() if item is not None}


def _domains(name: str, value: object) -> list[str]:
    if isinstance(value, str | bytes) or not isinstance(value, Sequence | set | frozenset):
        raise option_error(name, 'must be a list of domains, such as ["example.com"]')
    return [_text(f"{name}.{index}", domain) for index, domain in enumerate(value)]


def _timeouts(given: object) -> dict[str, int]:
    timeouts = dict(DEFAULTS["timeouts"])
    for key, value in _group("timeouts", {} if given is None else given, [*_TIMEOUTS]).items():
        ms = _whole(f"timeouts.{key}", value, 1, LIMITS["timeoutMs"], " of milliseconds")
        timeouts.update(dict.fromkeys(_TIMEOUTS[key], ms))
    return timeouts


def _secret(name: object, given: object) -> dict[str, object]:
    at = f"secrets.{name}"
    if not (isinstance(name, str) and re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII)):
        problem = "must be named with letters, digits and underscores, and not start with a digit"
        raise option_error(at, problem)
    secret = _group(at, given, ["value", "totp", "domains"])
    if not (domains := _domains(f"{at}.domains", secret.get("domains"))):
        raise option_error(f"{at}.domains", "must name a domain")
    if ("value" in secret) == ("totp" in secret):
        raise option_error(at, "must have either value or totp")
    if "totp" in secret:
        if not (isinstance(key := secret["totp"], str) and call_portable("isTotpKey", key)):
            raise option_error(f"{at}.totp", "must be a base32 key or an otpauth://totp/ address")
        return {"totp": key, "domains": domains}
    # A function stays in the host, which the worker asks for its value.
    if callable(secret["value"]):
        return {"domains": domains}
    return {"value": _text(f"{at}.value", secret["value"]), "domains": domains}


def _credentials(given: object) -> dict[str, str]:
    login = _group("http_credentials", given, ["username", "password", "origin"])
    username = _text("http_credentials.username", login.get("username"))
    password, origin = login.get("password"), login.get("origin")
    if not isinstance(password, str):
        raise option_error("http_credentials.password", "must be a string")
    if not (isinstance(origin, str) and re.fullmatch(r"(?i)https?://[^\s/?#@]+/?", origin)):
        problem = "must be an origin, such as https://example.com"
        raise option_error("http_credentials.origin", problem)
    return {"username": username, "password": password, "origin": origin}


def settings_of(
    *,
    timeouts: object,
    keeper_page: object,
    quiet_wait: object,
    allow_code: object,
    allowed_domains: object,
    blocked_domains: object,
    allow_private: object,
    secrets: object,
    cdp_url: object,
    max_image_base64_bytes: object,
    max_download_bytes: object,
    http_credentials: object,
) -> dict[str, Any]:
    """A copy, so that a caller who later edits their options cannot change a running policy."""
    settings: dict[str, Any] = {
        "facade": str(uuid4()),
        "timeouts": _timeouts(timeouts),
        "keeperPage": flag("keeper_page", keeper_page),
        "quietWait": flag("quiet_wait", quiet_wait),
        "allowCode": flag("allow_code", allow_code),
        "imageBase64Bytes": LIMITS["imageBase64Bytes"],
        "maxDownloadBytes": DEFAULTS["maxDownloadBytes"],
    }
    if max_download_bytes is not None:
        settings["maxDownloadBytes"] = _whole(
            "max_download_bytes", max_download_bytes, 1, 2**53 - 1
        )
    if http_credentials is not None:
        settings["httpCredentials"] = _credentials(http_credentials)
    if max_image_base64_bytes is not None:
        settings["imageBase64Bytes"] = _whole(
            "max_image_base64_bytes", max_image_base64_bytes, _SMALLEST_IMAGE, LIMITS["fileBytes"]
        )
    if allowed_domains is not None:
        settings["allowedDomains"] = _domains("allowed_domains", allowed_domains)
    if blocked_domains is not None:
        settings["blockedDomains"] = _domains("blocked_domains", blocked_domains)
    if allow_private is not None:
        settings["allowPrivate"] = flag("allow_private", allow_private)
    if secrets is not None:
        if not isinstance(secrets, Mapping):
            raise option_error("secrets", "must be a dictionary of value and domains by name")
        settings["secrets"] = {name: _secret(name, secret) for name, secret in secrets.items()}
    if cdp_url is not None:
        if not (isinstance(cdp_url, str) and re.match(r"wss?://[^\s/]", cdp_url, re.IGNORECASE)):
            raise option_error("cdp_url", "must be a ws or wss URL")
        settings["cdpUrl"] = cdp_url
    return settings
