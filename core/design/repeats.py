"""Rows that are not independent units: duplicates, the points of a plot, and repeated groups."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr, tr_plural
from ..labels import Label, Labels
from ..limits import MAX_GROUPS
from . import stored_fields
from .accounting import OUTSIDE_REASONS, Exclusions, Reason
from .inputs import GroupMode, Sample
from .units import SamplingUnits, UnitType

NO_GROUP = "—"

_MIN_SHARED_SHARE = 0.1  # of all rows; parts of one population share none but by accident
_MAX_COINCIDENCE_PROBABILITY = 0.001
_MIN_SEGREGATION = 0.5  # of the way from chance to 1, for nearest neighbours to share a group
_MAX_SEGREGATION_POINTS = 20_000


def index_groups(labels: Labels, argument: str = "groups") -> tuple[list[str], np.ndarray]:
    """Return the groups' names and each row's group index. Rows with no group form the last."""
    if len(labels.values) > MAX_GROUPS:
        raise AccuracyError(
            tr("There are {count} groups or regions, and the limit is {limit}. Merge some."),
            argument,
            code="too_many_groups",
            count=len(labels.values),
            limit=MAX_GROUPS,
        )
    order = sorted(range(len(labels.values)), key=lambda i: get_natural_key(labels.values[i]))
    names = [*(str(labels.values[index]) for index in order), NO_GROUP]
    return names, np.append(np.argsort(order), len(order)).astype(np.intp)[labels.codes]


def get_natural_key(label: Label) -> tuple[bool, Any]:
    """Return a sort key by which numbers come first, and "Province 2" precedes "Province 10"."""
    if not isinstance(label, str):
        return False, label
    parts = re.split(r"(\d{1,18})", label.casefold())
    return True, [int(part) if index % 2 else part for index, part in enumerate(parts)]


def identify_rows(sample: Sample) -> np.ndarray | None:
    """Return an index that is equal for rows at one location or, with none, of one id."""
    ids = sample.plots or sample.ids
    if sample.locations is not None and sample.is_located:
        return _index_values(sample.locations, np.isnan(sample.locations))
    return None if ids is None else _index_values(ids.codes, ids.is_missing)


def has_repeated_groups(sample: Sample, groups: np.ndarray) -> bool:
    """Return whether the data show that the `groups` label the same units, as observers do."""
    identities = identify_rows(sample)
    if identities is None:
        return False
    span = groups.max() + 1
    pairs, first_rows = np.unique(identities * span + groups, return_index=True)
    is_shared = np.bincount(pairs // span)[identities] > 1
    has_repeated_group = (2 * np.bincount(groups, is_shared) > np.bincount(groups)).any()
    if is_shared.mean() <= _MIN_SHARED_SHARE and not has_repeated_group:
        return False
    # Ids may restart in each region, but a unit keeps its map class.
    classes, is_repeat = sample.mapped.codes[first_rows], np.diff(identities[first_rows]) == 0
    if sample.is_located or (classes[1:] != classes[:-1])[is_repeat].any():
        return sample.is_located
    # Regions that list their units class by class match too, so only the runs are evidence.
    run_count = np.count_nonzero(np.diff(classes[1:][is_repeat]))
    if run_count < 2 * len(sample.mapped.values):
        return False
    match_probability = ((np.bincount(classes + 1) / len(classes)) ** 2).sum()
    return bool(match_probability ** is_repeat.sum() < _MAX_COINCIDENCE_PROBABILITY)


def resolve_group_mode(
    mode: GroupMode, sample: Sample, groups: np.ndarray, is_weighted: bool
) -> GroupMode:
    """Return `mode`, or for AUTO the one that the data confirm. Raise an error if none is."""
    if mode is not GroupMode.AUTO:
        return mode
    if has_repeated_groups(sample, groups):
        return GroupMode.SEPARATE
    has_distinct_ids = sample.ids is None or not _has_repeats(sample.ids)
    strata = sample.strata or sample.stored_columns.get(stored_fields.STRATUM) or sample.map_labels
    if (
        groups.min() == groups.max()
        or (not is_weighted and has_distinct_ids)
        or is_function_of(groups, strata.codes)
        or _is_segregated(sample, groups)
    ):
        return GroupMode.DOMAINS
    template = tr(
        "The data do not show how the groups relate. Set {arg.group_mode} to “domains” if they "
        "divide one population, as regions do, so that their areas add up. Set it to “separate” "
        "if each is a sample of the whole map, as years and observers are."
    )
    raise AccuracyError(template, "group_mode", code="ambiguous_groups")


def exclude_later_groups(sample: Sample, groups: np.ndarray) -> Exclusions:
    """Exclude each row whose unit an earlier group has labelled, so that it counts once."""
    identities = identify_rows(sample)
    if identities is None:  # nothing tells which rows are one unit
        identities = np.zeros(len(sample), int)
    order = np.lexsort((groups, ~sample.exclusions.used))
    first_rows = order[np.unique(identities[order], return_index=True)[1]]
    is_repeat = groups != groups[first_rows][identities]
    return Exclusions.create_empty(len(sample)).exclude(Reason.REPEATED, is_repeat)


def resolve_units(sample: Sample) -> Sample:
    """Return `sample` with its plots as units or, if it has none, its duplicate rows excluded."""
    if sample.plots is not None:
        return replace(sample, units=_group_plots(sample, sample.plots))
    if sample.units.type is UnitType.POLYGON or sample.locations is None:
        return sample
    used = sample.exclusions.used
    projections = np.sort((sample.locations.real + np.pi * sample.locations.imag)[used])
    if not (projections[1:] == projections[:-1]).any():  # far quicker than sorting the pairs
        return sample
    locations = _index_values(sample.locations, np.isnan(sample.locations) | ~used)
    first_rows = np.unique(locations, return_index=True)[1][locations]
    is_repeat = first_rows != np.arange(len(sample))
    differs = [side.codes != side.codes[first_rows] for side in (sample.mapped, sample.reference)]
    if count := np.count_nonzero(differs[0] | differs[1]):
        template = tr_plural(
            "{count:,} row has the location of another row but a different label, so they are not "
            "independent sample units. Set {arg.groups} if several observers or dates label the "
            "same units. Otherwise set {arg.plots} to the field that identifies each unit.",
            "{count:,} rows have the location of another row but a different label, so they are "
            "not independent sample units. Set {arg.groups} if several observers or dates label "
            "the same units. Otherwise set {arg.plots} to the field that identifies each unit.",
            count,
        )
        raise AccuracyError(template, "plots", code="repeated_locations", count=count)
    return sample.exclude(Exclusions.create_empty(len(sample)).exclude(Reason.REPEATED, is_repeat))


def require_distinct_ids(sample: Sample) -> None:
    """Raise an error if used units share an id, and no plot field says what that means."""
    if sample.ids is None or sample.plots is not None or not _has_repeats(sample.ids):
        return
    if len(sample.ids.values) == 1:  # a field that was never filled in, not an id
        return
    rows = sample.units.select_first_rows(sample.exclusions.used) & ~sample.ids.is_missing
    keys = sample.ids.codes
    if sample.groups is not None:  # ids may restart in each group
        keys = keys + len(sample.ids.values) * index_groups(sample.groups)[1]
    id_count = len(np.unique(keys[rows]))
    if id_count < rows.sum():
        raise AccuracyError(
            tr(
                "{row_count:,} rows have only {id_count:,} different values of “{field}”, so they "
                "may not be independent sample units. If they are points within plots, set "
                "{arg.plots} to the field that identifies the plot. If several observers, dates "
                "or samples were merged, set {arg.groups}. If each row is a separate unit, set "
                "{arg.plots} to a field that is different in every row."
            ),
            "plots",
            code="repeated_ids",
            row_count=int(rows.sum()),
            id_count=id_count,
            field=sample.field_names.get("ids", "ids"),
        )


def reject_frequency_table(
    sample: Sample, read_number_fields: Callable[[], Mapping[str, Labels]]
) -> None:
    """Raise an error if each row is a different pair of labels, with a field of frequencies.

    `read_number_fields` returns the numeric fields that have no role in `sample`.
    """
    columns = [sample.mapped, sample.reference, sample.strata, sample.groups]
    codes = [column.codes for column in columns if column is not None]
    max_row_count = np.prod([float(one.max(initial=0) + 2) for one in codes])
    if sample.plots is not None or not 2 < len(sample) <= max_row_count:
        return
    if not np.diff(np.take(codes, np.lexsort(codes), axis=1)).any(axis=0).all():
        return
    for field, column in read_number_fields().items():
        counts = np.array(column.values)
        if counts.dtype.kind != "i" or counts.min() < 0:
            continue
        is_row_number = len(counts) == len(sample) and np.ptp(counts) == len(sample) - 1
        if counts[column.codes].sum() > len(sample) and not is_row_number:
            template = tr(
                "Each row is a different pair of classes, and the field “{field}” may be its "
                "frequency. Use “Assess an error matrix” (assessmatrix) for a table of counts. If "
                "each row is one sample unit, set {arg.plots} to a field that identifies it."
            )
            raise AccuracyError(template, "samples", code="frequency_table", field=field)


def locate_units(sample: Sample, mask: np.ndarray) -> np.ndarray:
    """Return a location for each unit that has a row in `mask`.

    A plot's is the mean of its points. A polygon's is a fixed-seed random point of its extent.
    """
    if sample.locations is None:
        return np.empty(0, complex)
    if sample.units.type is UnitType.POINT:
        return sample.locations[mask]
    if sample.units.type is UnitType.POLYGON:
        lower, upper = sample.units.row_boxes[sample.units.select_first_rows(mask)].T
        u, v = np.random.default_rng(0).random((2, len(lower)))
        return lower + u * (upper - lower).real + 1j * v * (upper - lower).imag
    units = np.unique(sample.units.row_units[mask], return_inverse=True)[1]
    x, y = (np.bincount(units, part(sample.locations[mask])) for part in (np.real, np.imag))
    return (x + 1j * y) / np.bincount(units)


def compute_location_digest(sample: Sample) -> str | None:
    """Return a hash that is equal for the same points, and does not reveal where they are."""
    if sample.locations is None or not sample.is_located:
        return None
    locations = sample.locations[~np.isnan(sample.locations)]
    coordinates = np.sort([locations.real, locations.imag]).round(5)
    return hashlib.sha256(coordinates.tobytes()).hexdigest()[:16]


def is_function_of(values: np.ndarray, keys: np.ndarray) -> bool:
    """Return whether rows with equal `keys` have equal `values`. Both are indices from -1."""
    table = np.zeros(keys.max(initial=0) + 2, values.dtype)
    table[keys] = values
    return bool((table[keys] == values).all())


def _group_plots(sample: Sample, plots: Labels) -> SamplingUnits:
    used, units = sample.exclusions.used, sample.units
    if count := np.count_nonzero(plots.is_missing & used):
        template = tr_plural(
            "{arg.plots} is blank in {count:,} labelled row. Give every row its plot.",
            "{arg.plots} is blank in {count:,} labelled rows. Give every row its plot.",
            count,
        )
        raise AccuracyError(template, "plots", code="blank_plot", count=count)
    keys = plots.codes
    if sample.groups is not None:
        within_group = keys + len(plots.values) * index_groups(sample.groups)[1]
        # A few plots straddle a boundary between groups. Many shared ids restart in each group.
        if len(np.unique(within_group)) > 1.5 * len(plots.values) or not sample.is_located:
            keys = within_group
    row_units = _index_values(keys, plots.is_missing)
    if units.type is UnitType.POLYGON:
        return replace(units, row_units=row_units)
    is_repeat = sample.exclusions.get_mask(Reason.REPEATED)
    if np.bincount(row_units, ~is_repeat).max(initial=0) <= 1:
        return units
    # A plot's value is the mean of its points that are labelled or lie outside the domain.
    is_counted = used | sample.exclusions.get_mask(*OUTSIDE_REASONS)
    counts = np.bincount(row_units, is_counted)
    counts = np.where(counts > 0, counts, np.bincount(row_units))
    return replace(units, type=UnitType.PLOT, row_units=row_units, row_sizes=1 / counts[row_units])


def _is_segregated(sample: Sample, groups: np.ndarray) -> bool:
    """Return whether the groups occupy different parts of the map, as regions do."""
    if sample.locations is None or not sample.is_located:
        return False
    from scipy.spatial import KDTree

    units = sample.units if sample.plots is None else _group_plots(sample, sample.plots)
    rows = np.flatnonzero(units.select_first_rows(~np.isnan(sample.locations)))
    rows = rows[:: 1 + len(rows) // _MAX_SEGREGATION_POINTS]
    points = np.column_stack([sample.locations[rows].real, sample.locations[rows].imag])
    neighbours = np.minimum(KDTree(points).query(points, k=2)[1][:, 1], len(rows) - 1)
    expected = ((np.bincount(groups[rows]) / len(rows)) ** 2).sum()
    observed = (groups[rows] == groups[rows[neighbours]]).mean()
    return bool(observed > expected + _MIN_SEGREGATION * (1 - expected))


def _has_repeats(ids: Labels) -> bool:
    return len(ids.values) < int(np.count_nonzero(~ids.is_missing))


def _index_values(values: np.ndarray, is_unknown: np.ndarray) -> np.ndarray:
    """Return consecutive indices of the distinct `values`. Each unknown one is distinct."""
    indices = np.empty(len(values), np.intp)
    distinct, indices[~is_unknown] = np.unique(values[~is_unknown], return_inverse=True)
    indices[is_unknown] = len(distinct) + np.arange(is_unknown.sum())
    return indices
