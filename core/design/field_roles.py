"""What the names of a sample's fields indicate: design fields, and likely label fields.

The `suggest_` functions are heuristics for forms, in which the user can correct the result.
No algorithm calls them.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..tables.cells import normalize_words
from . import response_fields, stored_fields

_DESIGN_FIELDS = (
    stored_fields.SAMPLE_ID,
    stored_fields.STRATUM,
    stored_fields.STRATUM_HECTARES,
    stored_fields.TOTAL_HECTARES,
    stored_fields.STRATUM_UNITS,
    stored_fields.TOTAL_UNITS,
    stored_fields.DRAWN_COUNT,
    stored_fields.SETBACK_HECTARES,
    stored_fields.CROWDING,
    stored_fields.CURVE_POSITION,
    stored_fields.TOP_UP_RATIO,
    stored_fields.DESIGN,
    stored_fields.SEED,
    stored_fields.MAP_CLASS,
    stored_fields.CHANCE,
    response_fields.POINT_ID,
    response_fields.PLOT_METRES,
    response_fields.ASSIGNED,
    response_fields.SAMPLE_KEY,
    response_fields.DISPUTED,
)
_REFERENCE_WORDS = (
    "ref|reference|referencia|truth|true|gt|obs|observed|actual|verdad|verite|terrain"
)
_REFERENCE_PATTERNS = (  # in descending order of confidence
    "^reference$",
    rf"\b({_REFERENCE_WORDS}|groundtruth|ground|grndtruth|field)\b",
    r"^ref|truth",
    r"\b(label|class|clase|classe|classvalue|lc|landcover|cover|type|code)\b",
)
_PRESENCE_PATTERN = r"\b(present|presence|pa|occurrence|found|detected)\b"
_PREDICTED_PATTERN = (
    r"^map|\b(map|mapped|classified|classif|pred|predicted|prediction|rastervalu)\b"
)
_NON_LABEL_PATTERN = (
    r"\b(id|fid|x|y|lon|lat|note|notes|conf|confidence|by|who|date|year|first|why|secs)$"
)


def find_field(field_names: Sequence[str], stored_name: str) -> str:
    """Return the member of `field_names` that is `stored_name`, with or without a prefix, or ""."""
    unprefixed = next((name for name in field_names if name.lower() == stored_name), "")
    return unprefixed or stored_fields.find_stored_fields(field_names).get(stored_name, "")


def is_design_field(name: str, field_names: Sequence[str]) -> bool:
    """Return whether a field `name`, in a table with `field_names`, stores part of the design."""
    actual_names = stored_fields.find_stored_fields(field_names)
    prefixed = [actual_names[stored].lower() for stored in _DESIGN_FIELDS if stored in actual_names]
    return name.lower() in (*_DESIGN_FIELDS, *prefixed)


def find_plot_field(field_names: Sequence[str]) -> str:
    """Return the field that groups sub-points into plots; "" if the rows are not sub-points."""
    required = (response_fields.POINT_ID, response_fields.PLOT_METRES)
    has_plots = all(find_field(field_names, name) for name in required)
    return stored_fields.find_id_field(field_names) if has_plots else ""


def has_map_class(field_names: Sequence[str]) -> bool:
    """Return whether a field may reveal the map class, even if the other design fields are gone."""
    has_suffix = any(name.lower().endswith(stored_fields.MAP_CLASS) for name in field_names)
    return has_suffix or bool(find_field(field_names, stored_fields.MAP_CLASS))


def is_reference_name(layer_name: str) -> bool:
    """Return whether `layer_name` suggests reference data and not a map under test."""
    return _matches_pattern(rf"\b({_REFERENCE_WORDS})\b", layer_name)


def suggest_reference_field(field_names: Sequence[str], is_presence: bool = False) -> str:
    """Return the likeliest field of reference labels (of presences if `is_presence`), or "".

    A name that suggests the map's class is never returned: it would give 100% accuracy.
    """
    excluded = f"{_PREDICTED_PATTERN}|{_NON_LABEL_PATTERN}"
    candidates = [name for name in field_names if not _matches_pattern(excluded, name)]
    if len(candidates) == 1:
        return candidates[0]
    patterns = (_PRESENCE_PATTERN, *_REFERENCE_PATTERNS) if is_presence else _REFERENCE_PATTERNS
    return _find_first_match(patterns, candidates)


def suggest_predicted_field(field_names: Sequence[str]) -> str:
    """Return the first of `field_names` that suggests the map's class, or ""."""
    return _find_first_match([_PREDICTED_PATTERN], field_names)


def _find_first_match(patterns: Sequence[str], names: Sequence[str]) -> str:
    matches = (name for pattern in patterns for name in names if _matches_pattern(pattern, name))
    return next(matches, "")


def _matches_pattern(pattern: str, name: str) -> bool:
    return bool(re.search(pattern, normalize_words(name)))
