"""Find evidence that a sample's units did not have the chances that its design implies."""

from __future__ import annotations

import numpy as np

from ..i18n import tr
from ..labels import Labels
from ..notices import Notice, build_notice
from . import stored_fields
from .accounting import NONRESPONSE_REASONS, Reason
from .harmonization import HarmonizedInput
from .inputs import MapCells, PopulationMap
from .reconciliation import AREA_TOLERANCE, get_total_hectares, is_same_area
from .repeats import is_function_of, locate_units
from .sample_design import DesignKind, DesignSource, SampleDesign, StoredMethod
from .spatial_check import IndicatorType, check_against_map, find_imbalance

# Shares of the rows that may differ from the map, since imprecise locations move a few.
_MAX_STRATUM_MISMATCH = 0.02
_MAX_CLASS_MISMATCH, _MIN_CLASS_MISMATCH_COUNT = 0.1, 3
_NON_AREA_METHODS = (StoredMethod.LINES, StoredMethod.RECORDS)


def find_objection(design: SampleDesign, data: HarmonizedInput) -> Notice | None:
    """Return evidence that the used units do not have equal chances within each stratum."""
    sample = data.sample
    if sample.weights is not None:
        return _check_labelled_units(design, data)
    if design.source is DesignSource.STORED:
        return _check_labelled_units(design, data) or _check_incomplete_sample(design, data)
    if sample.strata is None and (objection := _find_other_design_field(design, data)):
        return objection
    if not design.units.has_equal_sizes:
        if design.source is not DesignSource.ASSUMED:
            return None
        template = tr(
            "The polygons differ in size and store no design, as is usual for polygons drawn by "
            "hand, which are not a probability sample."
        )
        return build_notice("hand_picked", template, important=True)
    class_map = _find_stratifying_map(design, data)
    if class_map is None:
        return _check_labelled_units(design, data)
    # Units of a strata map that lie off the class map need no label.
    rows = design.exclusions.used | design.exclusions.get_mask(*design.outside_reasons)
    return _check_rows(data, rows, class_map)


def _find_stratifying_map(design: SampleDesign, data: HarmonizedInput) -> PopulationMap | None:
    """Return the map within whose classes the units should have equal chances, if there is one."""
    population = data.inputs.population
    if population.strata_map or population.class_map is None:
        return population.strata_map
    if design.is_simple or not (data.sample.strata and population.stratum_sizes):
        return population.class_map
    totals = map(get_total_hectares, (population.stratum_sizes, population.map_areas))
    return population.class_map if is_same_area(*totals) and has_map_strata(design, data) else None


def has_map_strata(design: SampleDesign, data: HarmonizedInput) -> bool:
    """Return whether the given strata divide the used rows as the map's classes do."""
    sample, used = data.sample, design.exclusions.used
    if sample.strata is None:
        return False
    codes = sample.strata.codes[used], sample.map_labels.codes[used]
    return is_function_of(*codes) and is_function_of(*codes[::-1])


def _check_rows(data: HarmonizedInput, rows: np.ndarray, class_map: PopulationMap) -> Notice | None:
    imbalance = check_against_map(locate_units(data.sample, rows), class_map)
    if imbalance is None:
        return None
    is_position = imbalance.type is IndicatorType.POSITION
    code = "samples_in_one_corner" if is_position else "unequal_probabilities"
    return Notice(code, imbalance.describe(), important=True)


