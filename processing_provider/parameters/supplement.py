"""The output `SUPPLEMENT`, from which a reviewer recomputes a result in R."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterFolderDestination

from ...core.estimation.area_result import AreaEstimates
from ...core.estimation.result import Assessment
from ...core.i18n import tr
from ...core.report.supplement import build_supplement
from ..outputs.outputs import Outputs
from . import definitions


def define_supplement() -> definitions.Parameter:
    parameter = QgsProcessingParameterFolderDestination(
        "SUPPLEMENT", tr("Supplement for reviewers"), optional=True, createByDefault=False
    )
    return definitions.add_help(
        parameter,
        tr(
            "The sample units, the strata and an R script that recomputes the estimates with the "
            "survey package. It holds no coordinates."
        ),
    )


def write_supplement(outputs: Outputs, result: AreaEstimates | Assessment) -> None:
    """Write the files of `result`'s supplement, if `SUPPLEMENT` is requested."""
    if outputs.is_requested("SUPPLEMENT"):
        for name, text in build_supplement(result).items():
            with outputs.convert_os_errors("SUPPLEMENT"):
                (outputs.stage_path("SUPPLEMENT") / name).write_bytes(text.encode(errors="replace"))
