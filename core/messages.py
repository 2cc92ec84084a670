"""Formatting of the message templates of errors and notices."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

_argument_namer: ContextVar[Callable[[str], str]] = ContextVar("argument_namer", default=str)


class _ArgumentNames:
    def __getattr__(self, argument: str) -> str:
        return _argument_namer.get()(argument)


@contextmanager
def use_argument_names(get_name: Callable[[str], str]) -> Iterator[None]:
    """Make the messages that this thread formats call each argument `get_name(argument)`."""
    token = _argument_namer.set(get_name)
    try:
        yield
    finally:
        _argument_namer.reset(token)


def format_message(template: str, values: Mapping[str, object]) -> str:
    """Fill a translated template with `values`.

    A placeholder such as `{arg.study_area}` names an argument as the caller knows it:
    `study_area` in Python, and `STUDY_AREA` in Processing.
    """
    return template.format(arg=_ArgumentNames(), **values)


def format_list(items: Iterable[object], max_count: int = 12) -> str:
    """Join `items` for a message, truncated after `max_count`."""
    texts = [str(item) for item in items]
    separator = "; " if any("," in text for text in texts) else ", "
    suffix = f" … (+{len(texts) - max_count})" if texts[max_count:] else ""
    return separator.join(texts[:max_count]) + suffix


def get_argument_name(argument: str) -> str:
    """Return the name by which the caller knows `argument`."""
    return _argument_namer.get()(argument)
