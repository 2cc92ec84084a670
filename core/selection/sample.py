"""A drawn sample of points and its fields, and the existing sample that it may supplement."""

from __future__ import annotations

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..areas import AreaMethod
from ..design import stored_fields
from ..design.inputs import MapCells, PopulationMap
from ..design.sample_design import SampleDesign, StoredMethod
from ..design.spatial_check import REFERENCE_CELL_COUNT, check_against_map, find_imbalance
from ..design.stored_design import build_stored_columns, build_stored_design
from ..design.stratification import StratumTable
from ..design.substrata import parse_stratum_keys
from ..errors import AccuracyError
from ..i18n import tr, tr_plural
from ..labels import MISSING, Label, Labels, Legend, clean_label
from ..messages import format_list
from ..notices import Notice, build_notice
from ..progress import Progress
from .frame import AreaFrame, SamplePoints, SamplingFrame, sum_by_stratum
from .random_points import draw_random_points
from .strata import Stratification

# The stored fields whose existing values a supplement keeps.
ROW_FIELDS = (
    stored_fields.SAMPLE_ID,
    stored_fields.SEED,
    stored_fields.MAP_CLASS,
    stored_fields.CROWDING,
    stored_fields.REGION,
)
_RELATIVE_SIZE_TOLERANCE = 1e-3
_ABSOLUTE_SIZE_TOLERANCE = 0.01  # stored hectares may have been rounded
_MAX_REFERENCE_POINTS = 200_000
_MIN_POINTS_FOR_BURN_IN = 30
_PROBE_COUNT = 400
_MAX_MISMATCH_SHARE = 0.2  # some existing points may have been moved in the field


