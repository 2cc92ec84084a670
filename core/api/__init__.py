"""The public functions. They build the same inputs as the algorithms, and call the same code."""

from ..estimation.area import estimate_sample_areas
from ..estimation.assessment import assess_sample
from ..report.result_views import write_report
from .classes import assess, assess_matrix, assess_saved_matrix, estimate_area
from .comparison import compare_analyses, compare_interpreters, compare_maps
from .planning import plan_sample
from .presence import assess_presence, compare_models
from .values import assess_continuous

__all__ = [
    "assess",
    "assess_continuous",
    "assess_matrix",
    "assess_presence",
    "assess_sample",
    "assess_saved_matrix",
    "compare_analyses",
    "compare_interpreters",
    "compare_maps",
    "compare_models",
    "estimate_area",
    "estimate_sample_areas",
    "plan_sample",
    "write_report",
]
