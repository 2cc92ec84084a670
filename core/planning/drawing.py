"""From a request to a sample: decide its strata and counts, and have `core.selection` draw it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from ..classes.unclassified import build_unclassified_notices
from ..design.sample_design import StoredMethod
from ..design.substrata import AuxiliaryVariable, SubstrataType, find_split_key
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, Legend
from ..limits import MAX_SAMPLES
from ..messages import get_argument_name
from ..notices import build_notice
from ..progress import NO_PROGRESS, Progress
from ..selection.frame import FrameParts, SamplingFrame, sum_by_stratum
from ..selection.sample import DrawnSample, ExistingSample
from ..selection.spacing import DistanceConstraint
from ..selection.strata import Stratification, tabulate_level_sizes
from ..selection.stratified import Selection, select_points
from ..selection.systematic import compute_max_grid_count, draw_systematic_points
from .allocation import (
    DEFAULT_ACCURACY,
    MIN_COUNT_FOR_VARIANCE,
    Allocation,
    allocate_sample,
    apportion_total,
    build_allocation_notices,
    get_capacities,
    round_counts,
)
from .regions import optimize_substrata
from .sample_size import validate_accuracy, validate_exclusive

POINT_DESIGNS = (StoredMethod.STRATIFIED, StoredMethod.SIMPLE, StoredMethod.SYSTEMATIC)
_HECTARES_PER_SQUARE_KILOMETRE = 100
_METRES_PER_KILOMETRE = 1000


@dataclass(frozen=True)
class FrameDescription:
    """What a frame will be built from, as known before it is read."""

    name: str
    has_crs: bool
    has_map: bool = False
    is_raster: bool = False
    has_lines: bool = False
    has_regions: bool = False
    has_setback: bool = False


@dataclass(frozen=True)
class DrawRequest:
    """What `draw_sample` is to draw.

    The sample size comes from `counts`, `feature_counts`, `total` or `density`. A systematic
    sample with none of them takes the spacing as its step. `counts` overrides the `total` and
    `target_class` that it was planned from.
    """

    design: StoredMethod = StoredMethod.STRATIFIED
    counts: Mapping[Label, int] | None = None  # by stratum name
    feature_counts: Mapping[Label, int] | None = None  # by feature id; each feature is a stratum
    feature_shares: Mapping[Label, float] | None = None  # by feature id; they divide `total`
    total: int | None = None
    density: float | None = None  # points per square kilometre, or per kilometre of line
    allocation: Allocation = Allocation.MINIMUM
    minimum: int | None = None
    accuracy: float = DEFAULT_ACCURACY
    target_class: Label | None = None  # a value, or a name in `legend`
    substrata: SubstrataType = SubstrataType.NONE  # ignored if there is a target class
    per_feature: bool = False
    per_patch: bool = False  # the frame's zones are then its patches
    unaligned: bool = False
    constraint: DistanceConstraint = field(default_factory=DistanceConstraint)
    legend: Legend = field(default_factory=Legend)
    existing: ExistingSample | None = None  # the counts are then of new points
    selection: Selection = Selection.BALANCED  # within the strata of a stratified design

    def __post_init__(self) -> None:
        if self.design not in POINT_DESIGNS:
            message = tr("{arg.design} cannot be “{design}” for a sample of points.")
            raise AccuracyError(message, "design", code="unknown_option", design=self.design.value)
        validate_accuracy(self.accuracy, "expected_accuracy")
        has_counts, split_argument = self.counts is not None, self._split_argument
        size_arguments = {
            "counts": has_counts,
            "total": self.total is not None and not has_counts,
            "density": self.density is not None,
            "count_field": self.feature_counts is not None,
        }
        validate_exclusive(size_arguments)
        validate_exclusive(
            {**size_arguments, "total": False, "share_field": self.feature_shares is not None}
        )
        has_step = self.design is StoredMethod.SYSTEMATIC and self.constraint.spacing
        if not any(size_arguments.values()) and not has_step:
            message = tr("Set the number of points: {arg.total}, {arg.counts} or {arg.density}.")
            raise AccuracyError(message, "total", code="sample_size_required")
        strata_arguments = {
            split_argument: split_argument,
            "count_field": self.feature_counts is not None,
            "share_field": self.feature_shares is not None,
            "per_patch": self.per_patch,
        }
        strata_argument = next(filter(strata_arguments.get, strata_arguments), "")
        if strata_argument and self.design is not StoredMethod.STRATIFIED:
            raise AccuracyError(
                tr("{parameter} requires the design “stratified”, but {arg.design} is “{design}”."),
                "design",
                code="stratified_design_required",
                parameter=get_argument_name(strata_argument),
                design=self.design.value,
            )
        if self.existing is not None and split_argument and not has_counts:
            message = tr(
                "A sample that is added to keeps its strata. Give the sample to “Plan the sample "
                "size”, and its table of counts here."
            )
            raise AccuracyError(message, split_argument, code="strata_fixed_by_sample")

    @property
    def _split_argument(self) -> str:
        """The argument that requests substrata, or "" if none does."""
        if self.target_class is not None:
            return "target_class"
        return "substrata" if self.substrata is SubstrataType.EDGES else ""

    @property
    def stratum_counts(self) -> Mapping[Label, int] | None:
        return self.feature_counts if self.counts is None else self.counts

    @property
    def has_feature_strata(self) -> bool:
        return self.per_feature or self._feature_argument != "per_feature"

    @property
    def _feature_argument(self) -> str:
        """The argument that makes each feature a stratum, if any does."""
        if self.feature_counts is not None:
            return "count_field"
        return "per_feature" if self.feature_shares is None else "share_field"

    @property
    def stratum_names(self) -> list[Label]:
        """The strata that the existing sample and the counts name."""
        existing_names = () if self.existing is None else self.existing.stratum_names
        return [*existing_names, *(self.stratum_counts or ())]

    def resolve_split(
        self, frame: FrameDescription
    ) -> tuple[Label | None, AuxiliaryVariable | None]:
        """Validate `frame`, and return the target class and the variable that split its classes.

        The variable is None unless named strata determine it.
        """
        target_class, variable, argument = self.target_class, None, self._split_argument
        if self.existing is not None or self.stratum_counts is not None:
            key = find_split_key(self.stratum_names)
            target_class = key.target_class if key else None
            variable = key.variable if key else AuxiliaryVariable.NONE
            argument = (
                "" if key is None else "substrata" if target_class is None else "target_class"
            )
        if self.existing is not None and self.existing.is_by_region and not frame.has_regions:
            message = tr(
                "{arg.samples} was drawn by region. Give the same {arg.regions} and "
                "{arg.region_field} to add to it."
            )
            raise AccuracyError(message, "regions", code="regions_required")
        self._validate_frame(frame, argument)
        return target_class, variable

    def _validate_frame(self, frame: FrameDescription, split_argument: str) -> None:
        features = {self._feature_argument: self.has_feature_strata}
        target, regions = {split_argument: split_argument}, {"regions": frame.has_regions}
        validate_exclusive({**target, **features, "per_patch": self.per_patch})
        validate_exclusive({**features, **regions})
        validate_exclusive({"lines": frame.has_lines, **regions, "per_patch": self.per_patch})
        validate_exclusive({"lines": frame.has_lines, **target, "setback": frame.has_setback})
        if self.constraint.is_along_lines and not frame.has_lines:
            message = tr("{arg.spacing_along_lines} requires {arg.lines}.")
            raise AccuracyError(message, "spacing_along_lines", code="lines_required")
        if split_argument and not frame.has_map:
            raise AccuracyError(tr("Substrata need a map."), "map", code="map_required")
        if self.per_patch and not frame.has_map:
            raise AccuracyError(
                tr("{arg.per_patch} requires {arg.map}."), "map", code="map_required"
            )
        if self.has_feature_strata and frame.is_raster and not frame.has_lines:
            message = tr("A raster has no features. Give polygons as {arg.regions} instead.")
            raise AccuracyError(message, self._feature_argument, code="raster_has_no_features")
        metric_values = {
            "spacing": self.constraint.spacing,
            "setback": frame.has_setback,
            "density": self.density,
        }
        if not frame.has_crs and (argument := next(filter(metric_values.get, metric_values), "")):
            raise AccuracyError(
                tr("“{layer}” has no CRS, so {parameter} means nothing on it. Set its CRS."),
                argument,
                code="crs_required",
                layer=frame.name,
                parameter=get_argument_name(argument),
            )

    def compute_expected_count(self, parts: FrameParts, grid_count: float = 0.0) -> float:
        """Return the unrounded number of new points in `parts`; `grid_count` if none is set."""
        if self.stratum_counts is not None:
            count, argument = float(sum(self.stratum_counts.values())), "counts"
        elif self.total is not None:
            count, argument = self.total, "total"
        elif self.density is not None:
            unit = _METRES_PER_KILOMETRE if parts.are_lines else _HECTARES_PER_SQUARE_KILOMETRE
            count, argument = self.density * float(parts.sizes.sum()) / unit, "density"
        else:
            count, argument = grid_count, "spacing"
        if not 0.5 < count <= MAX_SAMPLES:
            raise AccuracyError(
                tr("{parameter} gives {count:,.0f} points; it must give from 1 to {limit:,}."),
                argument,
                code="sample_size_out_of_range",
                parameter=get_argument_name(argument),
                count=count,
                limit=MAX_SAMPLES,
            )
        return count


def draw_sample(
    frame: SamplingFrame,
    request: DrawRequest,
    seed: int | np.random.Generator,
    progress: Progress = NO_PROGRESS,
) -> DrawnSample:
    """Draw the points that `request` describes from `frame`. An integer `seed` repeats the draw."""
    # With the seed alone, a second draw would repeat the candidates of the first.
    point_count = len(request.constraint.x) + len(request.existing or ())
    rng = _create_generator(seed, point_count)
    # A supplement is selected from the lattice of the sample that it extends.
    first_seed = None if request.existing is None else request.existing.first_seed
    offset_seed = seed if first_seed is None else first_seed
    rngs = rng, _create_generator(offset_seed, 0, 1)
    if request.existing is not None:
        sample = _draw_supplement(frame, request, request.existing, rngs, progress)
    elif request.design is StoredMethod.SYSTEMATIC:
        sample = _draw_systematic_sample(frame, request, rng, progress)
    else:
        strata, counts = _allocate_points(frame.parts, request)
        is_stratified = request.design is StoredMethod.STRATIFIED
        selection = request.selection if is_stratified else Selection.RANDOM
        drawn = select_points(frame, strata, counts, selection, request.constraint, rngs, progress)
        sample = DrawnSample(request.design, strata, counts, *drawn)
    if not len(sample.row_strata):
        message = tr("No point could be placed. Ask for more points, or for a smaller spacing.")
        raise AccuracyError(message, "spacing", code="no_points_drawn")
    strata = sample.stratification
    counts = sum_by_stratum(sample.row_strata, len(strata))
    allocation_notices = build_allocation_notices(strata.names, counts, strata.cells)
    notices = (*frame.notices, *sample.build_selection_notices(), *allocation_notices)
    if request.existing is None and not frame.parts.are_lines:
        notices = (
            *build_unclassified_notices(frame.parts.classes.values, request.legend),
            *notices,
        )
    if request.constraint.spacing and len(request.constraint.x):
        text = tr(
            "No point could fall within {spacing:g} m of {arg.existing}. The estimates assume that "
            "those locations are like the rest of their stratum."
        )
        notices += (build_notice("existing_excluded", text, spacing=request.constraint.spacing),)
    return replace(sample, notices=notices)


def _create_generator(seed: int | np.random.Generator, *stream: int) -> np.random.Generator:
    return np.random.default_rng(seed if isinstance(seed, np.random.Generator) else [seed, *stream])


def _allocate_points(parts: FrameParts, request: DrawRequest) -> tuple[Stratification, np.ndarray]:
    total = round(request.compute_expected_count(parts))
    if request.design is StoredMethod.SIMPLE:
        return Stratification.from_whole_frame(parts), np.array([total])
    if request.stratum_counts is not None:
        strata = _build_named_strata(parts, request, "counts")
        return strata, _align_counts(request.stratum_counts, strata, request.legend)
    target = request.target_class
    if target is not None or request.substrata is SubstrataType.EDGES:
        tabulate_level_sizes(parts, target, request.legend)  # refuses an unknown target
        if request.allocation is Allocation.MINIMUM:
            return optimize_substrata(parts, target, request.legend, total, request.minimum)
    strata = Stratification.from_classes(parts, request.has_feature_strata)
    sizes = strata.sizes
    if request.feature_shares is not None:
        shares = np.array([request.feature_shares[name] for name in strata.names])
        return strata, _allocate_by_shares(total, shares, request.minimum)
    if request.total is None:
        return strata, round_counts(sizes * (total / sizes.sum()))
    return strata, allocate_sample(
        total, sizes, request.allocation, strata.cells, request.minimum, request.accuracy
    )


def _allocate_by_shares(total: int, shares: np.ndarray, minimum: int | None) -> np.ndarray:
    """Divide `total` in proportion to `shares`. A stratum with a share gets at least `minimum`."""
    if not (np.isfinite(shares) & (shares >= 0)).all() or not shares.any():
        message = tr(
            "{arg.share_field} must hold a number of 0 or more for each feature, and not only "
            "zeros; its values run from {low:g} to {high:g}, with {count:,} missing."
        )
        low, high, count = np.fmin.reduce(shares), np.fmax.reduce(shares), np.isnan(shares).sum()
        raise AccuracyError(
            message, "share_field", code="invalid_share", low=low, high=high, count=int(count)
        )
    return allocate_sample(
        total, shares, minimum=MIN_COUNT_FOR_VARIANCE if minimum is None else minimum
    )


def _draw_systematic_sample(
    frame: SamplingFrame, request: DrawRequest, rng: np.random.Generator, progress: Progress
) -> DrawnSample:
    """The spacing widens the grid, since thinning would make inclusion probabilities unequal."""
    max_count = compute_max_grid_count(frame, request.constraint.spacing)
    requested_count = request.compute_expected_count(frame.parts, max_count)
    count = min(requested_count, max_count)
    points, rejection_rate = draw_systematic_points(
        frame, count, request.unaligned, request.constraint, rng, progress
    )
    # The size of a grid sample is random, so only the points lost to the spacing are a shortfall.
    shortfall = round(requested_count - count * (1 - rejection_rate))
    strata = Stratification.from_whole_frame(frame.parts)
    return DrawnSample(request.design, strata, np.array([len(points) + shortfall]), points)


def _draw_supplement(
    frame: SamplingFrame,
    request: DrawRequest,
    existing: ExistingSample,
    rngs: tuple[np.random.Generator, np.random.Generator],
    progress: Progress,
) -> DrawnSample:
    is_simple = existing.is_unstratified and existing.curve_positions is None
    method = StoredMethod.SIMPLE if is_simple else StoredMethod.STRATIFIED
    if existing.design is None:
        strata = Stratification.from_classes(frame.parts, request.has_feature_strata)
    elif existing.is_unstratified:
        strata = Stratification.from_whole_frame(frame.parts)
    else:
        strata = _build_named_strata(frame.parts, request, "samples")
    row_strata = existing.resolve_strata(
        frame, strata, request.legend, rngs[0], progress.slice_range(0, 0.3)
    )
    if request.stratum_counts is None:
        total = round(request.compute_expected_count(frame.parts))
        counts = _extend_allocation(strata, sum_by_stratum(row_strata, len(strata)), total)
    else:
        counts = _align_counts(request.stratum_counts, strata, request.legend)
    x, y = np.append(request.constraint.x, existing.x), np.append(request.constraint.y, existing.y)
    constraint = replace(request.constraint, x=x, y=y)
    selection = request.selection if method is StoredMethod.STRATIFIED else Selection.RANDOM
    drawn = select_points(
        frame, strata, counts, selection, constraint, rngs, progress.slice_range(0.3, 1)
    )
    sample = DrawnSample(method, strata, counts, *drawn, existing, row_strata)
    if not frame.parts.has_regions:
        return sample
    parts = existing.find_parts(frame, strata, row_strata, progress.slice_range(1, 1))
    return replace(sample, existing_parts=parts)


def _extend_allocation(strata: Stratification, counts: np.ndarray, total: int) -> np.ndarray:
    """Allocate `total` new points in proportion to `counts`, once each stratum has a variance."""
    capacities = np.maximum(get_capacities(strata.sizes, strata.cells) - counts, 0)
    if total > capacities.sum():
        raise build_supplement_error(int(capacities.sum()), "total")
    minimums = np.clip(MIN_COUNT_FOR_VARIANCE - counts, 0, capacities)
    minimums *= minimums.sum() <= total
    return round_counts(apportion_total(total, counts.astype(float), minimums, capacities))


def build_supplement_error(max_count: int, argument: str) -> AccuracyError:
    """Return the error for an `argument` that requires more than `max_count` new units."""
    return AccuracyError(
        tr("At most {max_count:,} sample units can be added, and {parameter} requires more."),
        argument,
        code="supplement_too_large",
        max_count=max_count,
        parameter=get_argument_name(argument),
    )


def _build_named_strata(parts: FrameParts, request: DrawRequest, argument: str) -> Stratification:
    return Stratification.from_names(
        parts, request.stratum_names, request.legend, request.has_feature_strata, argument
    )


def _align_counts(
    counts: Mapping[Label, int], strata: Stratification, legend: Legend
) -> np.ndarray:
    """Return `counts` by stratum index. A name with a count of 0 need not be a stratum."""
    nonzero = {name: count for name, count in counts.items() if count}
    indices = strata.find_strata(list(nonzero), legend, "counts")
    return sum_by_stratum(indices, len(strata), np.array(list(nonzero.values()), np.int64))
