"""The views of a `SamplePlan` and of a `TopUpPlan`: their reports, results files and tables."""

from .plan import build_plan_document
from .results import build_plan_columns, build_top_up_columns, format_plan_json, format_top_up_json
from .top_up import build_top_up_document

__all__ = [
    "build_plan_columns",
    "build_plan_document",
    "build_top_up_columns",
    "build_top_up_document",
    "format_plan_json",
    "format_top_up_json",
]
