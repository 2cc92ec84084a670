"""The headline estimates of an assessment, and how they are formatted."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ...areas import AreaUnit
from ...design.sample_design import DesignKind
from ...design.units import UnitType
from ...estimation.result import Assessment
from ...i18n import tr
from ...stats.binary import BinaryStatistics
from ...stats.estimates import Estimate
from ...stats.matrix import Disagreement
from .. import formats
from ..formats import AreaFormat, Format
from ..text import ClassName, Strong, Text


@dataclass(frozen=True)
class ReportMetadata:
    """The description of a run that its result does not hold."""

    subtitle: str = ""
    inputs: Sequence[tuple[Text, Text]] = ()
    settings: Sequence[tuple[Text, Text]] = ()
    unit: AreaUnit = AreaUnit.HECTARES
    title: str = ""  # in place of "Accuracy assessment"
    data: Mapping[str, object] = field(default_factory=dict)  # for `hooks.read_data`


@dataclass(frozen=True)
class AssessmentView:
    """The headline estimates: weighted when those exist. For formatting, None becomes NaN."""

    result: Assessment
    unit: AreaUnit = AreaUnit.HECTARES

    @cached_property
    def classes(self) -> list[ClassName]:
        result = self.result
        return list(map(ClassName, result.names, result.colours, map(str, result.classes)))

    def format_class_name(self, index: int) -> Text:
        """Return the class at `index` for a sentence: in bold, and never as a bare number."""
        name = self.result.names[index]
        is_code = name == str(self.result.classes[index]) and not name[0].isalpha()
        return Strong(ClassName(tr("class {code}").format(code=name) if is_code else name))

    @property
    def is_census(self) -> bool:
        return self.result.design.kind is DesignKind.CENSUS

    @property
    def has_independent_units(self) -> bool:
        """Whether the counts are of separate points, as their own intervals and tests assume."""
        return not (self.is_census or self.result.design.clustered)

    @property
    def is_area_matrix(self) -> bool:
        """Whether polygons were intersected, so that the matrix holds areas and not counts."""
        is_measured = self.is_census or self.has_polygons
        return is_measured and self.result.unweighted.matrix.dtype.kind == "f"

    @property
    def has_intervals(self) -> bool:
        return self.result.has_intervals

    @property
    def has_polygons(self) -> bool:
        return self.result.design.units.type is UnitType.POLYGON

    @property
    def has_plots(self) -> bool:
        return self.result.design.units.type is UnitType.PLOT

    @property
    def has_fractions(self) -> bool:
        return self.result.design.units.is_fractional

    @property
    def has_known_group_areas(self) -> bool:
        areas = [group.domain_area for group in (self.result.groups or {}).values()]
        return all(area is not None and area.se == 0 for area in areas)

    @cached_property
    def has_unequal_weights(self) -> bool:
        weighted, counts = self.result.weighted, self.result.unweighted
        return weighted is not None and not np.allclose(weighted.matrix, counts.matrix / counts.n)

    @property
    def matrix(self) -> np.ndarray:
        return (self.result.weighted or self.result.unweighted).matrix

    @property
    def per_class(self) -> BinaryStatistics:
        return (self.result.weighted or self.result.unweighted).per_class

    @property
    def disagreement(self) -> Disagreement:
        return (self.result.weighted or self.result.unweighted).disagreement

    @cached_property
    def overall(self) -> Estimate:
        return self._get_accuracy("overall")

    @cached_property
    def users(self) -> Estimate:
        return self._get_accuracy("users")

    @cached_property
    def producers(self) -> Estimate:
        return self._get_accuracy("producers")

    @cached_property
    def kappa(self) -> Estimate:
        kappa = (self.result.weighted or self.result.unweighted).kappa
        return fill_undefined(Estimate(kappa.estimate, kappa.se, np.nan, kappa.ci))

    @property
    def hectares(self) -> float | None:
        """The area assessed."""
        return self.result.weighted.total_area if self.result.weighted else None

    @cached_property
    def share(self) -> Estimate | None:
        weighted = self.result.weighted
        return fill_undefined(weighted.area_proportion) if weighted else None

    @cached_property
    def area(self) -> Estimate | None:
        weighted = self.result.weighted
        return fill_undefined(weighted.area) if weighted and weighted.area else None

    @property
    def amount(self) -> Estimate | None:
        """The estimated area of each class in hectares, or its share if those are unknown."""
        return self.area or self.share

    @cached_property
    def mapped_amount(self) -> np.ndarray | None:
        """The mapped area of each class, in the unit of `amount`."""
        if not self.has_shares_only:
            return self.result.mapped_area
        rows_are_known = self.is_census or self.result.design.kind is DesignKind.MAP_CLASSES
        return self.matrix.sum(axis=1) if rows_are_known else None

    @property
    def has_shares_only(self) -> bool:
        return self.share is not None and self.area is None

    @cached_property
    def area_format(self) -> AreaFormat:
        mapped = self.result.mapped_area
        sizes = [*(self.area.estimate if self.area else ()), *(() if mapped is None else mapped)]
        return AreaFormat.from_areas(sizes, self.unit)

    @property
    def amount_format(self) -> Format:
        return formats.format_share if self.has_shares_only else self.area_format

    @property
    def amount_format_with_unit(self) -> Format:
        """The format of `amount` with its unit, for a sentence."""
        return formats.format_share if self.has_shares_only else self.area_format.format_with_unit

    @property
    def amount_title(self) -> str:
        if self.has_shares_only:
            return tr("Share of the area assessed")
        return self.area_format.title

    @property
    def estimate_title(self) -> str:
        return tr("Reference") if self.is_census else tr("Estimated")

    @property
    def level(self) -> str:
        return formats.format_confidence(self.result.confidence)

    @property
    def interval_title(self) -> str:
        return formats.format_interval_title(self.level)

    def _get_accuracy(self, name: str) -> Estimate:
        if self.result.weighted:
            return fill_undefined(getattr(self.result.weighted, name))
        unweighted = getattr(self.result.unweighted, name)
        undefined = unweighted.estimate * np.nan
        return fill_undefined(
            Estimate(unweighted.estimate, undefined, undefined, unweighted.ci_exact)
        )


def fill_undefined(estimate: Estimate) -> Estimate:
    """Return `estimate` with NaN in place of an interval that is None."""
    if estimate.ci is not None:
        return estimate
    undefined = estimate.estimate * np.nan
    return Estimate(estimate.estimate, undefined, undefined, np.stack([undefined] * 2, axis=-1))
