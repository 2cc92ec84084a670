"""Values of a map that probably mark unclassified cells, in which no point should be drawn."""

from __future__ import annotations

from collections.abc import Collection

from ..i18n import tr
from ..labels import Label, Legend
from ..messages import format_list
from ..notices import Notice, build_notice
from .validation import find_nodata_codes

_SMALL_SENTINELS = (-1, -9, -99, -128, -999, 255, 999)
_NAMES = ("unclassified", "nodata", "sinclasificar", "sindatos", "nonclassé", "sansdonnées")


def find_unclassified_values(classes: Collection[Label], legend: Legend) -> list[Label]:
    """Return those of a map's `classes` that look unclassified.

    These are the values that are named so, and those without a name in `legend` that are a
    conventional nodata code outside the run of class codes, or 0 beside two or more classes.
    """
    nodata_codes = find_nodata_codes(classes, legend)

    def is_unclassified(label: Label) -> bool:
        if isinstance(label, str) or label in legend.names:
            name = legend.names.get(label, str(label))
            return "".join(filter(str.isalpha, name.casefold())) in _NAMES
        if len(classes) <= 2:  # a mask is coded as 0 and 1, 0 and 255, or -1 and 1
            return label in nodata_codes
        is_sentinel = label in _SMALL_SENTINELS and label - 1 not in classes
        return label == 0 or is_sentinel or label in nodata_codes

    return list(filter(is_unclassified, classes))


def build_unclassified_notices(classes: Collection[Label], legend: Legend) -> list[Notice]:
    """Return a notice of the `classes` that look unclassified, for a sample that is to be drawn."""
    values = find_unclassified_values(classes, legend)
    if not values:
        return []
    template = tr(
        "These values look unclassified, but will get sample points: {values}. If they are not "
        "classes, add them to {arg.ignore}."
    )
    texts = [f"{v} ({legend.names[v]})" if v in legend.names else str(v) for v in values]
    return [build_notice("looks_unclassified", template, True, values=format_list(texts))]
