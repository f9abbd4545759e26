"""The live views and HTTP servers of this user's facades, from which the browser is kept.

Each is an empty file named `PID_PORT_HOST`, which the process that serves it has written.
"""

import os
import re
import sys
import tempfile
from pathlib import Path
from urllib.parse import unquote

_ENTRY = re.compile(r"(\d+)_(\d+)_(.+)")


def _entries() -> list[str]:
    if sys.platform == "win32":
        folder = Path(tempfile.gettempdir(), ".stagehand-servers-user")
        return os.listdir(folder) if folder.is_dir() else []
    folder = Path(f"/tmp/.stagehand-servers-{os.getuid()}")
    return os.listdir(folder) if folder.is_dir() and folder.lstat().st_uid == os.getuid() else []


def _is_running(pid: int) -> bool:
    # There, any signal ends the process.
    if sys.platform == "win32":
        return True
    try:
        os.kill(pid, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True


def own_servers() -> list[dict[str, str]]:
    found = filter(None, map(_ENTRY.fullmatch, sorted(_entries())))
    return [{"host": unquote(it[3]), "port": it[2]} for it in found if _is_running(int(it[1]))]
