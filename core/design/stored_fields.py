"""The fields in which a drawn sample stores its design. This is a released format.

Every name fits a Shapefile's ten characters.
"""

import re
from collections.abc import Iterable

SAMPLE_ID = "sample_id"  # the order of selection, and of labelling
STRATUM = "stratum"
STRATUM_HECTARES = "stratum_ha"  # empty if unknown
TOTAL_HECTARES = "total_ha"  # of all strata, so that a lost stratum shows
STRATUM_UNITS = "stratum_n"  # cells or records in the stratum; empty for polygons
TOTAL_UNITS = "total_n"
DRAWN_COUNT = "drawn_n"  # optional: units drawn in the stratum, so that lost or added rows show
SETBACK_HECTARES = "setback_ha"  # optional: mapped area that a setback excluded from the frame
CROWDING = "crowding"  # optional: the share of a stratum's candidates that a spacing rejected
CHANCE = "chance"  # optional: a selected record's inclusion probability
DESIGN = "design"
SEED = "seed"
MAP_CLASS = "map_class"
REFERENCE = "reference"
REGION = "region"  # optional: the reporting region, in which the strata nest
CURVE_POSITION = "curve_pos"  # optional: in [0, 1) along the stratum, under balanced selection
TOP_UP_RATIO = "topup_r"  # optional: r of top_up.py, for a label that a top-up was planned from

NUMBER_FIELDS = (
    STRATUM_HECTARES,
    TOTAL_HECTARES,
    STRATUM_UNITS,
    TOTAL_UNITS,
    DRAWN_COUNT,
    SETBACK_HECTARES,
    CROWDING,
    CURVE_POSITION,
    TOP_UP_RATIO,
)
DESIGN_FIELDS = (DESIGN, STRATUM, *NUMBER_FIELDS)

ONE_STRATUM = "all"  # the stratum of a simple random or systematic sample

_PREFIXED_NAME = re.compile(
    rf"(.*?[\W_])??({'|'.join((*DESIGN_FIELDS, SAMPLE_ID, MAP_CLASS, SEED, REGION))})"
)


def find_stored_fields(field_names: Iterable[str]) -> dict[str, str]:
    """Return the actual name of each stored field that is among `field_names`.

    Joins and Collect Earth Online add a prefix, such as `pl_`. The fields that describe the
    design all come from one prefix: the one that has the most of them.
    """
    by_prefix: dict[str, dict[str, str]] = {"": {}}
    for name in field_names:
        if match := _PREFIXED_NAME.fullmatch(name.strip().casefold()):
            by_prefix.setdefault(match[1] or "", {}).setdefault(match[2], name)
    ranked = sorted(by_prefix.values(), key=lambda fields: -len(fields.keys() & DESIGN_FIELDS))
    return {
        stored: actual
        for fields in reversed(ranked)
        for stored, actual in fields.items()
        if fields is ranked[0] or stored in (SAMPLE_ID, MAP_CLASS)
    }


def find_id_field(field_names: Iterable[str], other_roles: Iterable[str] = ()) -> str:
    """Return the field that identifies each sampling unit, or "" if there is none.

    A field in `other_roles`, such as a class code in a field named `id`, is not an id.
    """
    names, taken = list(field_names), {name.casefold() for name in other_roles}
    by_key = {name.strip().casefold(): name for name in names if name.casefold() not in taken}
    candidates = (
        *map(by_key.get, ("plotid", "plot_id")),
        find_stored_fields(by_key.values()).get(SAMPLE_ID),
        by_key.get("id"),
    )
    return next(filter(None, candidates), "")
