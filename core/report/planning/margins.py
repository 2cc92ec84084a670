"""The formatting of margins, shared by the reports of plans and of top-ups."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...areas import AreaUnit, ClassAreas
from ...i18n import tr
from ...planning.plan_result import SamplePlan
from ...planning.sample_size import MarginType
from ..charts import Axis
from ..formats import (
    AreaFormat,
    format_confidence,
    format_percent,
    format_plus_minus,
    format_points,
)
from ..text import ClassName


@dataclass(frozen=True)
class PlanView:
    """A plan with the class names and the area unit of its report."""

    plan: SamplePlan
    classes: Sequence[ClassName]
    unit: AreaUnit

    @property
    def level(self) -> str:
        return format_confidence(self.plan.targets.confidence)

    @property
    def amount_title(self) -> str:
        if self.plan.areas.hectares is None:
            return tr("Share (points)")
        return self._area_format.title

    def format_amount(self, share: float) -> str:
        """Format a `share` of the map as an area, or in percentage points if that is unknown."""
        hectares = self.plan.areas.hectares
        return (
            format_points(share, 2)
            if hectares is None
            else self._area_format(share * hectares.sum())
        )

    def format_margin(self, margin: float) -> str:
        """Format a `margin` of the target class's area, given as a share of the map."""
        return format_area_margin(
            margin, self.plan.expected_share, self.plan.areas, self._area_format
        )

    def list_stratum_titles(self, has_regions: bool = True) -> list[str]:
        """Return the title of each stratum, with class names and, if `has_regions`, its region."""
        names = {label: one.name for label, one in zip(self.plan.areas.classes, self.classes)}
        return [
            (key if has_regions else replace(key, region=None)).format_title(names.__getitem__)
            for key in self.plan.selected_option.keys
        ]

    def count_units_by_class(self, allocation: str) -> np.ndarray:
        option = self.plan.options[allocation]
        return np.bincount(option.forecast.class_indices, option.counts, len(self.classes))

    @cached_property
    def _area_format(self) -> AreaFormat:
        return AreaFormat.from_areas(self.plan.areas.sizes, self.unit)


def format_area_margin(
    margin: float, share: float | None, areas: ClassAreas, area_format: AreaFormat
) -> str:
    """Return "±20.0% (±1,140 ha)" from a `margin` and a class's `share`, both of `areas`."""
    relative = format_plus_minus(format_percent(margin / (share or np.nan)))
    if areas.hectares is None:
        return relative
    absolute = format_plus_minus(area_format.format_with_unit(margin * areas.hectares.sum()))
    return f"{relative} ({absolute})" if share else absolute


def build_margin_axis(is_area: bool) -> Axis:
    """Return the axis for the margin of error of an area, or else of overall accuracy."""
    if is_area:
        return Axis(tr("Margin of the target class's area (% of that area)"), low=0)
    return Axis(tr("Margin (percentage points)"), low=0)


def get_margin_type_name(margin_type: MarginType) -> str:
    """Return the name of `margin_type`, for a list of settings."""
    if margin_type is MarginType.CONVENTIONAL:
        return tr("Conventional (z × SE)")
    return tr("Half the width of the interval")


def describe_margin_type(margin_type: MarginType, confidence: float) -> str:
    """Return the sentence that defines a margin of `margin_type` at the level `confidence`."""
    text = (
        tr(
            "Margins are conventional: z × SE at {level} confidence. For a rare class, the "
            "interval that the assessment will show is wider."
        )
        if margin_type is MarginType.CONVENTIONAL
        else tr("A margin is half the width of the {level} interval that the assessment will show.")
    )
    return text.format(level=format_confidence(confidence))
