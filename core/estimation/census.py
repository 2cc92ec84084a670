"""A map against a complete reference: there is no sampling error, and so no interval."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ..areas import AreaMethod
from ..classes.scheme import ClassRules, build_unmatched_notices
from ..classes.validation import validate_class_columns
from ..design.accounting import Exclusions, Reason
from ..design.harmonization import harmonize_labels
from ..design.inputs import AssessmentInput, Sample, Settings
from ..design.sample_design import DesignKind, DesignSource, SampleDesign
from ..design.units import SamplingUnits
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, Labels
from ..messages import format_list
from ..notices import Notice, build_notice
from ..raster.cross_tabulation import CrossTabulation
from ..stats.agreement import linearize_kappa
from ..stats.binary import compute_class_statistics
from ..stats.cells import MatrixCells
from ..stats.estimates import DesignEstimates, Estimate
from ..stats.matrix import compute_disagreement, compute_matrix_statistics
from .result import Assessment, remove_inference

_NEGLIGIBLE_SHARE = 0.0005  # along their edges, two grids never cover quite the same ground
_IMPORTANT_UNCOVERED_SHARE = 0.05
_MAX_UNMATCHED_CLASSES = 100  # more, beside few classes in the other map, may be measurements
_VALIDATION_ROW_COUNT = 2_000


class Census:
    """The classes and results of a cross-tabulation of two maps."""

    def __init__(self, table: CrossTabulation, rules: ClassRules) -> None:
        self._table = table
        exclusions = Exclusions.create_empty(len(table.sizes))
        exclusions = exclusions.exclude(Reason.MAP_NODATA, table.mapped.is_missing)
        units = SamplingUnits(row_counts=table.cells)
        sample = Sample(table.mapped, table.reference, exclusions, units=units)
        self._data = harmonize_labels(AssessmentInput(sample, rules=rules), validate=False)
        self._scheme = self._data.scheme
        self._validate_classes()

    @property
    def mapped_size(self) -> float:
        """The size of the compared ground that has a class on the map."""
        return float(self._table.sizes[~self._data.mapped.is_missing].sum())

    def build_assessment(
        self, method: AreaMethod, map_size: float | None, notices: Sequence[Notice] = ()
    ) -> Assessment:
        """Return the assessment. `map_size` is the size of all the map's classes, if known."""
        data, table, scheme = self._data, self._table, self._scheme
        exclusions = data.sample.exclusions
        if not exclusions.used.any():
            template = tr(
                "Wherever the map and the reference meet, one of them is ignored or dropped. "
                "Check the values to ignore and the recodes."
            )
            raise AccuracyError(template, "ignore", code="nothing_compared")
        scheme.require_shared_class("reference_map")
        mapped, reference = data.mapped.take(exclusions.used), data.reference.take(exclusions.used)
        classes = scheme.sort_classes(Labels.concatenate([mapped, reference]).values)
        indices = mapped.find_indices(classes), reference.find_indices(classes)

        def tabulate(amounts: np.ndarray) -> np.ndarray:
            matrix = np.zeros((len(classes), len(classes)), amounts.dtype)
            np.add.at(matrix, indices, amounts[exclusions.used])
            return matrix

        sizes, has_hectares = tabulate(table.sizes), method is not AreaMethod.UNKNOWN
        counts = sizes if table.cells is None else tabulate(table.cells)
        result = Assessment(
            classes=classes,
            names=tuple(map(scheme.get_name, classes)),
            colours=tuple(map(scheme.get_colour, classes)),
            samples=exclusions.count_outcomes(table.cells),
            design=SampleDesign(DesignKind.CENSUS, DesignSource.DECLARED, area_method=method),
            confidence=Settings.confidence,
            unweighted=remove_inference(compute_matrix_statistics(counts)),
            weighted=_compute_exact_statistics(sizes, has_hectares),
            mapped_area=sizes.sum(axis=1) if has_hectares else None,
            ordered=bool(data.inputs.rules.order),
        )
        census_notices = _build_notices(result, 1 if map_size is None else sizes.sum() / map_size)
        unmatched = build_unmatched_notices(scheme.find_unmatched_ignored())
        return replace(
            result, notices=(*census_notices, *unmatched, *scheme.build_notices(), *notices)
        )

    def get_class_mask(self, map_labels: Sequence[Label]) -> np.ndarray:
        return ~Labels.from_values(map_labels).relabel(self._scheme.get_map_class).is_missing

    def _validate_classes(self) -> None:
        """Refuse measurements, judged on pairs of labels in proportion to the ground they cover."""
        sizes, sample = self._table.sizes, self._data.sample
        quantiles = np.linspace(0, sizes.sum(), _VALIDATION_ROW_COUNT, endpoint=False)
        rows = (
            np.cumsum(sizes).searchsorted(quantiles, "right") if sizes.any() else np.empty(0, int)
        )
        columns = {"map": sample.mapped.take(rows), "reference_map": sample.reference.take(rows)}
        fewer, more = sorted((sample.mapped.values, sample.reference.values), key=len)
        is_surface = len(more) > max(_MAX_UNMATCHED_CLASSES, 4 * len(fewer))
        known = fewer if is_surface else (*fewer, *more)
        validate_class_columns(columns, self._data.inputs.rules, [v for v in known if _is_code(v)])


def _is_code(label: Label) -> bool:
    return not isinstance(label, float) or label > 1


def _compute_exact_statistics(sizes: np.ndarray, has_hectares: bool) -> DesignEstimates:
    def wrap_value(value: float | np.ndarray) -> Estimate:
        return Estimate(value, None, None, None)

    shares = sizes / sizes.sum()
    per_class = compute_class_statistics(shares)
    return DesignEstimates(
        matrix=shares,
        overall=wrap_value(np.trace(sizes) / sizes.sum()),
        users=wrap_value(per_class.ppv),
        producers=wrap_value(per_class.sensitivity),
        area_proportion=wrap_value(per_class.prevalence),
        area=wrap_value(sizes.sum(axis=0)) if has_hectares else None,
        kappa=wrap_value(linearize_kappa(MatrixCells.from_matrix(shares))[0]),
        f1=wrap_value(per_class.f1),
        iou=wrap_value(per_class.iou),
        disagreement=compute_disagreement(shares),
        per_class=per_class,
        total_area=float(sizes.sum()) if has_hectares else None,
    )


def _build_notices(result: Assessment, covered_share: float) -> Iterator[Notice]:
    if covered_share < 1 - _NEGLIGIBLE_SHARE:
        template = tr(
            "The reference gives a class to {share:.3g}% of the map. The results describe only "
            "that part."
        )
        is_important = covered_share < 1 - _IMPORTANT_UNCOVERED_SHARE
        yield build_notice(
            "part_of_map", template, is_important, share=min(100 * covered_share, 99.9)
        )
    matrix, names = result.unweighted.matrix, np.array(result.names, object)
    in_map, in_reference = matrix.any(axis=1), matrix.any(axis=0)
    only_mapped, only_reference = names[in_map & ~in_reference], names[in_reference & ~in_map]
    if len(only_mapped):
        template = tr("These classes occur only in the map: {classes}.")
        is_important = len(only_reference) > 0
        yield build_notice("only_in_map", template, is_important, classes=format_list(only_mapped))
    if len(only_reference):
        template = tr(
            "These classes occur only in the reference: {classes}. If one is another spelling of "
            "a map class, match the two with a recode table. If it means no data, ignore it."
        )
        yield build_notice("only_in_reference", template, True, classes=format_list(only_reference))
