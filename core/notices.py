"""Notices: what the reader of a result must know about it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from .messages import format_message


@dataclass(frozen=True)
class Notice:
    code: str  # the same in every language; stored in results files as `notice_keys`
    text: str
    important: bool = False  # changes how the headline is read, so it is shown beside it
    values: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)


def build_notice(code: str, template: str, /, important: bool = False, **values: object) -> Notice:
    """Return a notice whose text is the translated `template`, filled by `format_message`."""
    return Notice(code, format_message(template, values), important, values)
