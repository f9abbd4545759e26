"""The values of conformance/guard/README.md."""

import re
from base64 import b64encode

from .paths import BUNDLE


def fill(text, marks):
    return re.sub(r"\{(\w+)\}", lambda mark: str(marks.get(mark[1], mark[0])), text)


def expand(value, marks):
    """Replaces the `$` forms that stand for a value, and the `marks` in strings."""
    match value:
        case str():
            return fill(value, marks)
        case list():
            return [expand(item, marks) for item in value]
        case {"$host": hosts}:
            return expand(hosts["python"], marks)
        case {"$nan": _}:
            return float("nan")
        case {"$repeat": [text, times]}:
            return text * times
        case {"$message": [key, values]}:
            return fill(BUNDLE["contract"]["messages"][key], expand(values, marks))
        case {"$times": [item, times]}:
            return [expand(item, {**marks, "n": n}) for n in range(times)]
        case {"$base64": [start, size]}:
            return b64encode(bytes.fromhex(start).ljust(size, b"\0")).decode()
        case dict():
            return {key: expand(item, marks) for key, item in value.items()}
    return value


def match(actual, expected, at):
    # This module's assertions are not rewritten, since a diff of megabytes would take minutes.
    def problem():
        return f"{at}: {str(actual)[:600]} does not match {str(expected)[:600]}"

    if isinstance(expected, list):
        assert isinstance(actual, list), problem()
        assert len(actual) == len(expected), problem()
        for index, item in enumerate(expected):
            match(actual[index], item, f"{at}.{index}")
    elif not isinstance(expected, dict):
        assert actual == expected, problem()
        assert isinstance(actual, bool) == isinstance(expected, bool), problem()
    elif "$has" in expected or "$lacks" in expected:
        assert all(text in actual for text in expected.get("$has", [])), problem()
        assert not any(text in actual for text in expected.get("$lacks", [])), problem()
    else:
        assert isinstance(actual, dict), problem()
        for key, item in expected.items():
            match(actual.get(key), item, f"{at}.{key}")