def _check_incomplete_sample(design: SampleDesign, data: HarmonizedInput) -> Notice | None:
    """Test a part of a drawn sample against the map, if the sample's frame covers the map."""
    sample, table, population = data.sample, design.stratum_table, data.inputs.population
    unit_count = design.units.count(~design.exclusions.get_mask(Reason.REPEATED))
    is_incomplete = any(notice.code == "missing_rows" for notice in design.notices) or (
        design.drawn_counts is not None and unit_count < design.drawn_counts.sum()
    )
    if not is_incomplete or population.class_map is None or design.method in _NON_AREA_METHODS:
        return None
    mapped = get_total_hectares(population.map_areas) or 0
    sampled = table.sizes[design.sample_sizes > 0].sum() if table.has_hectares else 0
    if sampled < mapped * (1 - AREA_TOLERANCE):
        return None
    rows = design.exclusions.used.copy()
    if table.classes is None:  # thin the rows to equal probability within each map class
        weights = (table.sizes / np.maximum(design.drawn_unit_counts, 1))[table.row_strata[rows]]
        classes, largest = sample.map_labels.codes[rows], np.zeros(len(sample.map_labels.values))
        np.maximum.at(largest, classes, weights)
        rows[rows] = np.random.default_rng(0).random(len(weights)) * largest[classes] < weights
    return _check_rows(data, rows, population.class_map)


def _check_labelled_units(design: SampleDesign, data: HarmonizedInput) -> Notice | None:
    """Test the positions of the labelled units against those of all the units drawn."""
    sample, table, used = data.sample, design.stratum_table, design.exclusions.used
    drawn = used | design.exclusions.get_mask(*NONRESPONSE_REASONS)
    if sample.locations is None or (drawn == used).all():
        return None

    def get_cells(mask: np.ndarray, locations: np.ndarray) -> MapCells:
        rows = design.units.select_first_rows(mask & ~np.isnan(locations) & (table.row_strata >= 0))
        strata = Labels.from_values(table.row_strata[rows])
        return MapCells(locations[rows].real, locations[rows].imag, strata)

    imbalance = find_imbalance(*(get_cells(mask, sample.locations) for mask in (used, drawn)))
    if imbalance is None:
        return None
    return build_notice(
        "labelled_in_one_corner",
        tr(
            "{observed:.0%} of the labelled units lie in one part of the map, which holds "
            "{expected:.0%} of the units drawn."
        ),
        important=True,
        observed=imbalance.observed_share,
        expected=imbalance.expected_share,
    )


def _find_other_design_field(design: SampleDesign, data: HarmonizedInput) -> Notice | None:
    """Return a notice if a stratum or map class field does not follow the classes that weight."""
    sample, used = data.sample, design.exclusions.used
    if design.is_simple or design.kind is DesignKind.STRATA:
        return None
    methods = sample.stored_columns.get(stored_fields.DESIGN)
    if methods is not None and {*methods.values} & {*_NON_AREA_METHODS}:
        template = tr(
            "The field “{field}” says that the sample was selected along lines or from a table, "
            "not from the map's area."
        )
        return build_notice("frame_is_not_map", template, True, field=stored_fields.DESIGN)
    template = tr(
        "The field “{field}” does not follow the classes of this map, so the sample may have been "
        "stratified by something else."
    )
    for name, code in (
        (stored_fields.STRATUM, "stratum_field_unused"),
        (stored_fields.MAP_CLASS, "stratified_by_other_map"),
    ):
        if name not in sample.stored_columns:
            continue
        counts, mismatches = count_mismatches(sample.stored_columns[name], sample.map_labels, used)
        limits = np.maximum(_MAX_CLASS_MISMATCH * counts, _MIN_CLASS_MISMATCH_COUNT - 1)
        if mismatches.sum() > _MAX_STRATUM_MISMATCH * counts.sum() or (mismatches > limits).any():
            return build_notice(code, template, True, field=sample.field_names.get(name, name))
    return None


def count_mismatches(
    labels: Labels, keys: Labels, mask: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return, for each of `keys`, its rows and those whose label is not its most frequent one."""
    is_known, span = mask & ~labels.is_missing & ~keys.is_missing, max(len(labels.values), 1)
    pairs, counts = np.unique((keys.codes * span + labels.codes)[is_known], return_counts=True)
    most_frequent = np.zeros(len(keys.values), int)
    np.maximum.at(most_frequent, pairs // span, counts)
    totals = np.bincount(pairs // span, counts, len(keys.values))
    return totals, totals - most_frequent