@dataclass(frozen=True)
class ExistingSample:
    """A sample to add points to. Without a `design`, it must fit the strata of the map."""

    x: np.ndarray  # in the frame's CRS
    y: np.ndarray
    design: SampleDesign | None = None
    columns: Mapping[str, list[Any]] = field(default_factory=dict)  # of ROW_FIELDS
    class_map: PopulationMap | None = None  # to verify a sample that stores no design

    def __post_init__(self) -> None:
        if self.design and self.design.method is StoredMethod.RECORDS:
            message = tr("This sample was selected from a table, so points cannot be added to it.")
            raise AccuracyError(message, "samples", code="records_not_extendable")

    def __len__(self) -> int:
        return len(self.x)

    @property
    def stratum_names(self) -> tuple[Label, ...]:
        return self.design.stratum_table.names if self.design else ()

    @property
    def is_unstratified(self) -> bool:
        return self.stratum_names == (stored_fields.ONE_STRATUM,)

    @property
    def curve_positions(self) -> np.ndarray | None:
        return self.design.curve_positions if self.design else None

    @property
    def first_seed(self) -> int | None:
        """The seed of the earliest row that stores one."""
        seeds = map(clean_label, self.get_column(stored_fields.SEED))
        return next((seed for seed in seeds if isinstance(seed, int) and seed >= 0), None)

    @property
    def is_by_region(self) -> bool:
        """Whether the strata nest in the stored regions."""
        regions = Labels.from_values(self.get_column(stored_fields.REGION))
        return any(
            key.region is not None for key in parse_stratum_keys(self.stratum_names, regions)
        )

    def get_column(self, name: str) -> list[Any]:
        """Return the values of the stored field `name`; None for each row if it is absent."""
        return self.columns.get(name, [None] * len(self))

    def resolve_strata(
        self,
        frame: SamplingFrame,
        stratification: Stratification,
        legend: Legend,
        rng: np.random.Generator,
        progress: Progress,
    ) -> np.ndarray:
        """Return each point's index in `stratification`. Raise if it is not from `frame`."""
        if self.design is None:
            return self._infer_strata(frame, stratification, rng, progress)
        _validate_sizes(self.design, stratification, legend)
        table = self.design.stratum_table
        strata = Labels(table.names, table.row_strata).find_indices(stratification.names)
        if isinstance(frame, AreaFrame):  # a shifted map has strata of the same sizes
            probes = np.flatnonzero(np.isfinite(self.x) & (strata != MISSING))[:_PROBE_COUNT]
            parts = frame.locate_points(self.x[probes], self.y[probes], progress).parts
            is_mismatch = stratification.get_strata(parts) != strata[probes]
            if is_mismatch.sum() > _MAX_MISMATCH_SHARE * len(probes):
                message = tr(
                    "{share:.0%} of the sample to add to does not lie in the strata that it was "
                    "drawn from. Give the same map as for that sample, and check the sample's CRS."
                )
                raise AccuracyError(
                    message, "samples", code="points_outside_strata", share=is_mismatch.mean()
                )
        return strata

    def find_parts(
        self, frame: SamplingFrame, strata: Stratification, indices: np.ndarray, progress: Progress
    ) -> np.ndarray:
        """Return the index of a part in each point's region. `indices` are the points' strata."""
        if self.is_unstratified and isinstance(frame, AreaFrame):
            return frame.locate_points(self.x, self.y, progress).parts
        # The stratum decides, since a point may have been moved across a border in the field.
        stratum_parts = np.full(len(strata) + 1, MISSING)
        is_in_stratum = strata.part_strata != MISSING
        stratum_parts[strata.part_strata[is_in_stratum]] = np.flatnonzero(is_in_stratum)
        return stratum_parts[indices]

    def _infer_strata(
        self,
        frame: SamplingFrame,
        stratification: Stratification,
        rng: np.random.Generator,
        progress: Progress,
    ) -> np.ndarray:
        """Return the stratum at each point. Raise unless the points could be a sample of those."""
        if not isinstance(frame, AreaFrame):
            message = tr("Points along lines can be added only to a sample that stores its design.")
            raise AccuracyError(message, "samples", code="stored_design_required")
        points = frame.locate_points(self.x, self.y, progress.slice_range(0, 0.5))
        strata = stratification.get_strata(points.parts)
        if (strata == MISSING).all():
            message = tr("No point of {arg.samples} lies in the area to draw from. Check its CRS.")
            raise AccuracyError(message, "samples", code="sample_outside_frame")
        points, parts = points.take(strata != MISSING), frame.parts
        if self.class_map and not parts.zone_names and not parts.setback_hectares:
            imbalance = check_against_map(points.x + 1j * points.y, self.class_map)
        else:
            count = min(REFERENCE_CELL_COUNT, _MAX_REFERENCE_POINTS // len(stratification))
            counts, step = np.full(len(stratification), count), progress.slice_range(0.5, 1)
            reference_points = draw_random_points(
                frame, stratification, counts, np.random.default_rng(0), step
            )
            imbalance = find_imbalance(
                *(_build_map_cells(group, stratification) for group in (points, reference_points))
            )
        if imbalance is not None:
            message = tr(
                "{arg.samples} stores no design, and is not a random sample of these strata. "
                "{reason} Give the map and the {arg.study_area} that it was drawn from, or draw a "
                "new sample."
            )
            raise AccuracyError(
                message, "samples", code="sample_not_random", reason=imbalance.describe()
            )
        if len(points) >= _MIN_POINTS_FOR_BURN_IN:
            # The result is unused: it advances `rng`, so that released seeds keep their points.
            whole, counts = Stratification.from_whole_frame(parts), np.array([_PROBE_COUNT])
            draw_random_points(frame, whole, counts, rng, progress.slice_range(1, 1))
        return strata


def _build_map_cells(points: SamplePoints, stratification: Stratification) -> MapCells:
    strata = Labels.from_codes(stratification.names, stratification.get_strata(points.parts))
    return MapCells(points.x, points.y, strata)


def _validate_sizes(design: SampleDesign, stratification: Stratification, legend: Legend) -> None:
    """Raise unless the stratum sizes and the total that `design` stores are those of the frame."""
    table, parts = design.stratum_table, stratification.parts
    indices = stratification.find_strata(table.names, legend, "samples")
    stored_sizes = np.append(table.sizes, design.frame_total)
    part_sizes = parts.sizes if parts.has_hectares else parts.unit_counts
    sizes = np.full(len(stored_sizes), np.nan)
    if part_sizes is not None and parts.has_hectares == table.has_hectares:
        sizes = np.append(stratification.sum_parts(part_sizes)[indices], part_sizes.sum())
    is_equal = np.isclose(sizes, stored_sizes, _RELATIVE_SIZE_TOLERANCE, _ABSOLUTE_SIZE_TOLERANCE)
    if not is_equal.all():
        index = int(is_equal.argmin())
        raise AccuracyError(
            tr(
                "{arg.samples} was drawn from a different frame: stratum {stratum} has the stored "
                "size {stored_size:,.1f}, but here it has {size:,.1f}. Give the same map, study "
                "area, ignored values and setback as for that sample."
            ),
            "samples",
            code="frame_mismatch",
            stratum=(*table.names, stored_fields.ONE_STRATUM)[index],
            stored_size=float(stored_sizes[index]),
            size=float(sizes[index]),
        )


@dataclass(frozen=True)
class DrawnSample:
    """New points, and the design of the sample that they form with any `existing` points."""

    method: StoredMethod
    stratification: Stratification
    requested_counts: np.ndarray  # of new points, by stratum
    points: SamplePoints  # the new points, in labelling order
    curve_positions: np.ndarray | None = None  # of `points`, under balanced selection
    existing: ExistingSample | None = None
    existing_strata: np.ndarray = field(default_factory=lambda: np.empty(0, np.intp))
    existing_parts: np.ndarray = field(default_factory=lambda: np.empty(0, np.intp))  # for regions
    notices: tuple[Notice, ...] = ()

    @property
    def counts(self) -> np.ndarray:
        """The number of new points in each stratum."""
        strata = self.stratification.get_strata(self.points.parts)
        return sum_by_stratum(strata, len(self.stratification))

    @property
    def shortfalls(self) -> np.ndarray:
        return np.maximum(self.requested_counts - self.counts, 0)

    @property
    def row_strata(self) -> np.ndarray:
        """The stratum index of each existing point, and then of each new point."""
        return np.append(self.existing_strata, self.stratification.get_strata(self.points.parts))

    @property
    def map_classes(self) -> Labels:
        """The frame's class at each new point."""
        return self.stratification.parts.classes.take(self.points.parts)

    def build_columns(self, seed: int, map_classes: Labels) -> dict[str, Any]:
        """Return the stored fields of the existing rows and then the new ones.

        `seed` and `map_classes` are those of the new points.
        """
        count, design_columns = len(self.points), build_stored_columns(self.design)
        columns = {
            stored_fields.SAMPLE_ID: np.arange(1, count + 1),
            **design_columns,
            stored_fields.SEED: np.full(count, seed),
            stored_fields.MAP_CLASS: map_classes,
        }
        if self.stratification.parts.has_regions:
            columns[stored_fields.REGION] = self._get_regions()
        if (existing := self.existing) is None:
            return columns
        ids = [*existing.get_column(stored_fields.SAMPLE_ID), *[None] * count]
        max_id = max(
            (one for one in Labels.from_values(ids).values if isinstance(one, int)), default=0
        )
        new_ids = itertools.count(max_id + 1)
        columns[stored_fields.SAMPLE_ID] = [next(new_ids) if one is None else one for one in ids]
        for name in (stored_fields.SEED, stored_fields.MAP_CLASS):
            columns[name] = [*existing.get_column(name), *columns[name].tolist()]
        if (name := stored_fields.CROWDING) in existing.columns:
            columns[name] = [*existing.columns[name], *[0.0] * count]
        return columns

    def _get_regions(self) -> Labels:
        """Return each row's region. An existing row keeps the one that it has."""
        parts, part_indices = self.stratification.parts, [*self.existing_parts, *self.points.parts]
        codes = np.append(parts.name_indices, MISSING)[part_indices]
        regions = Labels(parts.zone_names, codes).tolist()
        stored = self.existing.get_column(stored_fields.REGION) if self.existing else []
        for row, region in enumerate(stored):
            if clean_label(region) is not None:
                regions[row] = region
        return Labels.from_values(regions)

    @cached_property
    def design(self) -> SampleDesign:
        """The design of the existing and the new points together."""
        strata, parts = self.stratification, self.stratification.parts
        unit_counts = parts.unit_counts
        table = StratumTable(
            strata.names,
            strata.sizes,
            parts.method if parts.has_hectares else AreaMethod.UNKNOWN,
            self.row_strata,
            None if unit_counts is None else strata.sum_parts(unit_counts),
        )
        design = build_stored_design(
            StoredMethod.LINES if parts.are_lines else self.method,
            table,
            float(parts.sizes.sum()),
            None if unit_counts is None else unit_counts.sum(),
            parts.setback_hectares,
            curve_positions=self._combine_curve_positions(),
        )
        previous = self.existing.design if self.existing else None
        if previous is None or previous.drawn_counts is None:
            return design
        # The stored counts are extended, not recounted, so that lost rows stay detectable.
        indices = Labels.from_values(previous.stratum_table.names).find_indices(strata.names)
        previous_counts = sum_by_stratum(indices, len(strata), previous.drawn_counts)
        return replace(design, drawn_counts=previous_counts + self.counts)

    def _combine_curve_positions(self) -> np.ndarray | None:
        """Return the position of each row, or NaN if it has none; None if no row has one."""
        positions = np.full(len(self.row_strata), np.nan)
        if self.existing is not None and self.existing.curve_positions is not None:
            positions[: len(self.existing)] = self.existing.curve_positions
        if self.curve_positions is not None:
            positions[len(self.existing_strata) :] = self.curve_positions
        return None if np.isnan(positions).all() else positions

    def build_strata_table(self) -> dict[str, Any]:
        """Return the columns of the table that has a row for each stratum."""
        strata = self.stratification
        columns = {
            "stratum": list(strata.names),
            "wanted": self.requested_counts,
            "placed": self.counts,
            "shortfall": self.shortfalls,
            "share": strata.sizes / strata.parts.sizes.sum(),
        }
        if strata.parts.has_hectares:
            columns["area_ha"] = strata.sizes
        if strata.parts.has_regions and self.method is StoredMethod.STRATIFIED:
            codes = np.full(len(strata) + 1, MISSING)
            codes[strata.part_strata] = strata.parts.name_indices
            columns[stored_fields.REGION] = Labels.from_codes(strata.parts.zone_names, codes[:-1])
        return columns if strata.cells is None else {**columns, "cells": strata.cells}

    def build_selection_notices(self) -> list[Notice]:
        """Return notices of a shortfall, and of the parts of the map that selection excluded."""
        strata, parts, notices = self.stratification, self.stratification.parts, []
        if self.existing is not None and self.existing.design is None:
            notices.append(build_assumed_design_notice())
        if shortfall := int(self.shortfalls.sum()):
            text = tr_plural(
                "{count:,} point could not be drawn, for lack of cells or of space at this "
                "minimum distance. Drawn / requested by stratum: {strata}.",
                "{count:,} points could not be drawn, for lack of cells or of space at this "
                "minimum distance. Drawn / requested by stratum: {strata}.",
                shortfall,
            )
            rows = zip(strata.names, self.counts, self.requested_counts)
            items = format_list(f"{name}: {n} / {quota}" for name, n, quota in rows if n < quota)
            notices.append(build_notice("shortfall", text, True, count=shortfall, strata=items))
        if (is_omitted := strata.part_strata == MISSING).any():
            text = tr(
                "The strata in the table leave out {share:.2%} of the map, which gets no points."
            )
            share = parts.sizes[is_omitted].sum() / parts.sizes.sum()
            notices.append(build_notice("strata_incomplete", text, important=True, share=share))
        has_stored_regions = self.existing and stored_fields.REGION in self.existing.columns
        if has_stored_regions and not parts.has_regions:
            text = tr(
                "The field “region” is empty for the new points. Give {arg.regions} to fill it."
            )
            notices.append(build_notice("region_not_filled", text))
        return [*notices, *parts.build_region_notices(), *self.design.notices]


def build_assumed_design_notice() -> Notice:
    """Return the notice for adding to a sample that stores no design."""
    text = tr(
        "The sample stores no design. It is taken to have been drawn over the whole map, at "
        "random, systematically or stratified by the map's classes."
    )
    return build_notice("design_assumed", text, important=True)
