"""The one place that reads what Stagehand's SDK does not make public."""

from importlib.metadata import version
from typing import Any

from stagehand import Stagehand
from stagehand.cdp_client import CDPConnectionClosedError

from ._bundle import VERSION, message
from ._errors import input_error, message_of


def _read(value: object, *names: str) -> object:
    for name in names:
        value = getattr(value, name, None)
    return value


def endpoint_of(stagehand: Stagehand) -> str:
    """The browser's endpoint as the worker sees it. It may hold a signing key."""
    inside = _read(stagehand, "browser", "_attachment", "worker_init_metadata", "browser_cdp_url")
    client = _read(stagehand, "_rpc_client")
    if inside or is_closed(stagehand) or hasattr(client, "browser_web_socket_debugger_url"):
        return str(inside or _read(client, "browser_web_socket_debugger_url") or "")
    reason = (
        f"stagehand-facade {VERSION} cannot find the browser's endpoint in "
        f"stagehand {version('stagehand')} (give the option cdp_url, or install a version "
        "that the facade requires)"
    )
    raise input_error("launch_failed", reason=reason)


def is_closed(stagehand: Stagehand) -> bool:
    return (
        _read(stagehand, "initialized") is False
        or _read(stagehand, "browser", "closed") is True
        or _read(stagehand, "_rpc_client", "_closed") is True
    )


def identity_of(stagehand: Stagehand) -> tuple[object, object]:
    """The browser's provider and session ID, where it has them."""
    return _read(stagehand, "browser", "provider"), _read(stagehand, "browser", "session_id")


def _describe(error: BaseException) -> str:
    """A socket's close code and reason are in the cause."""
    if isinstance(error, CDPConnectionClosedError) and error.__cause__:
        return f"{error}: {message_of(error.__cause__)}"
    return message_of(error)


def cause_of_closing(stagehand: Stagehand, error: Exception) -> str | None:
    """Why the connection closed, if it has. The text of the batch's error decides nothing."""
    if isinstance(error, CDPConnectionClosedError):
        return _describe(error)
    if not is_closed(stagehand):
        return None
    reason = _read(stagehand, "_rpc_client", "_close_reason")
    return _describe(reason) if isinstance(reason, BaseException) else message("lost_connection")


def has_socket(stagehand: Stagehand) -> bool:
    return hasattr(_read(stagehand, "_rpc_client", "_transport"), "send_command")


async def _send(stagehand: Stagehand, method: str, params: object, *, to_worker: bool) -> Any:
    socket: Any = _read(stagehand, "_rpc_client", "_transport")
    if not has_socket(stagehand):
        return None
    session_id = socket._session_id if to_worker else None
    return await socket.send_command(method, params, session_id=session_id)


async def ask_worker(stagehand: Stagehand, expression: str) -> object:
    """Evaluates over the SDK's socket. A batch would need a tab, and would leave a span."""
    return await _send(stagehand, "Runtime.evaluate", {"expression": expression}, to_worker=True)


async def ask_browser(stagehand: Stagehand) -> object:
    return await _send(stagehand, "Browser.getVersion", {}, to_worker=False)
