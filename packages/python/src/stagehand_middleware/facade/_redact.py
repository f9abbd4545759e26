"""Redacts the host's own messages. The worker redacts all that it sends."""

import json
import re
from collections.abc import Mapping
from urllib.parse import quote, quote_plus

from ._types import Secret

_HIDDEN = "[redacted]"

_CREDENTIALS = [
    (re.compile(pattern, re.IGNORECASE), mark)
    for pattern, mark in [
        # An endpoint's path is as good as a key, and so is any URL's query or password.
        (r"""\b(wss?://)(?:[^\s/@]*@)?([^\s/?#"')]+)[/?#][^\s"')]+""", rf"\1\2/{_HIDDEN}"),
        (r"\b((?:http|ws)s?://)[^\s/@]*@", r"\1"),
        (r"""\b(https?://[^\s?#"')]+)[?#][^\s"')]+""", rf"\1?{_HIDDEN}"),
        (r"\b(bearer|basic)\s+[\w+./=~-]{8,}", rf"\1 {_HIDDEN}"),
        (
            r"""((?:key|token|secret|password|signature|authorization)["']?\s*[:=]\s*["']?)"""
            r"""(?!bearer |basic |\[)[^\s"'&),;]+""",
            rf"\1{_HIDDEN}",
        ),
        (r"\b(?-i:bb_(?:live|test)_|sk-|eyJ)[\w.-]{6,}", _HIDDEN),
    ]
]


def _spellings(value: str) -> list[str]:
    data = value.encode(errors="replace")
    encoded = [
        quote(data, safe=""),
        quote_plus(data),
        # As JavaScript's encodeURIComponent, encodeURI and URLSearchParams write it.
        quote(data, safe="!'()*"),
        quote(data, safe="!#$&'()*+,/:;=?@"),
        quote_plus(data, safe="*").replace("~", "%7E"),
    ]
    lower = [re.sub(r"%[\dA-F]{2}", lambda code: code[0].lower(), form) for form in encoded]
    escaped = [json.dumps(value, ensure_ascii=only)[1:-1] for only in (True, False)]
    return [value, *escaped, *encoded, *lower]


class Redactor:
    def __init__(self, secrets: Mapping[str, Secret]) -> None:
        self._marks = {
            form: f"%{name}%"
            for name, secret in secrets.items()
            for form in _spellings(secret["value"])
        }
        # One pass, longest first, so that a replacement is never itself searched.
        forms = sorted(self._marks, key=lambda form: -len(form))
        self._pattern = re.compile("|".join(re.escape(form) for form in forms))

    def secrets(self, text: str) -> str:
        """Hides configured secrets, also in their URL- and JSON-encoded forms."""
        return self._pattern.sub(lambda form: self._marks[form[0]], text) if self._marks else text

    def diagnostic(self, text: str) -> str:
        """For what the SDK, a socket or a provider said. Also hides keys, tokens, signed URLs."""
        text = self.secrets(text)
        for pattern, mark in _CREDENTIALS:
            text = pattern.sub(mark, text)
        return text
