"""Everything that needs no QGIS, Qt or GDAL. As a library:

from thematic_accuracy.core import assess, write_report

result = assess(mapped, reference, areas={"forest": 9000, "cleared": 350})
write_report(result, "report.html")

The map comes first and the reference second, which is the reverse of scikit-learn's order.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import AccuracyError

__all__ = [
    "AccuracyError",
    "assess",
    "assess_continuous",
    "assess_matrix",
    "assess_presence",
    "compare_analyses",
    "compare_interpreters",
    "compare_maps",
    "compare_models",
    "estimate_area",
    "plan_sample",
    "write_report",
]

if TYPE_CHECKING:
    from .api import (
        assess,
        assess_continuous,
        assess_matrix,
        assess_presence,
        compare_analyses,
        compare_interpreters,
        compare_maps,
        compare_models,
        estimate_area,
        plan_sample,
        write_report,
    )

    __version__: str
else:

    def __getattr__(name: str) -> object:
        """Import on first use, since QGIS loads this package at every start."""
        if name == "__version__":
            return import_module("..", __name__).__version__
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".api", __name__), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
