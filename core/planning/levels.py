"""The level of an auxiliary variable in each cell of a raster map (docs/methods.md, substrata).

Stored stratum names refer to these levels, so a change here breaks top-ups of drawn samples.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..design.substrata import (
    AuxiliaryVariable,
    LevelSizes,
    SubstrataType,
    get_score_levels,
)
from ..errors import AccuracyError
from ..i18n import tr
from ..messages import get_argument_name
from ..progress import Progress
from ..raster.blocks import RasterBlocks, build_block_histogram
from ..raster.cells import Cells, Raster, Reader, ValueCoding
from ..raster.grid import CellAreas, RasterWindow
from ..raster.neighbourhood import MAX_SCORE, Neighbourhoods, limit_values
from ..raster.region import GridRegion
from ..raster.zones import Zoning, build_neighbour_zoning
from .allocation import Allocation
from .sample_size import validate_exclusive

_NO_EVIDENCE = 255  # in a window of percentages
_OMISSION_DIVISOR = 4  # 1 in this many errors of another class is taken to be the target class
_MAX_SAMPLED_BLOCKS = 96
_SAMPLE_SEED = 0


class ScoreOutOfRange(Exception):
    """A score is negative, or above the maximum that it was taken to have."""


@dataclass(frozen=True)
class SplitInputs:
    """The inputs that determine how a map's classes are split."""

    is_raster: bool
    substrata: SubstrataType = SubstrataType.NONE
    allocation: Allocation = Allocation.MINIMUM
    score_kind: AuxiliaryVariable | None = None  # PROBABILITY or CONFIDENCE, if there are scores
    has_second_map: bool = False

    def resolve_variable(
        self, has_target: bool, stored: AuxiliaryVariable | None = None
    ) -> AuxiliaryVariable:
        """Return the variable that splits the classes: `stored`, if named strata determine it."""
        if stored is not None:
            self._validate_stored(stored)
            return stored
        sources = {"probability": self.score_kind, "second_map": self.has_second_map}
        validate_exclusive(sources)
        has_edges = self.substrata is SubstrataType.EDGES and not has_target
        if has_edges and not self.is_raster:
            message = tr("{arg.substrata} is “edges”, which requires a raster as {arg.map}.")
            raise AccuracyError(message, "substrata", code="substrata_need_raster")
        if has_edges and self.allocation is not Allocation.MINIMUM:
            message = tr(
                "{arg.substrata} sets the allocation, but {arg.allocation} is “{allocation}”. "
                "Set it to “minimum”."
            )
            raise AccuracyError(
                message,
                "allocation",
                code="substrata_set_allocation",
                allocation=self.allocation.value,
            )
        is_split = self.is_raster and (has_target or has_edges)
        if not is_split and (argument := next(filter(sources.get, sources), "")):
            message = tr(
                "{parameter} requires a raster map, and {arg.target_class} or {arg.substrata}."
            )
            name = get_argument_name(argument)
            raise AccuracyError(
                message, argument, code=f"{argument}_without_target", parameter=name
            )
        if has_edges and self.score_kind is AuxiliaryVariable.PROBABILITY:
            message = tr(
                "A probability is that of one class. Set {arg.target_class}, or set "
                "{arg.probability_kind} to “confidence”."
            )
            raise AccuracyError(message, "probability_kind", code="probability_without_target")
        if self.score_kind:
            return AuxiliaryVariable(f"nearby with {self.score_kind.value}")
        if self.has_second_map:
            return AuxiliaryVariable.NEARBY_MAP
        return AuxiliaryVariable.NEARBY if is_split else AuxiliaryVariable.NONE

    def _validate_stored(self, variable: AuxiliaryVariable) -> None:
        if variable.is_score and not self.score_kind:
            message = tr("These strata were split by a probability raster. Give {arg.probability}.")
            raise AccuracyError(message, "probability", code="probability_raster_required")
        if variable is AuxiliaryVariable.NEARBY_MAP and not self.has_second_map:
            message = tr("These strata were split by a second map. Give {arg.second_map}.")
            raise AccuracyError(message, "second_map", code="second_map_required")


