"""Translation without Qt. The plugin installs Qt's translator as the backend."""

from __future__ import annotations

from collections.abc import Callable
from typing import SupportsInt

# Takes a source text and a count (-1 if the text has none), and returns "" if it is untranslated.
Backend = Callable[[str, int], str]

_backend: Backend = lambda text, count: ""  # noqa: E731


def tr(text: str) -> str:
    """Translate the string literal `text`, before its placeholders are filled."""
    return _backend(text, -1) or text


def tr_plural(singular: str, plural: str, count: SupportsInt) -> str:
    """Translate a pair of string literals into the form that the language uses for `count`."""
    return _backend(plural, int(count)) or (singular if count == 1 else plural)


def set_backend(backend: Backend) -> None:
    """Make `tr` and `tr_plural` call `backend`."""
    global _backend
    _backend = backend
