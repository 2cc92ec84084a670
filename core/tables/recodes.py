"""Recode rules from the rows of a table."""

from __future__ import annotations

from collections.abc import Sequence

from ..classes.scheme import Recode, Side
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import clean_label
from ..messages import format_list
from .cells import Row, is_blank, normalize_words, split_words

_OLD_WORDS = {"from", "old", "source", "original", "de", "desde"}
_NEW_WORDS = {"to", "new", "target", "recode", "recoded", "merged", "vers", "hacia"}
_OTHER_FIELDS = {"fid", "ogc fid", "objectid", "side", ""}


def read_recode_table(
    field_names: Sequence[str], rows: Sequence[Row], old: int | None = None, new: int | None = None
) -> list[Recode]:
    """Return the rules in `rows`, whose columns `old` and `new` hold the old and new labels.

    A column that is not given is the only one whose name in `field_names` says so, or the only one
    left. Two unnamed columns are old and new, unless that gives an old label two new classes.
    The header may be among `rows`, where it matches no label.
    """
    names = list(map(normalize_words, field_names))
    side = names.index("side") if "side" in names else None
    old = _find_column(names, _OLD_WORDS, new) if old is None else old
    new = _find_column(names, _NEW_WORDS, old) if new is None else new
    unused = [
        i for i, name in enumerate(names) if name not in _OTHER_FIELDS and i not in (old, new)
    ]
    is_positional = old is None and new is None
    if len(unused) == (old is None) + (new is None):
        old = unused.pop(0) if old is None else old
        new = unused.pop(0) if new is None else new
    if old is not None and new is not None and old != new:
        rules = [(row[old], row[new], None if side is None else row[side]) for row in rows]
        if not is_positional or len({rule[::2] for rule in rules}) == len(set(rules)):
            return parse_recodes(rules)
    message = tr(
        "Set {arg.recode_from_field} and {arg.recode_to_field} to the recode table's fields for "
        "the old label and the new class, among: {fields}."
    )
    fields = format_list(field_names)
    raise AccuracyError(message, "recode_from_field", code="ambiguous_recode_fields", fields=fields)


def parse_recodes(rows: Sequence[Row]) -> list[Recode]:
    """Return the rules in `rows` of (old label, new class, side). A blank class drops the label."""
    return [
        Recode(source, clean_label(new), _parse_side(side))
        for old, new, side in rows
        if (source := clean_label(old)) is not None and normalize_words(side) != "side"
    ]


def _find_column(names: Sequence[str], keywords: set[str], excluded: int | None) -> int | None:
    indices = [i for i, name in enumerate(names) if i != excluded and split_words(name) & keywords]
    return indices[0] if len(indices) == 1 else None


def _parse_side(cell: object) -> Side:
    try:
        return Side.BOTH if is_blank(cell) else Side(normalize_words(cell))
    except ValueError:
        message = tr("A recode's side cannot be “{side}”. Write map, reference or both.")
        raise AccuracyError(message, "recode", code="invalid_recode_side", side=cell) from None
