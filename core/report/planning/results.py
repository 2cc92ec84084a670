"""The tables of counts and the RESULTS files of plans. Their keys are a stored format."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...design import stored_fields
from ...design.substrata import SubstratumKey
from ...design.top_up import RECORD_FIELD
from ...labels import Legend
from ...planning.plan_result import SamplePlan
from ...planning.supplement import TopUpPlan
from ..results_file import build_notice_content, format_results_json
from ..text import get_class_names


def build_plan_columns(plan: SamplePlan, legend: Legend) -> dict[str, Any]:
    """Return the columns of a table with a row for each stratum of `plan`."""
    forecast, names = plan.selected_option.forecast, get_class_names(plan.areas.classes, legend)
    columns = {
        "stratum": list(forecast.strata),
        "count": plan.selected_option.counts,
        "map_class": [plan.areas.classes[row] for row in forecast.class_indices],
        "name": [names[row].name for row in forecast.class_indices],
        "share": forecast.sizes / forecast.sizes.sum(),
        **_build_region_column(plan.selected_option.keys),
    }
    return columns if plan.areas.hectares is None else {**columns, "area_ha": forecast.sizes}


def format_plan_json(plan: SamplePlan, legend: Legend) -> str:
    """Return the RESULTS file of `plan`, with the class names of `legend`."""
    forecast = plan.selected_option.forecast
    allocations = {
        key: {
            "strata": option.forecast.strata,
            "counts": option.counts,
            "se": option.se,
            "required_total": plan.required_totals[key],
        }
        for key, option in plan.options.items()
    }
    return format_results_json(
        {
            "classes": plan.areas.classes,
            "names": [name.name for name in get_class_names(plan.areas.classes, legend)],
            "share": plan.areas.shares,
            "area": plan.areas.hectares,
            "target_class": None
            if plan.target_index is None
            else plan.areas.classes[plan.target_index],
            "sizes": plan.sizes,
            "method": plan.method,
            "total": plan.total,
            "allocation": plan.allocation,
            "strata": forecast.strata,
            "counts": plan.selected_option.counts,
            "margins": plan.margins,
            "margin_type": plan.targets.margin_type,
            "regions": [
                {
                    "region": name,
                    "total": region.total,
                    "strata": region.selected_option.forecast.strata,
                    "counts": region.selected_option.counts,
                    "area": region.areas.hectares,
                    "margins": region.margins,
                    "target_share": region.expected_share,
                }
                for name, region in plan.regions.items()
            ],
            "allocations": allocations,
            "forecast": {
                "strata": forecast.strata,
                "sizes": forecast.sizes,
                "map_classes": forecast.class_indices,
                "rows": forecast.matrix,
                "confidence": forecast.confidence,
                "frame_units": forecast.population_sizes,
            },
            **build_notice_content(plan.notices),
        }
    )


def build_top_up_columns(top_up: TopUpPlan) -> dict[str, Any]:
    """Return the columns of a table with a row for each stratum of `top_up`."""
    strata = top_up.strata
    columns = {
        "stratum": list(strata.classes),
        "count": top_up.counts,
        "labelled": top_up.pilot.labelled,
        "unlabelled": top_up.pilot.unlabelled,
        "name": list(top_up.names),
        "share": strata.shares,
        **_build_region_column(top_up.keys),
        RECORD_FIELD: list(top_up.pilot_records),
    }
    return columns if strata.hectares is None else {**columns, "area_ha": strata.hectares}


def format_top_up_json(top_up: TopUpPlan) -> str:
    """Return the RESULTS file of `top_up`."""
    regions = []
    for name, strata in top_up.regions.items():
        pilot, counts = top_up.pilot.take(strata), top_up.counts[strata]
        now, after = pilot.forecast_margins(counts, top_up.confidence, is_relative=False)
        margins = {"estimate": pilot.estimate, "margin_now": now, "margin_after": after}
        regions.append({"region": name, "total": counts.sum(), **margins})
    return format_results_json(
        {
            "target_class": top_up.target,
            "samples": top_up.samples,
            "total": top_up.counts.sum(),
            "strata": top_up.strata.classes,
            "stratum_names": top_up.names,
            "stratum_shares": top_up.strata.shares,
            "counts": top_up.counts,
            "hits": top_up.pilot.hits,
            "confidence": top_up.confidence,
            "labelled": top_up.pilot.labelled,
            "unlabelled": top_up.pilot.unlabelled,
            "estimate": top_up.pilot.estimate,
            "wanted_margin": top_up.required_margin,
            "margin_now": top_up.margin_now,
            "margin_after": top_up.margin_after,
            "margin_type": top_up.pilot.margin_type,
            "regions": regions,
            **build_notice_content(top_up.notices),
        }
    )


def _build_region_column(keys: Sequence[SubstratumKey]) -> dict[str, Any]:
    regions = [key.region for key in keys]
    return {} if None in regions else {stored_fields.REGION: regions}