@dataclass(frozen=True)
class LevelSource:
    """The rasters that `variable` is computed from, on one grid."""

    variable: AuxiliaryVariable
    raster: Raster
    target: float | None = None  # the displayed number of the target class; None for edges
    auxiliary: Raster | None = None  # the scores or the second map, if `variable` has one
    max_score: float = 1

    def build_zoning(self) -> Zoning:
        """Return the zoning whose zones are the levels. A scan may raise `ScoreOutOfRange`."""
        variable, coding, target = self.variable, self.raster.coding, self.target
        if variable is AuxiliaryVariable.NEIGHBOURS and target is not None:
            return build_neighbour_zoning(coding, target)
        open_evidence = self._build_evidence_opener()
        score_levels = np.pad(get_score_levels(np.arange(101)), (0, 155)).astype(np.uint8)

        def assign_levels(cells: Cells, window: RasterWindow, read: Reader) -> np.ndarray:
            if not variable.is_nearby:
                return score_levels.take(read(window).values)
            evidence = read(window).values if open_evidence else None
            return _assign_nearby_levels(cells, coding, target, evidence)

        return Zoning(len(variable.bounds), assign_levels, open_auxiliary=open_evidence)

    def _build_evidence_opener(self) -> Callable[[], Reader] | None:
        """Its windows hold the per cent probability of the target class, or else of an error."""
        if (auxiliary := self.auxiliary) is None:
            return None

        def open_reader() -> Reader:
            read_map, read_auxiliary = self.raster.open_reader(), auxiliary.open_reader()

            def read_evidence(window: RasterWindow) -> Cells:
                cells = read_auxiliary(window)
                is_valid = cells.get_valid_mask(auxiliary.coding)
                if self.variable is AuxiliaryVariable.NEARBY_MAP:
                    percent = self._compare_maps(read_map(window), cells, auxiliary.coding)
                else:
                    percent = self._scale_scores(
                        auxiliary.coding.apply_scale(cells.values), is_valid
                    )
                if self.variable is AuxiliaryVariable.NEARBY_CONFIDENCE:
                    percent = self._convert_confidence(read_map(window), percent)
                return Cells(np.where(is_valid, percent, np.uint8(_NO_EVIDENCE)))

            return read_evidence

        return open_reader

    def _scale_scores(self, scores: np.ndarray, is_valid: np.ndarray) -> np.ndarray:
        scores = np.where(is_valid, scores, 0)
        if scores.min() < 0 or scores.max() > self.max_score * (1 + 1e-6):
            raise ScoreOutOfRange
        percent = scores.astype(np.float32) * np.float32(100 / self.max_score) + np.float32(1e-4)
        return percent.astype(np.uint8)

    def _convert_confidence(self, mapped: Cells, percent: np.ndarray) -> np.ndarray:
        if self.target is None:
            return 100 - percent
        is_target = self.raster.coding.match_value(mapped.values, self.target)
        return np.where(is_target, percent, (100 - percent) // _OMISSION_DIVISOR)

    def _compare_maps(self, mapped: Cells, second: Cells, coding: ValueCoding) -> np.ndarray:
        """Return 100 where `second` has the target class or, with none, differs from `mapped`."""
        first_coding = self.raster.coding
        is_valid = second.get_valid_mask(coding).ravel()
        labels = coding.decode_column(second.values.ravel(), is_valid)
        numbers = [[*first_coding.encode_labels([label]), np.nan][0] for label in labels.values]
        second_numbers = np.array([*numbers, np.nan])[labels.codes].reshape(second.values.shape)
        if self.target is None:
            matches = first_coding.apply_scale(mapped.values).astype(np.float32) != np.float32(
                second_numbers
            )
        else:
            matches = second_numbers == self.target
        return matches * np.uint8(100)


def _assign_nearby_levels(
    cells: Cells, coding: ValueCoding, target: float | None, evidence: np.ndarray | None
) -> np.ndarray:
    block = Neighbourhoods(cells.values.shape)
    if target is None:
        # A masked cell differs from every other, as NaN does.
        values = (
            cells.values
            if cells.mask is None
            else np.where(cells.mask, cells.values, np.float32("nan"))
        )
        scores = block.compute_edge_density(block.pad_block(values))
    else:
        matches = coding.match_value(cells.values, target)
        ones = block.pad_block(matches if cells.mask is None else matches & cells.mask).view(
            np.uint8
        )
        scores = block.compute_share(ones)
    if evidence is not None:
        padded = block.pad_block(evidence)
        has_evidence = padded != _NO_EVIDENCE
        percent = np.multiply(padded, has_evidence, dtype=np.float32)
        nearby = block.compute_mean(percent) / block.compute_mean(
            has_evidence.astype(np.float32)
        ).clip(1e-6)
        blend = (block.crop(percent) + nearby) * np.float32(MAX_SCORE / 200)
        scores = np.where(block.crop(has_evidence), np.rint((scores + blend) / 2), scores).astype(
            np.uint8
        )
    if target is not None:
        centres = block.crop(ones) * np.uint8(MAX_SCORE)
        scores = np.maximum(scores, centres) - np.minimum(scores, centres, out=scores)
    return block.unpad_block(assign_score_levels(scores))


def assign_score_levels(scores: np.ndarray) -> np.ndarray:
    """Return the level in NEARBY_EDGES of `scores`, bytes in units of half a per cent.

    This takes half the time of a comparison with each edge, or of a look-up table.
    """
    levels = limit_values(scores, 120)
    levels //= 20
    levels += limit_values(scores, 2)
    levels += (scores >= 6).view(np.uint8)
    levels += (scores >= 12).view(np.uint8)
    return levels


class _SampledBlocks(RasterBlocks):
    def list_indices(self, progress: Progress) -> np.ndarray:
        indices = np.random.default_rng(_SAMPLE_SEED).permutation(super().list_indices(progress))
        return np.sort(indices[:_MAX_SAMPLED_BLOCKS])


def estimate_edge_levels(
    raster: Raster, region: GridRegion, areas: CellAreas, progress: Progress
) -> LevelSizes:
    """Return class sizes by level of edge density, in a bounded sample of the blocks of `region`.

    It serves to forecast a design that was not selected, without a second scan of a large map.
    """
    variable = AuxiliaryVariable.NEARBY
    blocks = _SampledBlocks(raster, region, LevelSource(variable, raster).build_zoning())
    histogram = build_block_histogram(blocks, areas, progress)
    labels = raster.coding.decode_column(histogram.values, np.ones(len(histogram.values), bool))
    sizes = np.zeros((len(labels.values), len(variable.bounds)))
    np.add.at(sizes, (labels.codes, histogram.zones), histogram.areas)
    return LevelSizes(labels.values, None, variable, sizes)
