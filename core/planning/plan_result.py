"""A sample plan: its size, and the forecast of each allocation."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ..areas import ClassAreas
from ..design.substrata import AuxiliaryVariable, SubstrataType, SubstratumKey
from ..labels import Label
from ..notices import Notice
from ..results import Result
from .allocation import (
    Allocation,
)
from .forecast import (
    ExpectedMargins,
    ExpectedStandardErrors,
    PopulationModel,
)
from .sample_size import (
    PrecisionTargets,
    SizeMethod,
)

# The keys in `SamplePlan.options` of the designs with substrata.
TARGET_ALLOCATION, EDGES_ALLOCATION = "target", "edges"


@dataclass(frozen=True)
class AllocationOption:
    """One allocation of the plan's total."""

    keys: tuple[SubstratumKey, ...]
    forecast: PopulationModel
    counts: np.ndarray
    se: ExpectedStandardErrors
    margin: float  # of the target class's share, or else of overall accuracy
    curve: np.ndarray  # that margin at each of `SamplePlan.curve_totals`


@dataclass(frozen=True, repr=False)
class SamplePlan(Result, shown=["areas.classes", "total", "allocation"]):
    """The result of `plan_sample` or `plan_regions`."""

    areas: ClassAreas
    targets: PrecisionTargets
    target_index: int | None  # the index of the target class in `areas.classes`
    auxiliary_variable: AuxiliaryVariable
    expected_share: float | None  # of the target class, in the reference
    required_margin: float  # of the target class's share, or else of overall accuracy
    sizes: Mapping[SizeMethod, int | None]  # None where no sample is large enough
    method: SizeMethod | None  # None when the total was given
    total: int
    allocation: str  # a key of `options`
    options: Mapping[str, AllocationOption]
    margins: ExpectedMargins  # under `allocation`
    curve_totals: np.ndarray
    # The total that gives each option `required_margin` if that sets the total, or else the margin
    # of the selected option. None where no sample is large enough.
    required_totals: Mapping[str, int | None]
    notices: tuple[Notice, ...]
    # The strata of a plan with regions are those of the regions' plans, in the same order.
    regions: Mapping[Label, SamplePlan] = field(default_factory=dict)

    @property
    def selected_option(self) -> AllocationOption:
        return self.options[self.allocation]

    @property
    def has_substrata(self) -> bool:
        return self.allocation in (TARGET_ALLOCATION, EDGES_ALLOCATION)

    @property
    def alternative_allocation(self) -> str | None:
        """The key of the design with substrata if this has none, or else of one without."""
        if not self.has_substrata:
            keys = [TARGET_ALLOCATION, EDGES_ALLOCATION]
        elif self.target_index is None:
            keys = [Allocation.MINIMUM]
        else:  # with a target class, Allocation.MINIMUM selects the substrata
            keys = [Allocation.PROPORTIONAL, Allocation.EQUAL, Allocation.NEYMAN]
        totals = {key: total for key in keys if (total := self.required_totals.get(key))}
        return min(totals, key=totals.__getitem__, default=None)

    def get_design_arguments(self, key: str) -> dict[str, str]:
        """Return the arguments that select the option `key`; none if it is only for comparison."""
        if key == EDGES_ALLOCATION:
            return {"substrata": SubstrataType.EDGES.value, "allocation": Allocation.MINIMUM.value}
        if EDGES_ALLOCATION in self.options:
            return {"substrata": SubstrataType.NONE.value, "allocation": str(key)}
        if key == TARGET_ALLOCATION:
            return {"allocation": Allocation.MINIMUM.value}
        is_replaced = key == Allocation.MINIMUM and self.target_index is not None
        return {} if is_replaced else {"allocation": str(key)}

    def split_counts(self, counts: np.ndarray) -> list[np.ndarray]:
        """Split `counts`, one for each stratum, into an array for each of `regions`."""
        lengths = [len(plan.selected_option.counts) for plan in self.regions.values()]
        return np.split(counts, np.cumsum(lengths)[:-1])

    def forecast_region_margins(self, counts: np.ndarray) -> dict[Label, float]:
        """Return the margin that `counts` give in each region that has the plan's objective.

        It is a share of the target class's area, or else the margin of overall accuracy.
        """
        return {
            region: plan.selected_option.forecast.compute_margin(region_counts, plan.target_index)
            / (plan.expected_share or 1)
            for (region, plan), region_counts in zip(
                self.regions.items(), self.split_counts(counts)
            )
            if plan.target_index == self.target_index
        }
